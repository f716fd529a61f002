// Gathering the evidence. deductions_odds.cpp turns it into odds.
#include "engine/bot/deductions.h"

#include "engine/bot/common/arithmetic.h"
#include "engine/bot/common/signs.h"
#include "engine/play/effects/deliveries.h"

namespace yendor {
namespace {

/// How well a kind fits something that it makes unlikely, but not impossible.
constexpr double unlikely = 0.02;
constexpr int turnsWatched = 2;

bool hasEffect(const Powers& powers, EffectWord word) {
    return std::ranges::any_of(powers, [&](const Power& power) {
        return std::ranges::count(power.effects, word, &Effect::word) > 0;
    });
}

double cursedShare(const Pack& pack, const ItemKind& kind) {
    double share = 0;
    for (const Quality& quality : pack.qualityOf(kind.id))
        share += quality.cursed ? bot::realOf(quality.chance) : 0;
    return std::min(share, 1.0);
}

/// The speed that a kind leaves a monster with, out of 100.
int paceAfter(const Pack& pack, const ItemKind& kind) {
    int pace = 100;
    for (const Power& power : kind.use) {
        for (const Effect& effect : power.effects) {
            if (power.delivery != Delivery::Self && effect.word == EffectWord::Inflict)
                pace = Ratio::percent(pack.conditions[{effect.subjects.front()}].speed).of(pace);
        }
    }
    return pace;
}

/// Whether each of its actions is one step toward the hero, or one round of blows.
bool keepsSteadyPace(const Pack& pack, const SensedMonster& monster) {
    const Monster& kind = pack.monsters[monster.kind];
    const auto unsteady = [](const Trait& trait) {
        return trait.word == TraitWord::Erratic || trait.word == TraitWord::Flies ||
               trait.word == TraitWord::Rooted;
    };
    const auto isBlow = [](const Power& power) { return power.delivery == Delivery::Blow; };
    return monster.kind && monster.awake && !monster.busy && !monster.muddled &&
           kind.speed == pack.rules.actionCost && std::ranges::none_of(kind.traits, unsteady) &&
           !kind.attacks.empty() && std::ranges::all_of(kind.attacks, isBlow);
}

int roundsStruck(const Monster& kind, CreatureId id, std::span<const Percept> percepts) {
    int perRound = 0;
    for (const Power& power : kind.attacks)
        perRound += power.times;
    const auto blows = std::ranges::count_if(
        percepts, [&](const Percept& percept) { return percept.actor.id == id && isBlow(percept); });
    return static_cast<int>(blows + perRound - 1) / std::max(perRound, 1);
}

} // namespace

Deductions::Evidence& Deductions::edit(const Pack& pack, const Guise& guise) {
    ++revision_;
    const auto found = std::ranges::find_if(evidence_, [&](const Evidence& each) {
        return each.look == guise.look && each.itemClass == guise.itemClass;
    });
    if (found != evidence_.end())
        return *found;
    const auto kinds = std::ranges::count(pack.items, guise.itemClass, &ItemKind::itemClass);
    evidence_.push_back({guise.look, guise.itemClass, std::vector(static_cast<std::size_t>(kinds), 1.0)});
    return evidence_.back();
}

const Deductions::Evidence* Deductions::find(LookId look) const {
    const auto found = std::ranges::find(evidence_, look, &Evidence::look);
    return found != evidence_.end() ? &*found : nullptr;
}

int Deductions::trials(LookId look) const {
    const Evidence* const evidence = find(look);
    return evidence != nullptr ? evidence->trials : 0;
}

int Deductions::trialsAtMonsters(LookId look) const {
    const Evidence* const evidence = find(look);
    return evidence != nullptr ? evidence->trialsAtMonsters : 0;
}

template <typename Likelihood>
void Deductions::weigh(const Pack& pack, const Guise& guise, const Likelihood& likelihood) {
    Evidence& evidence = edit(pack, guise);
    std::vector<double> fit = evidence.fit;
    auto each = fit.begin();
    for (const ItemKind& kind : pack.items) {
        if (kind.itemClass == guise.itemClass && each != fit.end())
            *each++ *= likelihood(kind);
    }
    const double best = fit.empty() ? 0 : std::ranges::max(fit);
    if (best > 0)
        std::ranges::transform(fit, evidence.fit.begin(), [&](double value) { return value / best; });
}

void Deductions::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Senses senses(view);
    bool bidden = command.kind == CommandKind::Search || command.kind == CommandKind::Answer;
    for (std::size_t index = 0; index < percepts.size(); ++index) {
        const Percept& percept = percepts[index];
        bidden = bidden || percept.actor.other || percept.kind == EventKind::Used ||
                 percept.kind == EventKind::TrapSprang || percept.kind == EventKind::PickedUp;
        if (percept.kind == EventKind::Arrived) {
            zapped_.clear();
            watch_.reset();
        } else if (percept.kind == EventKind::Used && percept.target.hero) {
            noteUse(view, command, percepts.subspan(index));
        } else if (percept.guise.look && percept.target.hero) {
            noteWear(view, percept);
        } else if (!bidden && percept.target.hero) {
            noteUnbidden(view, percept);
        }
    }
    senses.monsters(monsters_);
    if (watch_)
        notePace(view, percepts);

    const auto touchesHero = [](const Percept& percept) { return percept.target.hero && !isBlow(percept); };
    if (!statTotal_ || std::ranges::any_of(percepts, touchesHero))
        statTotal_ = senses.physique().statTotal;
    stoodAt_ = view.position();
    turn_ = view.turn();
    hp_ = view.hp();
}

