#pragma once

namespace yendor {

/// Makes Ctrl+C, a logout or `kill` close every window in good order, so that each save is left as one file
/// and unsaved work is offered back next time.
/// A second such signal ends the program at once.
void closeWindowsOnTermination();

} // namespace yendor
