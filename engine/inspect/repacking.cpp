#include "engine/inspect/repacking.h"

#include "engine/generate/spawn.h"
#include "engine/inspect/meddling.h"
#include "engine/inspect/renumbering.h"
#include "engine/inspect/ties.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"
#include "engine/world/prowess.h"
#include "engine/world/sight.h"
#include "engine/world/ways.h"

#include <set>

namespace yendor {
namespace {

/// Twice the mean, which is a whole number.
std::int64_t usualHitPoints(const Monster& kind, int level) {
    return std::max(std::int64_t{kind.hitPoints.lowest(level)} + kind.hitPoints.highest(level),
                    std::int64_t{2});
}

int scaled(int amount, std::int64_t to, std::int64_t from) {
    return capped((amount * to + from / 2) / from);
}

/// It first weeds and adjusts the state under the old ids, where the old rows can still be read, then
/// renumbers it, then settles it under the new pack.
class Repacker {
public:
    Repacker(const Game& game, const Pack& pack)
        : old_(game.pack()), new_(pack), ids_(old_, new_), state_(game.state()) {}

    GameState run() {
        carryTurnOver();
        carryTownOver();
        went(old_.races, state_.hero.race,
             new_.races.empty() ? "the hero has no race" : "the hero takes its first race");
        carryOver(state_.hero);
        carryOver(state_.packed);
        std::erase_if(state_.lessons, [&](Lesson each) { return !ids_.apply(each); });
        std::erase_if(state_.bill, [&](const Debt& debt) { return isLost(debt.item); });
        editEachLevel(state_, [&](Level& level) { carryOver(level); });
        carryPursuersOver();
        ids_.apply(state_);

        settleLore();
        settleHero();
        editEachLevel(state_, [&](Level& level) { settle(level); });
        settlePursuers();
        mendTies(new_, state_);
        lookAround(new_, state_, state_.level.edit(), Change::Everything);
        return std::move(state_);
    }

    const std::vector<std::string>& notes() const { return notes_; }

private:
    void note(std::string sentence) {
        if (std::ranges::count(notes_, sentence) == 0)
            notes_.push_back(std::move(sentence));
    }

    template <typename Row>
    bool went(const Table<Row>& table, decltype(Row::id) id, std::string_view fate) {
        if (!id || ids_[id])
            return false;
        note(fmt::format("The new pack has no {}, so {}.", table[id].name, fate));
        return true;
    }

    void carryTurnOver() {
        const std::vector<Phase>& phases = new_.rules.phases;
        if (phases != old_.rules.phases) {
            auto same = std::ranges::find(phases, old_.rules.phases[static_cast<std::size_t>(state_.phase)]);
            if (same == phases.end()) {
                same = std::ranges::find(phases, Phase::Hero);
                state_.hero.energy = std::max(state_.hero.energy, old_.rules.actionCost);
            }
            state_.phase = static_cast<int>(same - phases.begin());
        }
        std::vector<Task> agenda = state_.agenda;
        Question question = state_.question;
        if (!ids_.apply(agenda) || !ids_.apply(question)) {
            note("The open question is dropped, since the new pack lacks something that it needs.");
            state_.agenda.clear();
            state_.question = {};
        }
    }

    void carryOver(TownLife& town) {
        std::erase_if(town.shelves, [&](const ShopShelf& shelf) {
            return went(old_.buildings, shelf.building, "its stock is gone");
        });
        for (ShopShelf& shelf : town.shelves) {
            carryOver(shelf.staples);
            carryOver(shelf.wares);
        }
        if (went(old_.monsters, town.bounty.quarry, "the quest for it is off"))
            town.bounty = {};
    }

    /// With no town to stand in, the hero's is the first depth.
    void carryTownOver() {
        if (!new_.rules.town)
            state_.town.reset();
        if (state_.town)
            carryOver(state_.town->edit());
        if (!old_.rules.town || new_.rules.town)
            return;
        const bool inTown = state_.level->depth == 0;
        if (state_.kept)
            std::erase_if(state_.kept->edit().levels,
                          [&](const Shared<Level>& kept) { return kept->depth <= (inTown ? 1 : 0); });
        if (!inTown)
            return;
        note("The new pack has no town, so this one counts as depth 1.");
        state_.level.edit().depth = 1;
        state_.deepest = std::max(state_.deepest, 1);
    }

