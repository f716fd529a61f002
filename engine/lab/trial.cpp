#include "engine/lab/trial.h"

#include "engine/content/schema.h"
#include "engine/lab/arena.h"
#include "engine/play/hero/new_hero.h"
#include "engine/play/items/belongings.h"
#include "engine/play/turn/turn.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"
#include "engine/world/prowess.h"

namespace yendor {
namespace {

/// Far enough to throw and zap, and near enough to be in the same room.
constexpr int targetDistance = 4;

/// The empty cell, in a straight and open line from the hero, that is nearest to being so far away.
std::optional<Point> clearSpot(Scene& scene, int distance) {
    std::optional<Point> best;
    int farthest = 0;
    for (const Point step : allSteps) {
        Point cell = scene.hero.at;
        for (int steps = 1; steps <= distance && canStep(scene.pack, scene.map(), cell, cell + step);
             ++steps) {
            cell = cell + step;
            if (scene.creatureAt(cell) != nullptr || scene.level().trapAt(cell) != nullptr)
                break;
            if (steps > farthest && isBare(scene.pack, scene.level(), cell)) {
                farthest = steps;
                best = cell;
            }
        }
    }
    return best;
}

/// A full pack loses what the hero is not using, last first. The limit may still be too low for the item.
void makeRoomFor(Scene& scene, const Item& item) {
    std::vector<Item>& items = scene.hero.items;
    while (!items.empty() && !hasRoomFor(scene, scene.hero, item)) {
        const auto idle =
            std::find_if(items.rbegin(), items.rend(), [](const Item& each) { return !each.slot; });
        takeOut(scene, scene.hero, (idle != items.rend() ? *idle : items.back()).id, true);
    }
}

/// In the slot that suits it, if any does, in place of whatever is there.
void equip(Scene& scene, ItemId id) {
    std::vector<Item>& items = scene.hero.items;
    const auto item = std::ranges::find(items, id, &Item::id);
    const SlotId slot = item != items.end() ? slotFor(scene.pack, scene.hero, item->kind) : SlotId{};
    if (!slot || !suits(scene.pack, scene.pack.slots[slot], item->kind))
        return;
    for (Item& other : items) {
        if (other.slot == slot)
            other.slot = {};
    }
    putOn(scene, scene.hero, *item, slot);
}

ItemId give(Scene& scene, ItemKindId kind) {
    Item item = scene.spawn.item({.kind = kind, .count = scene.pack.items[kind].bundle, .known = true});
    if (kind == scene.rules.corpseItem) {
        item.of = scene.spawn.randomKind(scene.level().depth, false);
        item.born = scene.state.turn;
    }
    makeRoomFor(scene, item);
    return stow(scene, scene.hero, item).id;
}

/// A missile is ready with its launcher in hand, unless it does more harm when it is wielded.
ItemKindId launcherFor(const ItemKind& kind) {
    const auto harm = [](Dice dice) { return dice.lowest() + dice.highest(); };
    return harm(kind.launched) >= harm(kind.damage) ? kind.launcher : ItemKindId{};
}

void placeTarget(Scene& scene) {
    const std::optional<Point> spot = clearSpot(scene, targetDistance);
    if (!spot)
        return;
    const int depth = scene.level().depth;
    if (const MonsterId target = scene.spawn.randomKindOn(scene.terrain(*spot), depth, false))
        scene.level().monsters.emplace_back(scene.spawn.monster(target, depth, *spot)).active = false;
}

void handOver(Scene& scene, ItemKindId kind) {
    const ItemKindId launcher = launcherFor(scene.pack.items[kind]);
    const auto owned = std::ranges::find(scene.hero.items, launcher, &Item::kind);
    if (launcher)
        equip(scene, owned != scene.hero.items.end() ? owned->id : give(scene, launcher));
    const ItemId given = give(scene, kind);
    if (!launcher)
        equip(scene, given);
    placeTarget(scene);
}

bool isStudied(const Pack& pack, SpellId spell) {
    return pack.rules.studyTurns > 0 && std::ranges::count(pack.items, spell, &ItemKind::teaches) > 0;
}

void teach(Scene& scene, const Spell& spell) {
    if (!termsOf(scene.pack, scene.state, spell))
        scene.state.lore.edit().spells.push_back(spell.id);
    if (spell.book && std::ranges::count(scene.hero.items, spell.book, &Item::kind) == 0)
        give(scene, spell.book);
    placeTarget(scene);
}

Point besideHero(Scene& scene) {
    const std::optional<Point> spot = clearSpot(scene, 1);
    if (!spot)
        fail("there is no room for it beside the hero");
    return *spot;
}

/// A trap, or an item that is pushed and not carried.
bool liesOnTheGround(const Pack& pack, Reference subject) {
    return subject.table == TableId::Traps ||
           (subject.table == TableId::Items &&
            contains(pack.items[ItemKindId{subject.id}].traits, TraitWord::Bulky));
}

void addSubject(Scene& scene, Reference subject) {
    if (subject.table == TableId::Spells) {
        teach(scene, scene.pack.spells[SpellId{subject.id}]);
    } else if (!liesOnTheGround(scene.pack, subject)) {
        handOver(scene, ItemKindId{subject.id});
    } else if (const Point spot = besideHero(scene); subject.table == TableId::Traps) {
        scene.level().traps.push_back({TrapKindId{subject.id}, spot, true});
    } else {
        scene.level().items.emplace_back(scene.spawn.item({.kind = {subject.id}, .known = true})).at = spot;
    }
}

/// With the hero armed for a depth, and with a subject if there is one.
Game prepared(const Game& game, int kitDepth, Reference subject = {}) {
    if (kitDepth == 0 && subject.id == 0)
        return game;
    GameState state = game.state();
    Outcome unheard;
    Scene scene(game.pack(), state, unheard, nullptr);
    dress(scene, outfitFor(scene.pack, scene.pack.heroes[scene.hero.role], kitDepth));
    if (subject.id != 0)
        addSubject(scene, subject);
    scene.noteChange(Change::Everything);
    advance(scene);
    scene.close();
    return {game.sharedPack(), std::move(state)};
}

/// The depth at which a realm or a gate is tried.
int depthFor(const Pack& pack, const Trial& trial) {
    const int id = trial.subject.id;
    const int depth = trial.subject.table == TableId::Realms
                          ? depthOfRealm(pack, trial.seed, RealmId{id})
                          : depthOfEnd(trial.seed, pack.gates[GateId{id}], true);
    if (depth == 0)
        fail("it has no depth");
    return depth;
}

/// As one who has come so far would be: with whatever is placed above, and on the gate if that is being
/// tried.
Game farTravelled(const Game& game, Reference subject) {
    GameState state = game.state();
    Outcome unheard;
    Scene scene(game.pack(), state, unheard, nullptr);
    for (const ItemKind& kind : scene.pack.items) {
        if (kind.placedOn.last > 0 && kind.placedOn.last < scene.level().depth)
            give(scene, kind.id);
    }
    for (const GateEnd& end : scene.level().gates) {
        if (subject == Reference{TableId::Gates, end.gate.value} && end.onward &&
            scene.creatureAt(end.at) == nullptr)
            scene.hero.at = end.at;
    }
    refresh(scene.pack, scene.hero);
    scene.noteChange(Change::Everything);
    scene.close();
    return {game.sharedPack(), std::move(state)};
}

bool isPlace(TableId table) {
    return table == TableId::Realms || table == TableId::Gates;
}

/// The contender, or the first role that has a spell, at no less than the level that it needs.
Contender casterOf(const Pack& pack, const Spell& spell, Contender contender) {
    contender.hero = roleOf(pack, contender.hero).id;
    if (!spell.casters.empty() && std::ranges::count(spell.casters, contender.hero) == 0)
        contender.hero = spell.casters.front();
    Creature caster;
    caster.role = contender.hero;
    contender.level = std::max(contender.level, termsIfKnown(pack, caster, spell).level);
    return contender;
}

bool hasSubject(const Trial& trial) {
    return trial.subject.id != 0 && isTriable(trial.subject.table);
}

bool isVault(const Pack& pack, const Trial& trial) {
    return trial.subject.table == TableId::Levels &&
           pack.levels[LevelPlanId{trial.subject.id}].role == LevelRole::Vault;
}

std::size_t requireRow(const Pack& pack, Reference subject) {
    const TableSchema& table = schemaOf(subject.table);
    const std::optional<std::size_t> row = table.rowWithId(pack, subject.id);
    if (!row)
        fail("its {} has been deleted", table.rowNoun());
    return *row;
}

} // namespace

bool isTriable(TableId table) {
    return table == TableId::Monsters || table == TableId::Items || table == TableId::Traps ||
           table == TableId::Levels || table == TableId::Spells || table == TableId::Blows || isPlace(table);
}

MonsterId opponentFor(const Pack& pack, Reference subject) {
    if (subject.table == TableId::Monsters)
        return {subject.id};
    const SpellId spell{subject.id};
    const bool studied = subject.table == TableId::Spells && isStudied(pack, spell);
    const auto hasIt = [&](const Monster& monster) {
        if (subject.table == TableId::Blows)
            return std::ranges::count(monster.attacks, BlowKindId{subject.id}, &Power::kind) > 0;
        return subject.table == TableId::Spells && pack.spells[spell].casters.empty() && !studied &&
               std::ranges::count(monster.spells, spell) > 0;
    };
    const auto least = std::ranges::min_element(
        pack.monsters, {}, [&](const Monster& monster) { return std::pair(!hasIt(monster), monster.level); });
    return least != pack.monsters.end() && hasIt(*least) ? least->id : MonsterId{};
}

Game stage(const std::shared_ptr<const Pack>& pack, const Trial& trial) {
    NewGame start{.seed = trial.seed,
                  .hero = trial.contender.hero,
                  .depth = trial.depth,
                  .heroLevel = trial.contender.level,
                  .race = trial.contender.race};
    const int kitDepth = trial.contender.kitDepth;
    if (!hasSubject(trial))
        return prepared({pack, start}, kitDepth);
    requireRow(*pack, trial.subject);
    if (const MonsterId opponent = opponentFor(*pack, trial.subject)) {
        const Arena arena(pack, opponent, trial.contender, Arena::Layout::Hall, trial.seed);
        return arena.stage(Random::stream(trial.seed, "play")).game;
    }
    if (isPlace(trial.subject.table)) {
        start.depth = depthFor(*pack, trial);
        return farTravelled(prepared({pack, start}, kitDepth), trial.subject);
    }
    if (isVault(*pack, trial) && !trial.at) {
        start.vault = LevelPlanId{trial.subject.id};
        start.depth = std::max(pack->levels[start.vault].vaultDepths.first, 1);
        return prepared({pack, start}, kitDepth);
    }
    if (trial.subject.table == TableId::Levels) {
        start.level = LevelPlanId{trial.subject.id};
        start.at = trial.at;
        return prepared({pack, start}, kitDepth);
    }
    if (trial.subject.table == TableId::Blows)
        fail("no monster strikes with it");
    if (trial.subject.table == TableId::Spells) {
        const Spell& spell = pack->spells[SpellId{trial.subject.id}];
        if (spell.casters.empty() && !isStudied(*pack, spell.id))
            fail("no role or monster casts it");
        const Contender caster = casterOf(*pack, spell, trial.contender);
        start.hero = caster.hero;
        start.heroLevel = caster.level;
    }
    return prepared({pack, start}, kitDepth, trial.subject);
}

std::string describe(const Pack& pack, const Trial& trial) {
    if (!hasSubject(trial))
        return "a game from " + placeName(pack, trial.seed, std::max(trial.depth, pack.rules.topDepth()));
    std::string name = printable(schemaOf(trial.subject.table).nameAt(pack, requireRow(pack, trial.subject)));
    if (liesOnTheGround(pack, trial.subject))
        return fmt::format("{} a step away, {}", name, inPlace(pack, trial.seed, trial.depth));
    if (const MonsterId opponent = opponentFor(pack, trial.subject))
        return trial.subject.table == TableId::Monsters
                   ? name + " in the arena"
                   : fmt::format("{}, from {} in the arena", name, printable(pack.monsters[opponent].name));
    switch (trial.subject.table) {
    case TableId::Gates: return "the gate \"" + name + '"';
    case TableId::Spells:
        return fmt::format("{} ready to cast, {}", name, inPlace(pack, trial.seed, trial.depth));
    case TableId::Items:
        if (const ItemKindId launcher = launcherFor(pack.items[ItemKindId{trial.subject.id}]))
            name += ", with " + printable(pack.items[launcher].name);
        return fmt::format("{} in hand, {}", name, inPlace(pack, trial.seed, trial.depth));
    default: break;
    }
    if (trial.at)
        return fmt::format("{}, from {},{}", name, trial.at->x, trial.at->y);
    return isVault(pack, trial) ? name + ", in a generated level" : name;
}

} // namespace yendor
