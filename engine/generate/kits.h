#pragma once

namespace yendor {

/// Bounds the items of a monster's kit, and those that one line such as `any potion x100000000` draws, one by
/// one. It is far above any real kit, since a pack that reaches it plays differently.
inline constexpr int mostInKit = 1000;

} // namespace yendor
