#include "engine/bot/crawl/knowledge/atlas.h"

#include "engine/play/ground/footing.h"

namespace yendor::bot::crawl {
namespace {

constexpr int mostSearches = 250;

Terrain walkable(Space space) {
    Terrain terrain;
    terrain.space = space;
    terrain.walkable = true;
    return terrain;
}

mark::Set stairsOf(const Terrain& terrain) {
    if (!terrain.stairs)
        return 0;
    return (terrain.leads != Leads::Down ? mark::up : 0) | (terrain.leads != Leads::Up ? mark::down : 0);
}

mark::Set marksOf(const Terrain& terrain) {
    mark::Set bits = mark::known;
    if (terrain.walkable) {
        bits |= mark::ground | (terrain.water ? mark::water : mark::open) | stairsOf(terrain);
        bits |= terrain.space == Space::Doorway ? mark::door : 0;
        bits |= terrain.space == Space::Room || terrain.space == Space::Either ? mark::floor : 0;
    } else if (terrain.space == Space::Wall) {
        bits |= mark::wall;
    }
    return bits;
}

} // namespace

void Atlas::begin(const HeroView& view, const Spoiler& spoiler) {
    rules_ = &spoiler.pack().rules;
    cluttered_ = spoiler.hasClutter();
    cornersBar_ = rules_->diagonals == Diagonals::Free ? 0 : mark::door;
    cutsCorners_ = rules_->diagonals == Diagonals::NotThroughDoorways || cornersBar_ == 0;
    byLines_ = rules_->sight == Vision::LineOfSight;
    bounds_ = view.bounds();
    stride_ = bounds_.width() + 2;
    marks_.assign(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(bounds_.height() + 2),
                  mark::known);
    for (int y = 0; y <= bounds_.bottom; ++y)
        std::fill_n(marks_.begin() + spotOf({0, y}), bounds_.width(), 0);
    searches_.assign(marks_.size(), 0);
    tolls_.assign(marks_.size(), 1);
    memory_ = byLines_ ? MemoryWatch(bounds_) : MemoryWatch();
    rough_ = hasGate_ = false;
    stairs_.clear();
    loot_.clear();
    loopsStale_ = true;
    mapped_ = false;
    layout_ = {bounds_, view.pack().rules};
    const bool generated = !Senses(view).drawnLevel() && !view.realm();
    regular_ = generated && rules_->layout == RoomLayout::Grid;
    scattered_ = generated && !regular_ && !Senses(view).isInMaze();
    objects_.clear();
    boulders_.clear();
    shop_ = {};
    shopShut_ = shopWanted_ = false;
    const Realm& realm = view.pack().realms[view.realm()];
    if (realm.ruler && realm.landscape == Landscape::Court && !Senses(view).drawnLevel())
        markHall();
    resume(view);
}

void Atlas::resume(const HeroView& view) {
    ++revision_;
    recall(view);
    look(view, true);
    noteLoot(view);
    noteTraps(view);
    noteShop(Senses(view).shop());
}

void Atlas::head(mark::Set way) {
    if (std::exchange(way_, way) == way)
        return;
    bounds_.forEach([&](Point cell) {
        if (const Spot spot = spotOf(cell); has(spot, mark::ways))
            setTerrain(spot, marks_[static_cast<std::size_t>(spot)] & mark::terrain);
    });
}

void Atlas::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    using enum EventKind;
    constexpr WordSet<EventKind> farReaching{Mapped, Flashed, GoalMet, Teleported};
    constexpr WordSet<EventKind> revealing{FoundWay, Unmasked, Lit, ConditionEnded, Killed, Cancelled};
    if (command.kind == CommandKind::Search && !view.feels(TraitWord::Blind)) {
        Rect::around(hero_, 1).forEach([&](Point cell) {
            std::uint8_t& count = searches_[static_cast<std::size_t>(spotOf(cell))];
            count = static_cast<std::uint8_t>(std::min(count + 1, mostSearches));
        });
    }
    if (view.position() == hero_ && percepts.empty() && !isStep(command) && !cluttered_ && !byLines_)
        return;
    bool afresh = false;
    const Spot here = spotOf(view.position());
    for (const Percept& percept : percepts) {
        if (farReaching.has(percept.kind))
            recall(view);
        if (percept.kind == FoundTrap || percept.kind == TrapSprang || percept.kind == Mapped)
            noteTraps(view);
        if (percept.target.hero && !rules_->itemsPile && !rules_->carryingStat &&
            (percept.kind == Dropped ||
             (percept.kind == PackFull && Senses(view).load() < view.pack().rules.packLimit)))
            cluttered_ ? spurn(here, true) : set(here, mark::spurned);
        if (percept.target.hero && (percept.kind == PickedUp || percept.kind == Crumbled))
            clear(here, mark::shelter);
        mapped_ = mapped_ || percept.kind == Mapped;
        afresh = afresh || revealing.has(percept.kind);
    }
    if (isStep(command) && view.position() == hero_)
        grope(view, command, percepts);
    if (cluttered_)
        noteClutter(view, command, percepts);
    look(view, afresh);
    noteLoot(view);
    if (cluttered_)
        noteShop(Senses(view).shop());
}

