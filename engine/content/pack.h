#pragma once

#include "engine/content/creature_rows.h"
#include "engine/content/level_rows.h"
#include "engine/content/realm_rows.h"
#include "engine/content/rows.h"
#include "engine/content/rules.h"
#include "engine/content/table.h"
#include "engine/content/town_rows.h"

namespace yendor {

/// All that makes one roguelike differ from another, as data: its rules, monsters, items, levels and keys.
///
/// It is a plain value, and cheap to copy, since copies share each row until one of them changes it. Games
/// hold it through a `std::shared_ptr<const Pack>` and never change it, so any number of threads can read
/// one.
///
/// A row refers to another by its typed id: `pack.classes[pack.items[kind].itemClass]`. An id that names
/// nothing gives a blank row. docs/reference.md says what every field means.
struct Pack {
    About about; ///< Its id, title, author and introduction.
    Rules rules;
    Table<Terrain> terrain;
    Table<Stat> stats;    ///< Strength and the like.
    Table<Bonus> bonuses; ///< What each range of a stat gives.
    Table<SavingThrow> saves;
    Table<Element> elements;       ///< Fire, cold and the like.
    Table<Verb> verbs;             ///< The words for blows.
    Table<Condition> conditions;   ///< Confusion, blindness and all else that wears off.
    Table<ItemClass> classes;      ///< Of item: potion, scroll, armour.
    Table<Slot> slots;             ///< Where items are worn or wielded.
    Table<Appearance> appearances; ///< The looks that are dealt to unknown items.
    Table<ItemKind> items;
    Table<Monster> monsters;
    Table<TrapKind> traps;
    Table<Hero> heroes;       ///< The roles that can be played.
    Table<Binding> keys;      ///< The classic keys.
    Table<LevelPlan> levels;  ///< Drawn levels, vaults and scenarios.
    Table<Stretch> plan;      ///< Which depths are drawn, and not generated.
    Table<Recipe> recipes;    ///< Lists of effects that several rows share.
    Table<SpecialRoom> rooms; ///< Shops, zoos and the like.
    Table<Race> races;
    Table<Spell> spells;
    Table<BlowKind> blows;     ///< Types of attack in melee.
    Table<Kindred> kindreds;   ///< Families of creature, such as the undead.
    Table<Building> buildings; ///< The town's.
    Table<Realm> realms;       ///< Places beyond the dungeon's last depth.
    Table<Gate> gates;         ///< The ways to and between those.

    const ItemClass& classOf(ItemKindId kind) const { return classes[items[kind].itemClass]; }
    /// The shares of pluses and curses among new items of a kind.
    const std::vector<Quality>& qualityOf(ItemKindId kind) const {
        return items[kind].quality.empty() ? classOf(kind).quality : items[kind].quality;
    }
    bool operator==(const Pack&) const = default;
};

} // namespace yendor
