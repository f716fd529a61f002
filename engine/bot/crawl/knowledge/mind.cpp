#include "engine/bot/crawl/knowledge/mind.h"

#include "engine/bot/crawl/tactics.h"
#include "engine/generate/levels.h"
#include "engine/generate/spawn.h"

namespace yendor::bot::crawl {
namespace {

/// The share of a depth's monsters that are weaker than the one that an unknown monster is taken for.
constexpr double standInRank = 0.7;
constexpr int shelledTurns = 20;
constexpr int killRelief = 30;
constexpr int triesAtPrice = 4;
constexpr double woundFading = 0.9;

bool isFreshStart(const Percept& percept) {
    return percept.kind == EventKind::Arrived || (percept.kind == EventKind::Forgot && percept.target.hero);
}

bool changesHero(const Percept& percept) {
    using enum EventKind;
    constexpr WordSet<EventKind> fleeting{
        Hit,       Missed,    Hurt,    Squeezed,   Said,      FoundWay, FoundTrap,  HeldFast,
        Struggled, GotHungry, GotWeak, SteppedOn,  BoltFired, Gazed,    BoltPassed, BoltBounced,
        Unharmed,  PackFull,  Opened,  StayedShut, Swept,     MapFaded, BandComing};
    return percept.target.hero && !fleeting.has(percept.kind);
}

/// How common each kind of monster is on the hero's level.
std::vector<int> weightsOn(const HeroView& view) {
    const Pack& pack = view.pack();
    const Realm& realm = pack.realms[view.realm()];
    if (realm.dwellers.empty())
        return monsterWeights(pack, view.depth());
    std::vector<int> weights(pack.monsters.size());
    for (std::size_t index = 0; index < realm.dwellers.size(); ++index) {
        if (const std::optional<std::size_t> row = pack.monsters.indexOf(realm.dwellers[index]))
            weights[*row] = index < realm.dwellerShares.size() ? realm.dwellerShares[index] : 1;
    }
    return weights;
}

} // namespace

Decision Mind::decide(const HeroView& view) {
    if (view.turn() != turn || view.position() != position || view.depth() != depth) {
        deductions.observe(view, {}, {});
        arrive(view);
        noteShelter(view, {}, {});
    }
    Moment now(*this, view);
    if (spoiler->isPlain())
        return choose(now);
    if (!pending || !now.isAllowed(pending->command))
        pending = choose(now);
    return *pending;
}

void Mind::openAtlas(const HeroView& view) {
    if (view.pack().rules.levelsPersist && depth > 0 && depth != view.depth()) {
        for (const Spot spot : marked)
            atlas.clear(spot, mark::occupied | mark::guarded);
        left[depth] = std::make_shared<Atlas>(atlas);
    }
    const auto kept = left.extract(view.depth());
    if (kept && kept.mapped()->bounds() == view.bounds()) {
        atlas = *kept.mapped();
        atlas.resume(view);
    } else {
        atlas.begin(view, *spoiler);
    }
    if (kept)
        suspectedAt = -1;
}

void Mind::arrive(const HeroView& view) {
    openAtlas(view);
    stay = {};
    stay.entrance = view.position();
    const bool isNew = firstDepth == 0;
    pending.reset();
    vacancyAt = -1;
    depth = view.depth();
    turn = arrivedOn = clearHeadedOn = view.turn();
    position = view.position();
    if (isNew) {
        firstDepth = depth;
        const Pack& pack = view.pack();
        fedUntil = capped(std::int64_t{turn} + (turn > 1 || pack.heroes.empty()
                                                    ? stomachOf(pack.rules) / 3
                                                    : pack.heroes.row(0).food.highest()));
        fullUntil = turn + pack.rules.stomachSize;
    }
    foes.begin(view);
    marked.clear();
    route = {};
    running = false;
    prey = {};
    searchesLeft = 0;
    doneAt = -1;
    noteResidents(view);
    appraise(view);
    if (isNew)
        itinerary.assume(*spoiler, kit);
    // These are judged on arrival alone, since a change of suit changes the menace.
    sparesArmor = menace < tuning::spareMenace && meets(Hazard::Rusts);
    daring = menace > tuning::daringMenace && body.level > 3;
    appraise(view);
}

void Mind::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    pending.reset();
    deductions.observe(view, command, percepts);
    encounters.observe(view, percepts);
    kit.observe(command, percepts);
    idleCommands = view.turn() == turn ? idleCommands + 1 : 0;
    if (turn < 0 || view.depth() != depth || view.bounds() != atlas.bounds() ||
        std::ranges::any_of(percepts, isFreshStart)) {
        arrive(view);
        return;
    }
    if (!spoiler->isPlain()) {
        noteDeaths(view, percepts);
        noteSetbacks(view, command, percepts);
        noteTrade(view, command, percepts);
        noteWounds(view, percepts);
        stay.siege =
            threats.empty() ? std::max(stay.siege - 1, 0) : std::min(stay.siege + 1, tuning::longestSiege);
    }
    if (command.kind == CommandKind::Engrave)
        stay.wroteAt = atlas.spotOf(position);
    else if (isStep(command) || command.kind == CommandKind::Throw || view.position() != position)
        stay.wroteAt = 0;
    atlas.observe(view, command, percepts);
    foes.observe(view, atlas, wave, command, percepts);
    if (!spoiler->isPlain())
        noteErrands(view, percepts);
    if (!percepts.empty())
        noteShelter(view, command, percepts);
    if (command.kind == CommandKind::Search && searchesLeft > 0)
        --searchesLeft;
    noteHunger(view, command);
    if (!body.traits.overlaps({TraitWord::Blind, TraitWord::Confused}))
        clearHeadedOn = view.turn();
    if (std::ranges::count(percepts, EventKind::Extinguished, &Percept::kind) > 0)
        noteResidents(view);
    if (command.item || evidence != deductions.revision() || std::ranges::any_of(percepts, changesHero))
        appraise(view);
    else if (std::ranges::count(percepts, EventKind::Killed, &Percept::kind) > 0)
        body = Senses(view).physique();
    turn = view.turn();
    position = view.position();
}

