#pragma once

#include "engine/play/hero_view.h"

/// What the hero knows of a town: the hour, and the building whose door it stands on.
namespace yendor {

struct TimeOfDay {
    int day = 1;
    int hour = 0;
    int minute = 0;
    bool daylight = true;
};

/// "Day 2, 06:15".
std::string toText(TimeOfDay time);

/// Something that a shop sells, or would buy from the hero.
struct Quote {
    ItemId item;
    ItemKindId kind; ///< Wares are labelled. Unset for something of the hero's that is not identified.
    int count = 1;   ///< The most that can change hands at once.
    int price = 0;   ///< For each piece.
    // As far as the hero knows them.
    int plus = 0;
    int damagePlus = 0;
    int charges = 0;
    bool staple = false; ///< It never runs out.
};

/// Something else that can be done at a door. The command is Lodge, Quest or Donate, and needs no more.
struct Favor {
    CommandKind command = CommandKind::Pause;
    int cost = 0;
};

/// A building's business, with no text in it.
struct Trade {
    BuildingId building;
    std::vector<Quote> stock;
    std::vector<Quote> bids; ///< Only for what it would buy, in the pack's order.
    std::vector<Favor> favors;
};

struct CounterLine {
    PackEntry entry; ///< Named as one piece if it is a staple. Only the hero's own have letters.
    Quote quote;
};

struct CounterService {
    Favor favor;
    std::string text; ///< "Take a room until dawn".
};

/// The same, in words. HeroView::whyNot says whether a deal can be made, and why not.
struct Counter {
    BuildingId building;
    std::string name;   ///< "General store".
    std::string keeper; ///< "Odo Pell the halfling"; may be empty.
    std::vector<CounterLine> stock;
    std::vector<CounterLine> bids;
    std::vector<CounterService> services;
};

} // namespace yendor