    void carryPursuersOver() {
        if (!state_.pursuers)
            return;
        std::vector<Pursuer>& pursuers = state_.pursuers->edit().list;
        std::erase_if(pursuers, [&](const Pursuer& each) {
            return went(old_.monsters, each.monster.kind, "each is gone, with what it carried");
        });
        for (Pursuer& pursuer : pursuers)
            carryOver(pursuer.monster);
    }

    void settlePursuers() {
        if (!state_.pursuers)
            return;
        for (Pursuer& pursuer : state_.pursuers->edit().list) {
            pursuer.depth = std::max(pursuer.depth, new_.rules.topDepth());
            settle(pursuer.monster);
        }
    }

    /// A gate whose row went is dead ground, and a realm whose row went is a plain level.
    void carryGatesOver(Level& level) {
        std::erase_if(level.gates,
                      [&](const GateEnd& end) { return went(old_.gates, end.gate, "it leads nowhere"); });
        went(old_.realms, level.realm, "its level stays as it is, with no hazard");
    }

    bool isLost(const Item& item) {
        return went(old_.items, item.kind, "each is gone") ||
               went(old_.monsters, item.of, "its corpses are gone");
    }

    void carryOver(std::vector<Item>& items) {
        std::erase_if(items, [&](const Item& item) { return isLost(item); });
    }

    void carryOver(Creature& creature) {
        carryOver(creature.items);
        std::erase_if(creature.conditions, [&](const Affliction& each) {
            return went(old_.conditions, each.condition, "it ends");
        });
        std::erase_if(creature.stats, [&](const StatValue& each) { return !ids_[each.stat]; });
        std::erase_if(creature.gained, [&](Trait each) { return !ids_.apply(each); });
        std::erase_if(creature.knownTraps, [&](TrapKindId each) { return !ids_[each]; });
        creature.energy =
            std::clamp(capped(std::int64_t{creature.energy} * new_.rules.actionCost / old_.rules.actionCost),
                       -mostEnergy, mostEnergy);
        if (!creature.isHero() && !creature.partOf)
            follow(creature, old_.monsters[creature.kind], new_.monsters[ids_[creature.kind]]);
    }

    /// What was rolled or copied at its birth moves as its row has. All else is read from the row in play.
    void follow(Creature& monster, const Monster& before, const Monster& after) {
        const Creature was = monster;
        monster.level = std::clamp(monster.level + after.level - before.level, 0, highestLevel);
        monster.armor = capped(std::int64_t{monster.armor} + after.armor - before.armor);
        monster.experience =
            std::max(capped(std::int64_t{monster.experience} + after.experience - before.experience), 0);
        const std::int64_t from = usualHitPoints(before, was.level);
        const std::int64_t to = usualHitPoints(after, monster.level);
        monster.maxHp = std::max(scaled(monster.maxHp, to, from), 1);
        monster.hp = std::max(scaled(monster.hp, to, from), 1);
        if (!contains(after.traits, TraitWord::Disguised))
            monster.pose = {};
        const auto loses = [&](TraitWord word) {
            return contains(before.traits, word) && !contains(after.traits, word);
        };
        if (loses(TraitWord::Lurks) || loses(TraitWord::Hides) || loses(TraitWord::Aquatic))
            monster.hidden = false;
        if (monster != was)
            note(fmt::format("Each {} takes on its new level, armour, experience and hit points.",
                             after.name));
    }

    void carryOver(Level& level) {
        carryGatesOver(level);
        std::erase_if(level.monsters, [&](const Creature& monster) {
            return went(old_.monsters, monster.kind, "each is gone, with what it carried");
        });
        std::erase_if(level.monsters, [&](const Creature& monster) {
            return monster.partOf &&
                   !contains(new_.monsters[ids_[monster.kind]].traits, TraitWord::Segmented);
        });
        const SpecialRoomId use = level.shop ? (*level.map)[level.shop.room].use : SpecialRoomId{};
        if (went(old_.rooms, use, "each is now a plain room"))
            level.shop.room = {};
        std::erase_if(level.patches, [&](const Patch& patch) {
            return !ids_[patch.terrain] || !new_.terrain[ids_[patch.under]].walkable;
        });
        for (Breach& breach : level.escort.breaches) {
            if (!ids_[breach.terrain])
                breach.terrain = old_.rules.rockTerrain;
        }
        for (Creature& monster : level.monsters)
            carryOver(monster);
        carryOver(level.items);
        std::erase_if(level.traps,
                      [&](const Trap& trap) { return went(old_.traps, trap.kind, "each is gone"); });
        std::erase_if(level.memory.edit().sightings, [&](Sighting each) { return !ids_.apply(each); });
        went(old_.levels, level.plan, "its level stays as it is, with no goal");
        if (level.goal != Goal::None)
            level.goal = new_.levels[ids_[level.plan]].goal;

        const Grid<TerrainId> before = level.map->terrain;
        bool reshaped = false;
        for (const TerrainId id : std::set(before.cells().begin(), before.cells().end())) {
            const Terrain& was = old_.terrain[id];
            const Terrain& now = new_.terrain[ids_[id]];
            const bool gone =
                !ids_[id] && went(old_.terrain, id, new_.terrain[standInFor(was)].name + " takes its place");
            reshaped = reshaped || gone || was.space != now.space || was.walkable != now.walkable;
        }
        if (reshaped)
            reshaped_.emplace(level.depth, before);
    }

