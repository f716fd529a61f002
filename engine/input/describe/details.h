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

/// Of a thing that is carried, underfoot or for sale at the hero's counter: what it does, how it compares
/// with what is in use, and what it weighs. Empty for any other.
Details detailsOf(const HeroView& view, ItemId item);
/// Of the same: "▲ 2.5" for so much better or "▼ 1" for worse, with a question mark if something unknown
/// could change that. It has no text unless the thing is gear that could take the place of something else.
TonedLine gearMark(const HeroView& view, ItemId item);

/// Of the object that is seen or remembered in a cell, as far as its looks go.
Details objectDetails(const HeroView& view, Point at);
/// Of the trap that has been found in a cell.
Details trapDetails(const HeroView& view, Point at);
/// Of a cell's terrain as it looks, or its gate.
Details groundDetails(const HeroView& view, Point at);
Details heroDetails(const HeroView& view);

} // namespace yendor
