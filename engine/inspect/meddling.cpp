#include "engine/inspect/meddling.h"

#include "engine/inspect/facts.h"
#include "engine/inspect/ties.h"
#include "engine/play/combat/death.h"
#include "engine/play/items/belongings.h"
#include "engine/world/prowess.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

/// The game's own dice are put back afterwards, so that an edit changes nothing but what it names.
Game meddled(const Game& game, const std::function<void(Scene&)>& change) {
    GameState state = game.state();
    if (state.status != Status::Playing)
        fail("the game is over");
    Outcome unheard;
    Scene scene(game.pack(), state, unheard, nullptr);
    change(scene);
    state.random = game.state().random;
    mendTies(scene.pack, state);
    refresh(scene.pack, state.hero);
    for (Creature& monster : scene.level().monsters)
        refresh(scene.pack, monster);
    std::erase_if(scene.level().monsters, [](const Creature& monster) { return monster.gone; });
    if (const std::string broken = brokenInvariant(game.pack(), state); !broken.empty())
        throw Error(broken);
    scene.noteChange(Change::Everything);
    scene.close();
    return {game.sharedPack(), std::move(state)};
}

Creature& creatureFor(Scene& scene, SubjectKey key) {
    Creature* const found = key.topic == Topic::Hero ? &scene.hero : scene.creature({key.id});
    if (found == nullptr)
        fail("there is no such monster");
    return *found;
}

/// The list that has an item.
std::vector<Item>& keeperOf(Scene& scene, ItemId id) {
    for (Creature& monster : scene.level().monsters) {
        if (findItem(monster.items, id) != nullptr)
            return monster.items;
    }
    if (findItem(scene.state.packed, id) != nullptr)
        return scene.state.packed;
    std::vector<Item>& items =
        findItem(scene.hero.items, id) != nullptr ? scene.hero.items : scene.level().items;
    if (findItem(items, id) == nullptr)
        fail("there is no such item");
    return items;
}

void editCreature(Scene& scene, Creature& creature, std::string_view fact, std::string_view text) {
    const Creature before = creature;
    setFact(scene.pack, creature, fact, text);
    if (const int least = scene.rules.livesAtZero ? 0 : 1; std::min(creature.hp, creature.maxHp) < least)
        fail("hit points must be at least {}", least);
    const int mostMana = mostManaOf(scene.pack, creature);
    if (creature.mana != before.mana && (creature.mana < 0 || creature.mana > mostMana))
        fail("mana goes from 0 to {}", mostMana);
    creature.mana = std::min(creature.mana, mostMana);
    if (creature.experience < 0 || creature.slumber < 0 || (creature.isHero() && creature.level < 1))
        fail("that is too low");
    if (creature.hp != before.hp)
        creature.maxHp = std::max(creature.maxHp, creature.hp);
    if (creature.maxHp != before.maxHp)
        creature.hp = std::min(creature.hp, creature.maxHp);
    if (creature.at == before.at)
        return;
    breakGrips(scene, creature);
    for (Item& item : scene.level().items) {
        if (creature.isHero() &&
            (item.id == scene.state.fetters.ball || item.id == scene.state.fetters.chain))
            item.at = creature.at;
    }
}

void editItem(Scene& scene, ItemId id, std::string_view fact, std::string_view text) {
    Item& item = *findItem(keeperOf(scene, id), id);
    const Item before = item;
    setFact(scene.pack, item, fact, text);
    if (item.slot && item.slot != before.slot && !takes(scene.pack, scene.pack.slots[item.slot], item.kind))
        fail("that slot does not take it");
    if (!item.of != !before.of)
        throw Error(before.of ? "a corpse must be of some monster" : "only a corpse is of a monster");
    if (item.known && !before.known && !scene.state.lore->knows(item.kind))
        scene.state.lore.edit().edit(item.kind).known = true;
}

std::vector<Pursuer>::iterator pursuerFor(Scene& scene, SubjectKey key) {
    const auto isIt = [&](const Pursuer& each) { return each.monster.id.value == key.id; };
    if (!scene.state.pursuers || std::ranges::none_of(pursuersOf(scene.state), isIt))
        fail("there is no such pursuer");
    return std::ranges::find_if(scene.state.pursuers->edit().list, isIt);
}

void editPursuer(Scene& scene, Pursuer& pursuer, std::string_view fact, std::string_view text) {
    const int hp = pursuer.monster.hp;
    setFact(scene.pack, pursuer, fact, text);
    Creature& monster = pursuer.monster;
    if (monster.maxHp < 1 || (monster.hp < 1 && pursuer.journey != Journey::Vanished))
        fail("hit points must be at least 1");
    if (monster.hp != hp)
        monster.maxHp = std::max(monster.maxHp, monster.hp);
    monster.hp = std::min(monster.hp, monster.maxHp);
    refresh(scene.pack, monster);
}