const SensedMonster* Deductions::firstInLine(const HeroView& view, Direction direction) const {
    if (!stoodAt_ || direction == Direction::None)
        return nullptr;
    for (Point cell = *stoodAt_ + stepOf(direction);; cell = cell + stepOf(direction)) {
        if (const auto met = std::ranges::find(monsters_, cell, &SensedMonster::at); met != monsters_.end())
            return met->inSight ? &*met : nullptr;
        if (!view.pack().terrain[view.cell(cell).terrain].walkable)
            return nullptr;
    }
}

void Deductions::noteUse(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Pack& pack = view.pack();
    const Guise& guise = percepts.front().guise;
    const SensedMonster* const target = firstInLine(view, command.direction);
    const bool fresh = target != nullptr && std::ranges::count(zapped_, target->id) == 0;
    watch_.reset();
    if (fresh)
        zapped_.push_back(target->id);
    if (!guise.look)
        return;
    const int paces = target != nullptr ? stepsBetween(*stoodAt_, target->at) : 0;
    const bot::Trial trial(view, percepts, paces);
    weigh(pack, guise, [&](const ItemKind& kind) { return trial.likelihood(kind); });

    Evidence& evidence = edit(pack, guise);
    ++evidence.trials;
    evidence.trialsAtMonsters += target != nullptr ? 1 : 0;
    evidence.usedUp += pack.classes[guise.itemClass].use != Use::Zap ? 1 : 0;
    const int deepFrom = pack.rules.deepConditionFrom;
    if (fresh && !view.feels(TraitWord::Confused) && (deepFrom == 0 || view.depth() < deepFrom))
        watch_ = Watch{guise, *target};
}

void Deductions::noteWear(const HeroView& view, const Percept& percept) {
    const Pack& pack = view.pack();
    const Guise& guise = percept.guise;
    const bool stuck = percept.kind == EventKind::StuckFast;
    if (percept.kind == EventKind::TooWeak && stoodAt_) {
        weigh(pack, guise, [&](const ItemKind& kind) { return kind.hpNeeded > hp_ ? 1 : 0; });
    } else if (stuck || percept.kind == EventKind::Unequipped) {
        // A curse can be placed by a level's author, or lifted.
        if (!std::exchange(edit(pack, guise).curseTested, true))
            weigh(pack, guise, [&](const ItemKind& kind) {
                return std::max(stuck ? cursedShare(pack, kind) : 1 - cursedShare(pack, kind), unlikely);
            });
    } else if (percept.kind == EventKind::Equipped && statTotal_ &&
               std::ranges::count(pack.slots[{percept.row}].suits, guise.itemClass) > 0) {
        const bool changed = Senses(view).physique().statTotal != *statTotal_;
        weigh(pack, guise, [&](const ItemKind& kind) {
            return contains(kind.traits, TraitWord::Boosts) == changed ? 1 : unlikely;
        });
    }
}

/// What happens with no cause in sight is the work of something worn.
void Deductions::noteUnbidden(const HeroView& view, const Percept& percept) {
    const bool found = percept.kind == EventKind::FoundWay || percept.kind == EventKind::FoundTrap;
    if (!found && percept.kind != EventKind::Teleported)
        return;
    const Pack& pack = view.pack();
    const auto explains = [&](const ItemKind& kind) {
        return hasEffect(kind.eachTurn, found ? EffectWord::Search : EffectWord::Teleport);
    };
    std::vector<SensedItem> suspects;
    Senses(view).items(suspects);
    std::erase_if(suspects, [&](const SensedItem& item) {
        return std::ranges::count(pack.slots[item.slot].suits, item.guise.itemClass) == 0 ||
               (item.guise.kind && !explains(pack.items[item.guise.kind]));
    });
    if (suspects.size() == 1 && suspects.front().guise.look)
        weigh(pack, suspects.front().guise,
              [&](const ItemKind& kind) { return explains(kind) ? 1 : unlikely; });
}

void Deductions::notePace(const HeroView& view, std::span<const Percept> percepts) {
    const Pack& pack = view.pack();
    Watch watch = *std::exchange(watch_, std::nullopt);
    const auto now = std::ranges::find(monsters_, watch.monster.id, &SensedMonster::id);
    const auto displaced = [&](const Percept& percept) {
        return percept.target.id == watch.monster.id &&
               (percept.kind == EventKind::Pulled || percept.kind == EventKind::Teleported);
    };
    if (now == monsters_.end() || now->kind != watch.monster.kind || !keepsSteadyPace(pack, *now) ||
        view.turn() != turn_ + 1 || view.position() != stoodAt_ || std::ranges::any_of(percepts, displaced) ||
        Senses(view).physique().speed != pack.rules.actionCost)
        return;
    const int actions =
        stepsBetween(watch.monster.at, now->at) + roundsStruck(pack.monsters[now->kind], now->id, percepts);
    const int turn = ++watch.turns;
    weigh(pack, watch.wand, [&](const ItemKind& kind) {
        const std::int64_t pace = paceAfter(pack, kind);
        return pace * turn / 100 - pace * (turn - 1) / 100 == actions ? 1 : unlikely;
    });
    watch.monster = *now;
    if (turn < turnsWatched)
        watch_ = watch;
}

std::vector<Guise> Deductions::tried() const {
    std::vector<Guise> guises;
    for (const Evidence& each : evidence_) {
        if (each.trials > 0 || each.curseTested)
            guises.push_back({.itemClass = each.itemClass, .look = each.look});
    }
    return guises;
}

} // namespace yendor
