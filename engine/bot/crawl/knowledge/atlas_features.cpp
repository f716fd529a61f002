// The part of the atlas that follows doors, rivers, harmful ground and gates, and sight by lines.
#include "engine/bot/crawl/knowledge/atlas.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/patches.h"

namespace yendor::bot::crawl {

mark::Set Atlas::featuresOf(const Terrain& terrain) const {
    return (isShutWay(terrain) && terrain.fastening != Fastening::Spell ? mark::shut : 0) |
           (terrain.wet ? mark::wet : 0) | (terrain.bridge ? mark::bridge : 0) |
           (std::ranges::count(harms_, terrain.id) > 0 ? mark::harmful : 0);
}

void Atlas::suit(const HeroView& view, const Physique& body) {
    const auto isImmune = [&](ElementId element) { return std::ranges::count(body.immunities, element) > 0; };
    std::vector<TerrainId> harms;
    for (const Terrain& terrain : view.pack().terrain) {
        if (!terrain.effects.empty() && isHarmful(terrain, body.traits, isImmune))
            harms.push_back(terrain.id);
    }
    if (harms != harms_) {
        harms_ = std::move(harms);
        recall(view);
    }
}

/// Rock leaves no memory, so it is looked for beside each new cell, and beside the hero.
void Atlas::lookAlongLines(const HeroView& view) {
    const Senses senses(view);
    const auto lookRound = [&](Point middle) {
        Rect::around(middle, 1).forEach([&](Point cell) {
            if (!has(spotOf(cell), mark::known) && !senses.remembered(cell))
                read(view, cell);
        });
    };
    bool gate = false;
    const Rect cells = senses.reach().width() > 0 ? senses.reach() : Rect::around(hero_, 1);
    memory_.forEachChange(senses, cells, [&](Point cell, TerrainId id) {
        const Terrain& terrain = view.pack().terrain[id];
        noteTerrain(cell, terrain);
        gate = gate || id == rules_->gateTerrain;
        if (terrain.walkable && terrain.space != Space::Room)
            lookRound(cell);
    });
    lookRound(hero_);
    if (gate)
        noteGates(view);
}

void Atlas::noteGates(const HeroView& view) {
    if (view.pack().gates.empty())
        return;
    for (const GateView& gate : view.gates()) {
        const Spot spot = spotOf(gate.at);
        set(spot, gate.onward ? mark::onward : mark::back);
        setTerrain(spot, marks_[static_cast<std::size_t>(spot)] & mark::terrain);
        hasGate_ = hasGate_ || gate.onward;
    }
}

/// The great room of a court is all of the level but for a ring of small ones.
void Atlas::markHall() {
    const Point ring{bounds_.width() / 7, bounds_.height() / 5};
    Rect{ring.x, ring.y, bounds_.right - ring.x, bounds_.bottom - ring.y}.forEach(
        [&](Point cell) { set(spotOf(cell), mark::dreaded); });
    rough_ = true;
}

} // namespace yendor::bot::crawl