    /// A secret way is left open, since it may be the only one.
    TerrainId standInFor(const Terrain& gone) const {
        if (const TerrainId found = ids_[gone.hides])
            return found;
        if (gone.space == Space::Doorway && (gone.opens || old_.terrain[gone.hides].opens || gone.closes) &&
            new_.terrain[new_.rules.doorTerrain].walkable)
            return new_.rules.doorTerrain;
        return isPassable(old_, gone) || old_.terrain[gone.hides].walkable ? new_.rules.floorTerrain
                                                                           : new_.rules.rockTerrain;
    }

    void settleLore() {
        Lore& lore = state_.lore.edit();
        std::erase_if(lore.items, [](const ItemLore& each) { return !each.kind; });
        std::erase_if(lore.monsters, [](const MonsterLore& each) { return !each.kind; });
        std::erase(lore.spells, SpellId{});
        std::erase_if(lore.gates, [](const GateLore& each) { return !each.gate; });
        std::ranges::sort(lore.items, {}, &ItemLore::kind);
        std::ranges::sort(lore.monsters, {}, &MonsterLore::kind);

        std::set<std::pair<ClassId, std::string>> used;
        const Lore dealt = dealAppearances(new_, state_.seed);
        const auto hasOwnLook = [&](ItemKindId kind) { return !new_.items[kind].look.empty(); };
        for (ItemLore& each : lore.items) {
            const ClassId itemClass = new_.items[each.kind].itemClass;
            if (new_.appearances[each.appearance].itemClass == itemClass)
                used.emplace(itemClass, each.look);
            else if (!hasOwnLook(each.kind))
                each = {.kind = each.kind, .known = each.known, .made = each.made, .held = each.held};
        }
        for (const ItemLore& needy : dealt.items) {
            const ClassId itemClass = new_.items[needy.kind].itemClass;
            const auto takeIfFree = [&](const ItemLore& each) {
                return new_.items[each.kind].itemClass == itemClass && !hasOwnLook(each.kind) &&
                       used.emplace(itemClass, each.look).second;
            };
            if (hasOwnLook(needy.kind)) {
                ItemLore& own = lore.edit(needy.kind);
                own.appearance = needy.appearance;
                own.look = needy.look;
                own.singly = needy.singly;
                continue;
            }
            if (lore.of(needy.kind).appearance)
                continue;
            if (const auto look = std::ranges::find_if(dealt.items, takeIfFree); look != dealt.items.end()) {
                ItemLore& own = lore.edit(needy.kind);
                own = {own.kind, look->appearance, look->look, look->lookWorth, own.known, {}, own.made};
            }
        }
    }

    void settleHero() {
        Creature& hero = state_.hero;
        if (!hero.role)
            hero.role = new_.heroes.row(0).id;
        if (!hero.race && !new_.races.empty())
            hero.race = new_.races.row(0).id;
        if (new_.rules.armorCounts != old_.rules.armorCounts)
            hero.armor = new_.heroes[hero.role].armor;
        if (!new_.rules.livesAtZero && state_.status == Status::Playing)
            hero.hp = std::max(hero.hp, 1);
        hero.maxHp = std::max(hero.maxHp, hero.hp);
        settle(hero);
        hero.mana = std::min(hero.mana, mostManaOf(new_, hero));
    }

    void settle(Creature& creature) {
        for (Item& item : creature.items) {
            if (item.slot && !takes(new_, new_.slots[item.slot], item.kind))
                item.slot = {};
        }
        for (StatValue& each : creature.stats) {
            const Stat& stat = new_.stats[each.stat];
            each = {each.stat, std::clamp(each.value, stat.lowest, stat.highest),
                    std::clamp(each.best, stat.lowest, stat.highest)};
        }
        const std::vector<Creature>& monsters = state_.level->monsters;
        if (creature.heldBy != state_.hero.id &&
            std::ranges::count(monsters, creature.heldBy, &Creature::id) == 0)
            creature.heldBy = {};
        refresh(new_, creature);
    }

