#pragma once

#include "engine/content/creature_rows.h"
#include "engine/content/level_rows.h"
#include "engine/content/realm_rows.h"
#include "engine/content/rows.h"
#include "engine/content/rules.h"
#include "engine/content/table.h"
#include "engine/content/town_rows.h"

namespace yendor {

/// One game, as data. Games share it and never change it.
struct Pack {
    About about;
    Rules rules;
    Table<Terrain> terrain;
    Table<Stat> stats;
    Table<Bonus> bonuses;
    Table<SavingThrow> saves;
    Table<Element> elements;
    Table<Verb> verbs;
    Table<Condition> conditions;
    Table<ItemClass> classes;
    Table<Slot> slots;
    Table<Appearance> appearances;
    Table<ItemKind> items;
    Table<Monster> monsters;
    Table<TrapKind> traps;
    Table<Hero> heroes;
    Table<Binding> keys;
    Table<LevelPlan> levels;
    Table<Stretch> plan;
    Table<Recipe> recipes;
    Table<SpecialRoom> rooms;
    Table<Race> races;
    Table<Spell> spells;
    Table<BlowKind> blows;
    Table<Kindred> kindreds;
    Table<Building> buildings;
    Table<Realm> realms;
    Table<Gate> gates;

    const ItemClass& classOf(ItemKindId kind) const { return classes[items[kind].itemClass]; }
    /// The shares of pluses and curses among new items of a kind.
    const std::vector<Quality>& qualityOf(ItemKindId kind) const {
        return items[kind].quality.empty() ? classOf(kind).quality : items[kind].quality;
    }
    bool operator==(const Pack&) const = default;
};

} // namespace yendor