/// Call before the atlas and the foes have taken in the same percepts.
void Mind::noteDeaths(const HeroView& view, std::span<const Percept> percepts) {
    const Rules& rules = view.pack().rules;
    for (const Percept& percept : percepts) {
        const Foe* const foe =
            percept.kind == EventKind::Killed && percept.target.id ? foes.find(percept.target.id) : nullptr;
        if (foe == nullptr)
            continue;
        stay.siege = std::max(stay.siege - killRelief, 0);
        stay.dreadedUntil = foe->id == stay.dreaded ? 0 : stay.dreadedUntil;
        const Spot spot = atlas.spotOf(foe->at);
        atlas.spurn(spot, false);
        std::erase_if(stay.remains, [&](const Remains& old) {
            return rules.corpsesLast > 0 && turn - old.lastOn > rules.corpsesLast;
        });
        const bool stranger = atlas.shows(foe->at, rules.corpseItem) &&
                              std::ranges::count(stay.remains, spot, &Remains::spot) == 0;
        const auto same = std::ranges::find_if(stay.remains, [&](const Remains& old) {
            return old.spot == spot && old.kind == percept.target.kind;
        });
        if (same != stay.remains.end())
            same->lastOn = turn;
        else
            stay.remains.push_back({spot, percept.target.kind, stranger ? -largestNumber : turn, turn});
    }
}

void Mind::noteSetbacks(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    using enum EventKind;
    const auto saw = [&](const WordSet<EventKind>& kinds) {
        return std::ranges::any_of(percepts, [&](const Percept& percept) { return kinds.has(percept.kind); });
    };
    if (isStep(command) && view.position() == position && saw({Budgeless}))
        stay.jammed.emplace_back(atlas.spotOf(position), command.direction);
    if (saw({Dug, Pushed, Broke}) || (stay.crawlsTo != 0 && saw({Dropped})))
        stay.jammed.clear();
    const Carried* const dropped = command.kind == CommandKind::Drop ? kit.find(command.item) : nullptr;
    if ((dropped != nullptr && !dropped->unpaid) || (command.kind == CommandKind::PickUp && !saw({PickedUp})))
        rejected.push_back(command.item);
    if (stay.crawlsTo == atlas.spotOf(view.position())) {
        stay.crawled = std::exchange(stay.crawlsTo, 0);
        rejected.clear();
        atlas.spurn(atlas.spotOf(position), false);
    }
    const Carried* const tool = command.kind == CommandKind::Use ? kit.find(command.item) : nullptr;
    const bool digs =
        tool != nullptr && (tool->is(Purpose::Dig) || tool->profile->breaksRock) && threats.empty();
    if (saw({TooHard}) || (digs && !saw({Dug, BeganDigging, Broke, Exhausted})))
        ++stay.failedDigs;
    if (stay.crawlsTo != 0 && !adjacent(atlas.pointOf(stay.crawlsTo), view.position()))
        stay.crawlsTo = 0;
    const auto shells = [&](const Percept& percept) {
        return percept.target.hero && percept.actor.other &&
               (percept.kind == BoltPassed || (percept.kind == Hurt && percept.row != 0 &&
                                               (!percept.actor.id || view.pack().rules.wardWord.empty())));
    };
    if (std::ranges::any_of(percepts, shells))
        stay.shelledUntil = view.turn() + shelledTurns;
    stay.audited = stay.audited || saw({Challenged, Ordered});
}