/// A step that goes nowhere has met something solid.
void Atlas::grope(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Point step = stepOf(command.direction);
    const Spot ahead = spotOf(hero_ + step);
    if (percepts.empty() && (step.x == 0 || step.y == 0) &&
        !has(ahead, cluttered_ ? mark::wall | mark::occupied : mark::known) &&
        !view.feels(TraitWord::Confused) && !view.feels(TraitWord::Snared))
        setTerrain(ahead, mark::known);
}

void Atlas::setTerrain(Spot spot, mark::Set bits) {
    bits &= ~mark::stairs;
    bits |= (bits & way_) != 0 || has(spot, way_ & ~mark::terrain) ? mark::stairs : 0;
    if (has(spot, mark::boulder | mark::shop) && spot != spotOf(hero_))
        bits &= ~mark::open;
    if ((marks_[static_cast<std::size_t>(spot)] & mark::terrain) == bits)
        return;
    if (has(spot, mark::stairs))
        std::erase(stairs_, spot);
    if ((bits & mark::stairs) != 0)
        stairs_.push_back(spot);
    clear(spot, mark::terrain);
    set(spot, bits);
    ++revision_;
    if ((bits & mark::water) != 0)
        Rect::around(pointOf(spot), 1).forEach([&](Point cell) { set(spotOf(cell), mark::shore); });
    if ((bits & mark::open) == 0)
        return;
    loopsStale_ = true;
    const Point cell = pointOf(spot);
    layout_.at(cell).entered = true;
    if ((bits & mark::floor) != 0)
        include(layout_.at(cell).floor, cell);
}

void Atlas::noteTerrain(Point cell, const Terrain& terrain) {
    const Spot spot = spotOf(cell);
    if (!terrain.opens && !terrain.wet && !terrain.bridge && terrain.effects.empty()) {
        setTerrain(spot, marksOf(terrain));
        return;
    }
    const mark::Set features = featuresOf(terrain);
    const bool deadly = (features & mark::harmful) != 0 && isLastingHazard(terrain);
    const bool shut = (features & mark::shut) != 0;
    tolls_[static_cast<std::size_t>(spot)] = static_cast<std::uint8_t>(bot::turnsToEnter(terrain));
    rough_ = rough_ || (features & (mark::wet | mark::harmful)) != 0;
    setTerrain(spot,
               (marksOf(shut ? walkable(terrain.space) : terrain) | features) & ~(deadly ? mark::open : 0));
}

/// Finds which edges of a sector's room are known, and takes all that lies between them for floor.
void Atlas::measureRoom(Point cell) {
    Layout::Sector& room = layout_.at(cell);
    if (!regular_ || !room.hasRoom())
        return;
    const Rect box = room.floor;
    box.forEach([&](Point inside) {
        if (const Spot spot = spotOf(inside); !has(spot, mark::known))
            set(spot, mark::open | mark::ground | mark::floor);
    });
    const std::array<Rect, 4> edges{{{box.left - 1, box.top, box.left - 1, box.bottom},
                                     {box.left, box.bottom + 1, box.right, box.bottom + 1},
                                     {box.left, box.top - 1, box.right, box.top - 1},
                                     {box.right + 1, box.top, box.right + 1, box.bottom}}};
    for (std::size_t side = 0; side < edges.size(); ++side) {
        mark::Set found = 0;
        edges[side].forEach([&](Point edge) { found |= marks_[static_cast<std::size_t>(spotOf(edge))]; });
        room.walled[side] = (found & (mark::wall | mark::door)) != 0;
        room.doored[side] = (found & mark::door) != 0;
    }
}

void Atlas::read(const HeroView& view, Point cell) {
    if (const CellView seen = view.cell(cell); seen.inSight)
        noteTerrain(cell, view.pack().terrain[seen.terrain]);
}

void Atlas::recall(const HeroView& view) {
    const Senses senses(view);
    bounds_.forEach([&](Point cell) {
        if (const TerrainId terrain = senses.remembered(cell))
            noteTerrain(cell, view.pack().terrain[terrain]);
    });
    noteGates(view);
}

void Atlas::look(const HeroView& view, bool afresh) {
    const Senses senses(view);
    hero_ = view.position();
    const int before = revision_;
    if (byLines_) {
        lookAlongLines(view);
    } else {
        senses.reach().forEach([&](Point cell) {
            if (afresh || !has(spotOf(cell), mark::known) || (cluttered_ && adjacent(cell, hero_)))
                read(view, cell);
        });
    }
    // Blind, or seeing things, the hero still knows what is underfoot.
    const Spot here = spotOf(hero_);
    const Terrain& ground = senses.ground();
    mark::Set sort = has(here, mark::ground)
                         ? marks_[static_cast<std::size_t>(here)] &
                               (mark::floor | mark::door | mark::wet | mark::harmful | mark::bridge)
                         : 0;
    sort |= cutsCorners_ && ground.space == Space::Doorway ? mark::door : 0;
    setTerrain(here, mark::known | mark::open | mark::ground | sort | stairsOf(ground));
    if (senses.reach().width() > 0)
        set(here, mark::stood);
    if (!byLines_ && revision_ != before)
        noteGates(view);
    if ((afresh || revision_ != before) && has(here, mark::floor | mark::door))
        measureRoom(hero_);
}

