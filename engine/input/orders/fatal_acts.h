#pragma once

#include "engine/play/hero_view.h"

#include <functional>

/// Acts that the hero can see would be the death of it.
namespace yendor {

/// How much is asked before them.
enum class Caution : std::uint8_t {
    None,    ///< Nothing.
    Classic, ///< Only about water, harmful ground, gates, choking and overcasting.
    Full,
};

/// The most hit points that one of a kind is known to take in a round.
using KnownHarm = std::function<int(MonsterId)>;

/// What to ask before a command, beyond the classic questions; empty if nothing. `prolonged` says that it is
/// the first of many.
std::string fatalWarning(const Command& command, bool prolonged, const HeroView& view,
                         const KnownHarm& worstRound);

} // namespace yendor
