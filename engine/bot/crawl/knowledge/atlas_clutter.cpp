// The part of the atlas that follows heaps, bulky items, shops and digging.
#include "engine/bot/crawl/knowledge/atlas.h"

namespace yendor::bot::crawl {

void Atlas::setObstacle(Spot spot, mark::Set obstacle, bool there) {
    there ? set(spot, obstacle) : clear(spot, obstacle);
    const bool free = has(spot, mark::ground) && !has(spot, mark::water);
    if (has(spot, mark::known))
        setTerrain(spot, (marks_[static_cast<std::size_t>(spot)] & mark::terrain) | (free ? mark::open : 0));
}

void Atlas::spurn(Spot spot, bool spurned) {
    if (has(spot, mark::spurned) == spurned || has(spot, mark::shelter) || !cluttered_)
        return;
    spurned ? set(spot, mark::spurned) : clear(spot, mark::spurned);
    const Point cell = pointOf(spot);
    std::erase_if(loot_, [&](const SensedObject& object) { return object.at == cell; });
    clear(spot, mark::loot);
    const auto object = std::ranges::find(objects_, cell, &SensedObject::at);
    if (!spurned && object != objects_.end() && !has(spot, mark::boulder)) {
        loot_.push_back(*object);
        set(spot, mark::loot);
    }
    ++revision_;
}

bool Atlas::shows(Point cell, ItemKindId kind) const {
    const auto object = std::ranges::find(objects_, cell, &SensedObject::at);
    return object != objects_.end() && object->guise.kind == kind;
}

void Atlas::noteClutter(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    using enum EventKind;
    constexpr WordSet<EventKind> reshaping{Dug, Dried, Filled, Challenged, Excused};
    const Point step = stepOf(command.direction);
    for (const Percept& percept : percepts) {
        if (reshaping.has(percept.kind)) {
            recall(view);
            Senses(view).reach().forEach([&](Point cell) { read(view, cell); });
        }
        if (percept.kind == DugTrap || percept.kind == TrapAvoided)
            noteTraps(view);
        if (percept.kind == Pushed && bounds_.contains(view.position() + step))
            set(spotOf(view.position() + step), mark::rolled);
    }
    if (command.kind != CommandKind::Throw || command.direction == Direction::None)
        return;
    for (Point cell = hero_ + step; has(cell, mark::ground); cell = cell + step)
        spurn(spotOf(cell), false);
}

/// What is on top of a heap changes, so the list is made anew whenever the hero's memory differs.
void Atlas::noteHeaps(const HeroView& view) {
    Senses(view).objects(fresh_, [](Point) { return true; });
    if (fresh_ != objects_) {
        objects_.swap(fresh_);
        ++revision_;
        for (const SensedObject& object : std::exchange(loot_, {}))
            clear(spotOf(object.at), mark::loot);
        for (const Spot spot : std::exchange(boulders_, {}))
            setObstacle(spot, mark::boulder, false);
        for (const SensedObject& object : objects_) {
            const Spot spot = spotOf(object.at);
            if (contains(view.pack().items[object.guise.kind].traits, TraitWord::Bulky)) {
                boulders_.push_back(spot);
            } else if (!has(spot, mark::spurned)) {
                loot_.push_back(object);
                set(spot, mark::loot);
            }
        }
    }
    for (const Spot spot : boulders_)
        setObstacle(spot, mark::boulder, true);
}

void Atlas::openShop(bool open) {
    shopWanted_ = open;
    noteShop(shop_);
}

void Atlas::noteShop(Rect shop) {
    const bool shut = !shop.contains(hero_) && !shopWanted_;
    if (shop == shop_ && shut == shopShut_)
        return;
    shop_.forEach([&](Point cell) { setObstacle(spotOf(cell), mark::shop, false); });
    shop_ = shop;
    shopShut_ = shut;
    shop_.forEach([&](Point cell) { setObstacle(spotOf(cell), mark::shop, shut); });
}

} // namespace yendor::bot::crawl