    void settle(Level& level) {
        for (Creature& monster : level.monsters)
            settle(monster);
        const auto before = reshaped_.find(level.depth);
        if (before != reshaped_.end())
            reshape(level.map.edit(), before->second);
        findFootings(level);
        if (before != reshaped_.end()) {
            const Shop& shop = level.shop;
            if (shop.room)
                level.shop.room = terrainAt(new_, *level.map, shop.post).walkable
                                      ? level.map->regionAt[shop.post]
                                      : RegionId{};
        }
        if (!new_.rules.itemsPile)
            spreadPiles(level);
    }

    void reshape(Map& map, const Grid<TerrainId>& before) const {
        map.terrain.bounds().forEach([&](Point cell) {
            if (!map.terrain[cell] && before[cell])
                map.terrain[cell] = standInFor(old_.terrain[before[cell]]);
        });
        const Map old = map;
        map = {.terrain = old.terrain,
               .regionAt = Grid<RegionId>(old.terrain.width(), old.terrain.height()),
               .maze = old.maze};
        findRegions(new_, map);
        map.terrain.bounds().forEach([&](Point cell) {
            const Region* const room = old.roomAt(cell);
            if (room == nullptr || map.roomAt(cell) == nullptr)
                return;
            Region& now = map.regions[map.regionAt[cell].value - 1];
            std::tie(now.lit, now.use, now.wares, now.entered, now.sealed) =
                std::tie(room->lit, room->use, room->wares, room->entered, room->sealed);
        });
    }

    /// The oldest of a pile stays, and the rest go to the nearest bare ground.
    void spreadPiles(Level& level) {
        const Rect bounds = level.map->terrain.bounds();
        Grid<std::uint8_t> taken(bounds.width(), bounds.height());
        std::vector<Item> loose;
        for (Item& item : std::exchange(level.items, {}))
            (std::exchange(taken[item.at], 1) == 0 ? level.items : loose).push_back(std::move(item));
        for (Item& item : loose) {
            const std::optional<Point> cell = nearestCell(bounds, item.at, [&](Point each) {
                const Terrain& terrain = terrainAt(new_, *level.map, each);
                return taken[each] == 0 && terrain.walkable && terrain.holdsItems;
            });
            note(cell ? "Items do not pile in the new pack, so each pile is spread out."
                      : "What there is no bare ground for is gone.");
            if (cell) {
                taken[*cell] = 1;
                level.items.emplace_back(std::move(item)).at = *cell;
            }
        }
    }

    /// Whatever is now inside something solid goes, but for the hero, who steps aside.
    void findFootings(Level& level) {
        const auto walkable = [&](Point cell) { return terrainAt(new_, *level.map, cell).walkable; };
        const auto buried = [&](const auto& thing) { return !walkable(thing.at); };
        const auto entombed = [&](const Creature& each) {
            return !canStand(new_, each, terrainAt(new_, *level.map, each.at));
        };
        if (std::erase_if(level.monsters, entombed) + std::erase_if(level.items, buried) +
                std::erase_if(level.traps, buried) + std::erase_if(level.gates, buried) >
            0)
            note("What stood on terrain that is now solid is gone.");
        const bool current = level.depth == state_.level->depth;
        Point& stand = current ? state_.hero.at : level.leftAt;
        if (current && !entombed(state_.hero))
            return settle(state_.hero);
        const std::optional<Point> cell = nearestCell(level.map->terrain.bounds(), stand, [&](Point each) {
            return walkable(each) && level.monsterAt(each) == nullptr;
        });
        if (!cell)
            fail("Under that pack the hero would have nowhere to stand {}.",
                 inPlace(old_, state_.seed, level.depth));
        stand = *cell;
        if (current)
            settle(state_.hero);
    }

    const Pack& old_;
    const Pack& new_;
    Renumbering ids_;
    GameState state_;
    std::map<int, Grid<TerrainId>> reshaped_; ///< By depth: the old terrain of levels whose rooms may differ.
    std::vector<std::string> notes_;
};

} // namespace

Repacked repack(const Game& game, std::shared_ptr<const Pack> pack) {
    Repacker repacker(game, *pack);
    GameState state = repacker.run();
    if (const std::string broken = brokenInvariant(*pack, state); !broken.empty())
        fail("The game cannot go on under that pack: {}.", broken);
    return {Game(std::move(pack), std::move(state)), repacker.notes()};
}

} // namespace yendor