void removeMonster(Scene& scene, Creature& monster) {
    if (monster.partOf)
        fail("a tail goes only with its head");
    banish(scene, monster);
}

void removePursuer(Scene& scene, SubjectKey key) {
    const auto pursuer = pursuerFor(scene, key);
    if (scene.state.pursuers)
        scene.state.pursuers->edit().list.erase(pursuer);
}

void forgive(Scene& scene, ItemId id) {
    std::erase_if(scene.state.bill, [&](const Debt& debt) { return debt.item.id == id; });
    for (std::vector<Item>* const items : {&scene.hero.items, &scene.state.packed, &scene.level().items}) {
        if (Item* const item = findItem(*items, id))
            item->unpaid = false;
    }
}

Point freeCell(Scene& scene, Point near, const std::function<bool(Point)>& suits) {
    const std::optional<Point> cell = nearestCell(scene.map().terrain.bounds(), near, suits);
    if (!cell)
        fail("the level has no room for it");
    return *cell;
}

} // namespace

Game withFact(const Game& game, SubjectKey key, std::string_view fact, std::string_view text) {
    return meddled(game, [&](Scene& scene) {
        if (key.topic == Topic::Item)
            editItem(scene, {key.id}, fact, text);
        else if (key.topic == Topic::Hero || key.topic == Topic::Monster)
            editCreature(scene, creatureFor(scene, key), fact, text);
        else if (key.topic == Topic::Pursuer)
            editPursuer(scene, *pursuerFor(scene, key), fact, text);
        else
            fail("that cannot be changed");
    });
}

Game without(const Game& game, SubjectKey key) {
    const Dossier dossier = dossierOf(game, Knowledge::Everything);
    const Subject* const subject = dossier.find(key);
    return meddled(game, [&](Scene& scene) {
        if (key.topic == Topic::Monster)
            removeMonster(scene, creatureFor(scene, key));
        else if (key.topic == Topic::Pursuer)
            removePursuer(scene, key);
        else if (key.topic == Topic::Item)
            std::erase_if(keeperOf(scene, {key.id}),
                          [&](const Item& item) { return item.id.value == key.id; });
        else if (key.topic == Topic::Trap && subject != nullptr)
            std::erase_if(scene.level().traps, [&](const Trap& trap) { return trap.at == subject->at; });
        else if (key.topic == Topic::Writing && subject != nullptr)
            std::erase_if(scene.level().writings,
                          [&](const Writing& each) { return each.at == subject->at; });
        else if (key.topic == Topic::Debt && subject != nullptr)
            forgive(scene, {key.id});
        else
            fail("that cannot be removed");
    });
}

Addition withMonster(const Game& game, MonsterId kind, Point near) {
    SubjectKey key{Topic::Monster};
    Game changed = meddled(game, [&](Scene& scene) {
        if (std::ssize(scene.level().monsters) >= scene.rules.mostMonsters)
            fail("a level holds at most {} monsters", scene.rules.mostMonsters);
        const Point cell = freeCell(scene, near, [&](Point each) {
            return scene.terrain(each).walkable && scene.creatureAt(each) == nullptr;
        });
        key.id = scene.level()
                     .monsters.emplace_back(scene.spawn.monster(kind, scene.level().depth, cell))
                     .id.value;
    });
    return {std::move(changed), key};
}

Addition withItem(const Game& game, const ItemSpec& spec, std::optional<Point> near) {
    SubjectKey key{Topic::Item};
    Game changed = meddled(game, [&](Scene& scene) {
        Item item = scene.spawn.item(spec);
        if (item.kind == scene.rules.corpseItem && !scene.pack.monsters.empty()) {
            item.of = scene.pack.monsters.row(0).id;
            item.born = scene.state.turn;
        }
        if (near) {
            item.at =
                freeCell(scene, *near, [&](Point each) { return isBare(scene.pack, scene.level(), each); });
            key.id = scene.level().items.emplace_back(std::move(item)).id.value;
            return;
        }
        if (!hasRoomFor(scene, scene.hero, item))
            fail("the hero's pack is full");
        if (spec.equipped)
            item.slot = freeSlotFor(scene.pack, scene.hero, spec.kind);
        key.id = stow(scene, scene.hero, std::move(item)).id.value;
    });
    return {std::move(changed), key};
}

} // namespace yendor
