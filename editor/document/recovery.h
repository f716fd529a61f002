#pragma once

#include "editor/document/pack_keeper.h"

namespace yendor {

/// Offers back, one pack at a time, the unsaved work of windows that ended without saving it. No answer
/// destroys any. Returns false if there is none.
bool offerRecovery(PackKeeper& keeper, NoticeBoard& notices, std::size_t skipped = 0);

} // namespace yendor
