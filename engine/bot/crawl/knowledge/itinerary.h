#pragma once

#include "engine/bot/crawl/knowledge/kit.h"

#include <map>

namespace yendor::bot::crawl {

/// Which depth of the dungeon to make for, where vital items are placed on some depths and a gate leads on
/// from another. The pack gives only the range of each, so the bot keeps track of where it has looked.
class Itinerary {
public:
    struct Stop {
        int depth = 0; ///< 0 if there is nowhere to go.
        bool forGate = false;
        bool sure = false; ///< What is wanted cannot be elsewhere.
    };

    /// The items come first, shallowest first, and then the gate.
    Stop next(const Spoiler& spoiler, const Kit& kit, int depth) const;
    /// Whether the gate has yet to be seen, and could be on a depth.
    bool mayHaveGate(const Pack& pack, int depth) const;
    /// How many turns to go on looking at a stop, once all that is in plain view has been seen.
    int patienceAt(const Stop& stop) const;

    /// A bot that takes up a game takes what the hero carries to have come from the first depths of its
    /// range.
    void assume(const Spoiler& spoiler, const Kit& kit);
    void noteFind(int depth) { notes_[depth].emptied = true; }
    void noteGate(int depth) { gateDepth_ = depth; }
    void noteFailure(const Stop& stop);

private:
    struct Note {
        bool emptied = false;
        int itemSweeps = 0;
        int gateSweeps = 0;
    };

    Note noteOn(int depth) const;
    Stop nextItem(const Spoiler& spoiler, const Kit& kit) const;
    Stop gateStop(const Pack& pack, int depth) const;

    std::map<int, Note> notes_;
    int gateDepth_ = 0;
};

} // namespace yendor::bot::crawl