void Mind::noteWounds(const HeroView& view, std::span<const Percept> percepts) {
    double wound = 0;
    for (const Percept& percept : percepts) {
        if (!percept.target.hero)
            continue;
        wound += percept.kind == EventKind::Hit || percept.kind == EventKind::Hurt ? percept.amount : 0;
        if (percept.kind == EventKind::ConditionBegan && view.pack().conditions[{percept.row}].fatal)
            doomedOn = view.turn();
    }
    recentWound = std::max(wound, recentWound * woundFading);
}

void Mind::noteTrade(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Senses senses(view);
    stay.shopping += atlas.isInShop(view.position()) ? 1 : 0;
    if (command.kind == CommandKind::Pay)
        stay.paidWith = senses.isInDebt() ? senses.gold() : -1;
    const Carried* const dropped = command.kind == CommandKind::Drop ? kit.find(command.item) : nullptr;
    if (dropped != nullptr && dropped->unpaid && ++stay.haggles % triesAtPrice == 0)
        rejected.push_back(command.item);
    const auto earns = [](const Percept& percept) {
        return percept.kind == EventKind::Sold && percept.amount > 0;
    };
    if (dropped != nullptr && !dropped->unpaid && atlas.isInShop(view.position()))
        stay.keeperBuys = std::ranges::any_of(percepts, earns);
    for (const Percept& percept : percepts)
        stay.wares = percept.kind == EventKind::Welcomed ? ClassId{percept.row} : stay.wares;
}

/// What a command gave the stomach, as far as can be told.
double Mind::foodIn(const HeroView& view, const Command& command) const {
    if (command.kind != CommandKind::Use)
        return 0;
    const Carried* const meal = kit.find(command.item);
    const auto found = std::ranges::find(underfoot, command.item, &SensedItem::id);
    const SensedItem* const item = meal != nullptr ? meal : found != underfoot.end() ? &*found : nullptr;
    if (item != nullptr && item->corpseOf)
        return view.pack().monsters[item->corpseOf].nutrition;
    if (meal == nullptr || !meal->is(Purpose::Feed))
        return 0;
    const ItemProfile& profile = *meal->profile;
    return profile.row->sealed > 0 ? 2 * profile.food
                                   : profile.row->nutrition + spreadOf(profile.amount).mean;
}

/// The hero is told only how hungry it is, so the rest is dead reckoning.
void Mind::noteHunger(const HeroView& view, const Command& command) {
    const Rules& rules = view.pack().rules;
    const Hunger hunger = Senses(view).hunger();
    std::int64_t food = std::int64_t{fedUntil} - view.turn();
    const auto eaten = static_cast<std::int64_t>(foodIn(view, command));
    if (eaten != 0)
        food = std::min<std::int64_t>(food + eaten, rules.stomachSize);
    food = isHungry(hunger) ? std::clamp<std::int64_t>(food, 0, std::max(rules.hungryBelow, 0))
                            : std::max<std::int64_t>(food, rules.hungryBelow);
    if (rules.satiatedAbove > 0) {
        const bool sated = hunger == Hunger::Satiated;
        food = sated ? std::max<std::int64_t>(food, rules.satiatedAbove)
                     : std::min<std::int64_t>(food, rules.satiatedAbove);
        const bool unexplained = !std::exchange(wasSated, sated) && eaten == 0;
        const std::int64_t most = !sated        ? rules.satiatedAbove
                                  : unexplained ? rules.stomachSize
                                                : fullUntil - view.turn() + eaten;
        fullUntil = capped(view.turn() + most);
    }
    fedUntil = capped(view.turn() + food);
    fasted = hunger == Hunger::Fainting ? fasted + 1 : 0;
}

void Mind::noteShelter(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    const Carried* const dropped = command.kind == CommandKind::Drop ? kit.find(command.item) : nullptr;
    bool scares = dropped != nullptr && dropped->chance(Purpose::Scare) > (threats.empty() ? 0.85 : 0.04);
    for (const SensedObject& object : atlas.loot())
        scares =
            scares || (object.at == view.position() && (*spoiler)[object.guise.kind].serves(Purpose::Scare));
    const auto disproves = [](const Percept& percept) {
        return percept.kind == EventKind::StuckFast ||
               (percept.target.hero && percept.actor.other && isBlow(percept));
    };
    const Spot here = atlas.spotOf(view.position());
    if (std::ranges::any_of(percepts, disproves))
        atlas.clear(here, mark::shelter);
    else if (scares)
        atlas.set(here, mark::shelter | mark::spurned);
}

