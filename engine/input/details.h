#pragma once

#include "engine/play/hero_view.h"
#include "engine/play/narrator.h"

/// What the hero knows of things and places, in sentences.
namespace yendor {

struct TonedLine {
    std::string text;
    Tone tone = Tone::Plain;

    bool operator==(const TonedLine&) const = default;
};

using Details = std::vector<TonedLine>;

/// Of a thing that is carried, underfoot, in plain sight or for sale at the hero's counter: what it does, how
/// it compares with what is in use, and what it weighs. Empty for any other.
Details detailsOf(const HeroView& view, ItemId item);
/// Of the same: "▲ +2.5" or "▼ −1", with a question mark if something unknown could change that. It has no
/// text unless the thing is gear that could take the place of something else.
TonedLine gearMark(const HeroView& view, ItemId item);

} // namespace yendor
