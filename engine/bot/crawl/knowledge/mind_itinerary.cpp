// The part of the mind that follows a course of placed items and gates.
#include "engine/bot/crawl/knowledge/mind.h"
#include "engine/generate/levels.h"

namespace yendor::bot::crawl {

/// Realms are crossed onward to the prize, and back with it.
void Mind::followItinerary(const HeroView& view, bool climbing) {
    const auto liesHere = [&](ItemKindId kind) {
        return (*spoiler)[kind].prize && view.pack().items[kind].placedOn.contains(depth);
    };
    quest = {.up = climbing, .stairsOpen = true, .way = view.realm() ? mark::back : mark::up};
    if (!climbing && view.realm()) {
        quest.way = mark::onward;
        quest.seeking = quest.bound = std::ranges::any_of(spoiler->placed(), liesHere);
    } else if (!climbing) {
        const Itinerary::Stop stop = itinerary.next(*spoiler, kit, depth);
        const bool deeper = stop.depth == 0 || stop.depth >= depth;
        quest.up = !deeper;
        quest.seeking = quest.bound = stop.depth == depth && !stop.forGate;
        quest.way = deeper && !isBottom(view.pack().rules, depth) ? mark::down : mark::up;
        quest.way = stop.depth == depth && stop.forGate ? mark::onward : quest.way;
        quest.scouting = deeper && itinerary.mayHaveGate(view.pack(), depth);
    }
    atlas.head(quest.way);
}

void Mind::noteErrands(const HeroView& view, std::span<const Percept> percepts) {
    bool changed = false;
    for (const Percept& percept : percepts) {

        if (percept.kind == EventKind::PickedUp && percept.target.hero &&
            (*spoiler)[percept.guise.kind].vital)
            itinerary.noteFind(depth);
        if (percept.kind == EventKind::TollPaid)
            stay.tollGoodUntil = capped(std::int64_t{view.turn()} + view.pack().rules.tollLasts - 1);
        if (percept.kind == EventKind::Used && percept.target.hero)
            stay.doubtsScroll = !percept.guise.kind;
    }
    if (view.realm() || spoiler->placed().empty())
        return;
    if (atlas.hasGate() && itinerary.mayHaveGate(view.pack(), depth)) {
        itinerary.noteGate(depth);
        changed = true;
    }
    if (stay.baffledOn > 0 && (quest.seeking || quest.way == mark::onward)) {
        const Itinerary::Stop stop = itinerary.next(*spoiler, kit, depth);
        if (view.turn() - stay.baffledOn > itinerary.patienceAt(stop)) {
            itinerary.noteFailure(stop);
            stay.baffledOn = 0;
            changed = true;
        }
    }
    if (changed)
        appraise(view);
}

} // namespace yendor::bot::crawl
