#pragma once

#include <functional>

class QObject;

/// The sizes and places that the user has given to windows, docks, splitters and columns.
namespace yendor {

/// Forgets them all, and has every window go back to its usual ones.
void resetLayout();
/// Calls `react` once they are forgotten, for as long as `owner` lasts.
void whenLayoutIsReset(QObject* owner, const std::function<void()>& react);

} // namespace yendor
