#include "engine/bot/crawl/knowledge/foes.h"

namespace yendor::bot::crawl {
namespace {

constexpr int longestChase = 40; ///< Turns for which a hunter that is out of sight is reckoned to follow.
constexpr int longestOverdue = 3;
constexpr int farthestTrail = 30;
constexpr int longestSilence = 30; ///< Turns of running from an unseen attacker.
constexpr int standingCounts = 8;

void noteProvoked(Foe& foe, const Percept& percept, const Command& command) {
    const bool zapped = percept.kind == EventKind::Used;
    foe.awake = foe.awake || !foe.perceived;
    foe.still = foe.still && foe.perceived;
    foe.idle = zapped ? foe.idle : 0;
    foe.swings += isBlow(percept) ? 1 : 0;
    foe.zappedWith = zapped ? command.item : foe.zappedWith;
}

} // namespace

void Foes::begin(const HeroView& view) {
    foes_.clear();
    suspects_.clear();
    hitsOnUnseen_ = 0;
    hero_ = cameFrom_ = view.position();
    turn_ = view.turn();
    ++revision_;
    look(view, false);
}

const Foe* Foes::find(CreatureId id) const {
    const auto found = std::ranges::find(foes_, id, &Foe::id);
    return found != foes_.end() ? &*found : nullptr;
}

const Foe* Foes::at(Point cell) const {
    const auto found = std::ranges::find(foes_, cell, &Foe::at);
    return found != foes_.end() ? &*found : nullptr;
}

const SensedMonster* Foes::friendAt(Point cell) const {
    const auto found = std::ranges::find(friends_, cell, &SensedMonster::at);
    return found != friends_.end() ? &*found : nullptr;
}

void Foes::observe(const HeroView& view, const Atlas& atlas, Flood& flood, const Command& command,
                   std::span<const Percept> percepts) {
    const bool timePassed = view.turn() != turn_;
    const bool waited = timePassed && view.position() == hero_;
    const bool leapt = stepsBetween(view.position(), hero_) > 1;
    noteAim(atlas, command);
    std::erase_if(foes_, [&](const Foe& foe) { return foe.isUnseen() || (leapt && foe.awake); });
    for (Foe& foe : foes_)
        foe.acted = foe.acted && !timePassed;
    look(view, waited);
    for (const Percept& percept : percepts)
        notePercept(percept, command);

    const Senses senses(view);
    for (Foe& foe : foes_) {
        // One that was busy is not coming, and is best remembered where it was.
        foe.awake = foe.awake &&
                    (foe.perceived || !(foe.busy || foe.afraid ||
                                        contains(view.pack().monsters[foe.kind].traits, TraitWord::Passive)));
        if (!foe.perceived && foe.awake && timePassed)
            follow(foe, view, atlas, flood, waited);
    }
    const auto lost = [&](const Foe& foe) {
        return !foe.perceived &&
               (foe.awake ? foe.age > longestChase || foe.idle > longestOverdue || foe.at == view.position()
                          : senses.sees(foe.at) || foe.at == view.position());
    };
    revision_ += std::erase_if(foes_, lost) > 0 || leapt ? 1 : 0;
    if (leapt)
        suspects_.clear();
    trackUnseen(view, atlas, command, percepts);
    if (view.position() != hero_)
        cameFrom_ = std::exchange(hero_, view.position());
    turn_ = view.turn();
}

void Foes::noteAim(const Atlas& atlas, const Command& command) {
    aimedAt_ = {};
    if (command.direction == Direction::None || isStep(command))
        return;
    const Point step = stepOf(command.direction);
    for (Point cell = hero_ + step; !aimedAt_ && atlas.has(cell, mark::open); cell = cell + step) {
        if (const Foe* const foe = at(cell))
            aimedAt_ = foe->id;
    }
}

void Foes::noteFriends() {
    friends_.clear();
    for (const SensedMonster& monster : sensed_) {
        if (monster.stance != Stance::Hostile)
            friends_.push_back(monster);
    }
    for (const SensedMonster& monster : friends_) {
        std::erase_if(sensed_, [&](const SensedMonster& each) { return each.id == monster.id; });
        revision_ += std::erase_if(foes_, [&](const Foe& foe) { return foe.id == monster.id; }) > 0 ? 1 : 0;
    }
}

void Foes::look(const HeroView& view, bool waited) {
    Senses(view).monsters(sensed_);
    noteFriends();
    for (Foe& foe : foes_)
        foe.perceived = false;
    for (SensedMonster& monster : sensed_) {
        monster.awake = monster.awake && !monster.segment;
        auto known = std::ranges::find(foes_, monster.id, &Foe::id);
        if (known == foes_.end()) {
            known = foes_.insert(known, {monster});
            ++revision_;
        }
        Foe& foe = *known;
        revision_ += foe.at != monster.at || foe.awake != monster.awake ? 1 : 0;
        foe.acted = foe.acted || foe.at != monster.at;
        const int distance = stepsBetween(monster.at, view.position());
        const bool nearer = foe.at != monster.at && distance < foe.closest;
        foe.idle = nearer || !monster.awake || foe.age > 0 ? 0 : foe.idle + (waited ? 1 : 0);
        foe.closest = waited ? std::min(foe.closest, distance) : distance;
        const MonsterId kind = monster.kind ? monster.kind : foe.kind;
        static_cast<SensedMonster&>(foe) = monster;
        foe.kind = kind;
        foe.perceived = true;
        foe.age = 0;
    }
}

void Foes::notePercept(const Percept& percept, const Command& command) {
    using enum EventKind;
    constexpr WordSet<EventKind> departures{Killed, Vanished, Teleported, Fell};
    const bool byHero = percept.kind == Used || percept.actor.hero;
    const CreatureId id = percept.target.id  ? percept.target.id
                          : percept.actor.id ? percept.actor.id
                          : byHero           ? aimedAt_
                                             : CreatureId{};
    const auto foe = std::ranges::find(foes_, id, &Foe::id);
    if (percept.kind == Extinguished)
        std::erase_if(foes_, [&](const Foe& each) { return each.kind.value == percept.row; });
    if (percept.kind == Extinguished || foe == foes_.end())
        return;
    if (departures.has(percept.kind) && percept.target.other && !foe->perceived) {
        foes_.erase(foe);
        ++revision_;
    } else if (percept.actor.id == id && isBlow(percept)) {
        foe->acted = true;
        foe->idle = 0;
        foe->grips += percept.kind == Hit ? 1 : 0;
        foe->struckOn = percept.target.hero ? turn_ : foe->struckOn;
    } else if (percept.kind == Hurt && percept.actor.id == id) {
        foe->idle = 0;
    } else if (percept.kind == Transformed) {
        foe->pace = 100;
        foe->zappedWith = {};
    } else if (byHero) {
        noteProvoked(*foe, percept, command);
    }
}

/// Moves a hunter that is out of sight one step nearer, unless it would then be seen.
void Foes::follow(Foe& foe, const HeroView& view, const Atlas& atlas, Flood& flood, bool waited) const {
    const Spot spot = atlas.spotOf(foe.at);
    if (foe.age++ == 0)
        foe.idle = 0;
    flood.run(atlas, atlas.spotOf(view.position()), 0,
              [&](Spot, int steps) { return flood.steps(spot) == Flood::far && steps < farthestTrail; });
    if (flood.steps(spot) == Flood::far ||
        contains(view.pack().monsters[foe.kind].traits, TraitWord::Rooted)) {
        foe.awake = false;
        return;
    }
    const Point next = atlas.pointOf(flood.stepBack(
        atlas, spot, [&](Spot each) { return -distance2(atlas.pointOf(each), view.position()); }));
    const Senses senses(view);
    if (senses.sees(foe.at))
        foe.idle = longestOverdue + 1;
    else if (!senses.sees(next) && next != view.position())
        foe.at = next;
    else if (waited)
        ++foe.idle;
}

/// It has just struck, so it is beside the hero, and has not moved.
void Foes::narrowDown(const Atlas& atlas, Point hero) {
    const auto ruledOut = [&](Point cell) {
        const Foe* const other = at(cell);
        return cell == hero_ || !atlas.canStep(cell, hero) || (other != nullptr && other->perceived) ||
               friendAt(cell) != nullptr;
    };
    std::erase_if(suspects_, ruledOut);
    if (!suspects_.empty())
        return;
    for (const Point step : allSteps) {
        const Point cell = hero + step;
        const bool unknown = atlas.bounds().contains(cell) && !atlas.has(cell, mark::known);
        if (unknown || (atlas.has(cell, mark::ground) && !ruledOut(cell)))
            suspects_.push_back(cell);
    }
    const Point behind = hero != hero_ ? hero + hero - hero_ : cameFrom_;
    std::ranges::sort(suspects_, {},
                      [&](Point cell) { return std::tuple(distance2(cell, behind), cell.x, cell.y); });
}

void Foes::trackUnseen(const HeroView& view, const Atlas& atlas, const Command& command,
                       std::span<const Percept> percepts) {
    const Point hero = view.position();
    const auto unseen = [](const Party& party) { return party.other && !party.id; };
    bool struck = false;
    bool located = false;
    for (const Percept& percept : percepts) {
        if (percept.kind == EventKind::Killed && unseen(percept.target)) {
            suspects_.clear();
            hitsOnUnseen_ = 0;
        } else if (isBlow(percept) && percept.actor.hero && unseen(percept.target) && isStep(command)) {
            suspects_.assign(1, hero + stepOf(command.direction));
            located = true;
            hitsOnUnseen_ += percept.kind == EventKind::Hit ? 1 : 0;
            unseenAge_ = 0;
        }
        struck = struck || (isBlow(percept) && percept.target.hero && unseen(percept.actor));
    }
    if (struck) {
        unseenAge_ = 0;
        narrowDown(atlas, hero);
    } else if (!suspects_.empty()) {
        unseenAge_ += hero == hero_ || hero == cameFrom_ ? standingCounts : 1;
        if (unseenAge_ > longestSilence)
            suspects_.clear();
        else if (hero != hero_)
            suspects_.assign(1, hero_);
    }
    // A step into the dark that met neither monster nor floor rules that cell out.
    std::erase_if(suspects_, [&](Point cell) {
        return (atlas.has(cell, mark::known) && !atlas.has(cell, mark::ground)) || friendAt(cell) != nullptr;
    });
    if (suspects_.empty())
        return;
    std::erase_if(foes_,
                  [&](const Foe& foe) { return !foe.perceived && foe.awake && adjacent(foe.at, hero); });
    Foe& foe = foes_.emplace_back();
    foe.at = suspects_.front();
    foe.awake = true;
    foe.guessed = suspects_.size() > 1 || !(struck || located);
    foe.wounds = std::min(hitsOnUnseen_ * 2 / 3, 3);
    ++revision_;
}

} // namespace yendor::bot::crawl
