#pragma once

#include "engine/play/hero_view.h"

namespace yendor {

/// A run through caves and streets, where sight goes by lines and no doorway marks the end of a room. It
/// follows a corridor or a stream round its bends, and stops at an opening, a bank or anything of note.
/// It is an Activity.
class Trek {
public:
    Trek(Command first, const HeroView& view) : step_(std::move(first)), from_(view.position()) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed) const;
    std::optional<Command> next(const HeroView& view);

    Direction heading() const { return step_.direction; }

private:
    Command step_;
    Point from_;
};

} // namespace yendor