void Atlas::noteLoot(const HeroView& view) {
    if (cluttered_) {
        noteHeaps(view);
        return;
    }
    const Senses senses(view);
    senses.objects(fresh_, [&](Point cell) { return !has(spotOf(cell), mark::loot | mark::spurned); });
    for (const SensedObject& object : fresh_) {
        set(spotOf(object.at), mark::loot);
        loot_.push_back(object);
        ++revision_;
    }
    Senses::Survey survey(senses);
    // Stairs can pass for an object, and a blind hero cannot see what is gone.
    const auto isGone = [&](Point cell) {
        if (cell == hero_ && (senses.onStairs() || !senses.sees(cell)))
            set(spotOf(cell), mark::spurned);
        return has(spotOf(cell), mark::spurned) || (senses.sees(cell) && !survey.remembersObjectAt(cell));
    };
    std::erase_if(loot_, [&](const SensedObject& object) {
        if (!isGone(object.at))
            return false;
        clear(spotOf(object.at), mark::loot);
        ++revision_;
        return true;
    });
}

void Atlas::noteTraps(const HeroView& view) {
    Senses(view).traps(traps_);
    for (const SensedTrap& trap : traps_) {
        set(spotOf(trap.at), mark::trap);
        for (const Power& power : view.pack().traps[trap.kind].effects) {
            if (std::ranges::count(power.effects, EffectWord::Fall, &Effect::word) > 0)
                set(spotOf(trap.at), mark::chute);
        }
    }
    ++revision_;
}

bool Atlas::canStep(Point from, Point to) const {
    static const Terrain solid;
    static const Terrain floor = walkable(Space::Room);
    static const Terrain doorway = walkable(Space::Doorway);
    return stepsBetween(from, to) == 1 && stepIsOpen(*rules_, from, to, [&](Point cell) -> const Terrain& {
               return !has(cell, mark::ground) ? solid : has(cell, mark::door) ? doorway : floor;
           });
}

bool Atlas::isLinedUp(Point from, Point to) const {
    const Point way = to - from;
    if (from == to || !areInLine(from, to))
        return false;
    for (Point cell = from + stepAlong(way); cell != to; cell = cell + stepAlong(way)) {
        if (!has(cell, mark::open | mark::water | mark::harmful) || has(cell, mark::shut) ||
            (has(cell, mark::door) && !rules_->missilesPassDoorways))
            return false;
    }
    return rules_->throwRange == 0 || stepsBetween(from, to) <= rules_->throwRange;
}

int Atlas::novelty(Spot spot) const {
    if (has(spot, mark::stood))
        return 0;
    int straight = 0;
    for (const int side : sides())
        straight += has(spot + side, mark::known) ? 0 : 1;
    if (straight == 0 && cornersBar_ != 0)
        return 0;
    int diagonal = 0;
    for (const int corner : {-stride_ - 1, -stride_ + 1, stride_ - 1, stride_ + 1})
        diagonal += has(spot + corner, mark::known) ? 0 : 1;
    return straight + diagonal;
}

/// A circuit is a part that no single cut divides, with a door in it. Tarjan's search finds such parts.
void Atlas::markLoops(Spot from) {
    if (!std::exchange(loopsStale_, false))
        return;
    struct Visit {
        Spot spot;
        int lowest;
        std::size_t side;
    };
    std::vector<int> order(marks_.size());
    std::vector<Visit> path{{from, 1, 0}};
    std::vector<Spot> part{from};
    int visited = order[static_cast<std::size_t>(from)] = 1;
    const auto orderOf = [&](Spot spot) -> int& { return order[static_cast<std::size_t>(spot)]; };
    while (!path.empty()) {
        Visit& visit = path.back();
        if (visit.side < sides().size()) {
            const Spot next = visit.spot + sides()[visit.side++];
            if (!has(next, mark::open) || (path.size() > 1 && next == path[path.size() - 2].spot))
                continue;
            if (orderOf(next) != 0) {
                visit.lowest = std::min(visit.lowest, orderOf(next));
                continue;
            }
            part.push_back(next);
            path.push_back({next, orderOf(next) = ++visited, 0});
            continue;
        }
        const Visit done = visit;
        path.pop_back();
        if (done.lowest < orderOf(done.spot)) {
            path.back().lowest = std::min(path.back().lowest, done.lowest);
            continue;
        }
        const auto first = std::find(part.rbegin(), part.rend(), done.spot).base() - 1;
        const auto isDoor = [&](Spot spot) { return has(spot, mark::door); };
        if (part.end() - first > 1 && std::any_of(first, part.end(), isDoor))
            std::for_each(first, part.end(), [&](Spot spot) { set(spot, mark::loop); });
        part.erase(first, part.end());
    }
}

} // namespace yendor::bot::crawl