void Mind::appraise(const HeroView& view) {
    ++appraisals;
    evidence = deductions.revision();
    body = Senses(view).physique();
    kit.appraise(view, *spoiler, deductions, body, daring);
    if (!spoiler->isPlain())
        atlas.suit(view, body);
    noteQuest(view);
    for (Foe& foe : foes.all()) {
        if (const Carried* const wand = foe.zappedWith ? kit.find(foe.zappedWith) : nullptr) {
            const bool slowed = wand->isSure() && wand->profile->serves(Purpose::Slow);
            foe.pace = slowed                                                      ? 50
                       : wand->isSure() && wand->profile->serves(Purpose::Quicken) ? 200
                                                                                   : foe.pace;
        }
    }
    menace = 0;
    for (const auto& [kind, share] : residents)
        menace += share * menaceOf(matchWith(*this, kind, depth), body.maxHp);
    if (sparesArmor)
        kit.spareBestArmor(view.pack());
}

bool Mind::isPrize(const HeroView& view, const Carried& item) const {
    const Senses senses(view);
    return item.profile->prize &&
           (item.guise.kind || !spoiler->isPrizeInMaze() || senses.isInMaze() || senses.drawnLevel() ||
            (kit.find(item.id) != nullptr && senses.deepest() >= view.pack().rules.mazesFrom));
}

void Mind::noteResidents(const HeroView& view) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    const std::vector<int> weights = weightsOn(view);
    residents.clear();
    double total = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const MonsterId kind = pack.monsters.row(index).id;
        if (weights[index] > 0 && !senses.isExtinct(kind))
            total += residents.emplace_back(kind, weights[index]).second;
    }
    std::ranges::sort(residents, {}, [&](const auto& resident) {
        const MonsterProfile& profile = (*spoiler)[resident.first];
        return std::pair(profile.damage * spreadOf(profile.row->hitPoints, profile.row->level).mean,
                         resident.first);
    });
    standIn = unseenStandIn = pack.monsters.empty() ? MonsterId{} : pack.monsters.row(0).id;
    hazards = {};
    double below = 0;
    for (auto& [kind, share] : residents) {
        hazards.addAll((*spoiler)[kind].hazards);
        standIn = below < standInRank ? kind : standIn;
        below += share /= total;
    }
    double bulk = 0;
    double large = 0;
    for (const auto& [kind, share] : residents) {
        const double blows = share * (1 + pack.monsters[kind].level) * (1 + pack.monsters[kind].level);
        bulk += blows;
        large += (*spoiler)[kind].traits.has(TraitWord::Large) ? blows : 0;
    }
    kit.expectLarge(large / std::max(bulk, 0.001));
    double wandering = bounty = 0;
    for (const auto& [kind, share] : residents) {
        wandering += pack.monsters[kind].wanders ? share : 0;
        bounty += pack.monsters[kind].wanders ? share * pack.monsters[kind].experience : 0;
    }
    bounty /= std::max(wandering, 0.001);
    unseenStandIn = standIn;
    for (const Monster& monster : pack.monsters)
        unseenStandIn = contains(monster.traits, TraitWord::Invisible) ? monster.id : unseenStandIn;
    for (const auto& resident : residents)
        unseenStandIn =
            (*spoiler)[resident.first].traits.has(TraitWord::Invisible) ? resident.first : unseenStandIn;
}

void Mind::noteQuest(const HeroView& view) {
    const Rules& rules = view.pack().rules;
    const Senses senses(view);
    const bool bottom = isBottom(rules, depth);
    const auto seemsPrize = [&](const Carried& item) {
        return item.guise.look && !item.profile->row->look.empty() && isPrize(view, item);
    };
    const bool climbing =
        rules.victory == Victory::ClimbOut &&
        (body.traits.has(TraitWord::Ascends) || std::ranges::any_of(kit.items(), seemsPrize));
    if (!spoiler->placed().empty() && senses.goal() == Goal::None) {
        followItinerary(view, climbing);
        return;
    }
    const bool maze = senses.isInMaze();
    const int prizeFrom =
        spoiler->prizeDepth() > 0 ? std::max(spoiler->prizeDepth(), firstDepth) : deepestDepth;
    quest = {.goal = senses.goal()};
    // Where levels persist there is just the one prize, and it stays where it was first laid.
    const bool overshot = rules.levelsPersist && !climbing && depth > prizeFrom;
    quest.up = (climbing || overshot) && quest.goal == Goal::None;
    quest.way = quest.up ? mark::up : mark::down;
    atlas.head(quest.way);
    quest.stairsOpen =
        quest.goal == Goal::ReachStairs ||
        (quest.goal == Goal::None && (quest.up || !bottom || rules.victory == Victory::Descend));
    if (climbing || overshot || rules.victory == Victory::Descend || quest.goal != Goal::None)
        return;
    const bool drawn = spoiler->holdsQuest(senses.drawnLevel());
    quest.seeking = bottom || drawn || maze || depth >= prizeFrom;
    quest.bound = quest.seeking && (bottom || drawn || maze || rules.levelsPersist);
}

} // namespace yendor::bot::crawl
