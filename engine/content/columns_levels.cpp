// The columns of drawn levels and of the dungeon plan.
#include "engine/content/cells.h"
#include "engine/content/columns.h"
#include "engine/content/level_map.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<LevelPlan>() {
    static constexpr auto columns = describe<LevelPlan>(
        field<&LevelPlan::name>("name").help("What the dungeon plan, the start page and --level call it."),
        field<&LevelPlan::depth>("depth")
            .range(1, deepestDepth)
            .help("The depth that it counts as when a game starts on it."),
        field<&LevelPlan::map>("map").lines().vettedBy(vetMap).help("Rows of terrain symbols."),
        field<&LevelPlan::start>("start").help(
            "Where the hero arrives, as column,row from 0,0. With none, anywhere."),
        field<&LevelPlan::dark>("dark").help("A cell in each room that is dark."),
        field<&LevelPlan::things>("things").help("The monsters, items and traps on it."),
        field<&LevelPlan::role>("role").help("What it is for."),
        field<&LevelPlan::wanderers>("wanderers").help("Whether wandering monsters come to it."),
        field<&LevelPlan::goal>("goal").section("Goal").help(
            "What ends the level. That wins a game that began on it, and otherwise leads to the next depth."),
        field<&LevelPlan::goalTurns>("goal_turns").range(1, limit::amount).help("How long to survive."),
        field<&LevelPlan::goalPlaces>("goal_places").help("The cells to reach. Any one will do."),
        field<&LevelPlan::briefing>("briefing")
            .lines()
            .help("What the player is told on arriving. {search} or any other action in braces becomes its "
                  "key."),
        field<&LevelPlan::hero>("hero")
            .section("Scenario")
            .help("Who plays a game that begins on it. With none, the pack's first hero."),
        field<&LevelPlan::heroLevel>("hero_level")
            .zeroIs("its own")
            .range(0, limit::level)
            .help("That hero's level. 0 for the hero's own."),
        field<&LevelPlan::heroHitPoints>("hero_hit_points")
            .zeroIs("rolled")
            .range(0, limit::amount)
            .help("That hero's hit points. 0 rolls them."),
        field<&LevelPlan::heroExperience>("hero_experience")
            .zeroIs("for its level")
            .range(0, limit::amount)
            .help("That hero's experience. 0 for the least that the level needs."),
        field<&LevelPlan::heroStats>("hero_stats").help("Stats that replace that hero's own."),
        field<&LevelPlan::kit>("kit").help("What that hero carries. With none, the hero's own kit."),
        field<&LevelPlan::vaultChance>("vault_chance")
            .section("Vault")
            .range(0, 1)
            .help("The chance that a generated level holds this vault."),
        field<&LevelPlan::vaultDepths>("vault_depths").help("The depths at which it can."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Stretch>() {
    static constexpr auto columns = describe<Stretch>(
        field<&Stretch::name>("name").help("What this part of the dungeon is called."),
        field<&Stretch::depths>("depths").help(
            "The depths that it covers. Where two overlap, the first counts."),
        field<&Stretch::levels>("levels").help(
            "The drawn levels, of which each depth gets one at random. With none, it is generated."));
    return columns;
}

template <>
std::span<const Column> columnsOf<SpecialRoom>() {
    static constexpr auto columns = describe<SpecialRoom>(
        field<&SpecialRoom::name>("name").help("What it is called."),
        field<&SpecialRoom::depths>("depths").help("Where it can be built."),
        field<&SpecialRoom::chance>("chance").range(0, 1).help("The chance that a level has one."),
        field<&SpecialRoom::overDepth>("over_depth")
            .range(0, limit::modifier)
            .help("If set, the chance is this over the depth instead."),
        field<&SpecialRoom::mostRooms>("most_rooms")
            .range(1, 100)
            .help("How many of a level's rooms it can take."),
        field<&SpecialRoom::keeper>("keeper").help(
            "Makes it a shop, kept by this monster. The classes' shop fields say what it sells."),
        field<&SpecialRoom::crowd>("crowd").range(0, 1).help(
            "The share of its cells that hold a sleeping monster."),
        field<&SpecialRoom::crowdPerDepth>("crowd_per_depth")
            .range(0, 1)
            .help("Added to that for each depth."),
        field<&SpecialRoom::dwellers>("dwellers")
            .help("Who they are. With none listed, any monster for the depth."),
        field<&SpecialRoom::dwellerShares>("dweller_shares")
            .range(0, limit::weight)
            .help("Their weights, in the same order. Any that is left out is 1."),
        field<&SpecialRoom::rareDwellers>("rare_dwellers").help("Who can take a dweller's place deep down."),
        field<&SpecialRoom::rareShares>("rare_shares")
            .range(0, 100)
            .help("The percentage of places that each rare dweller takes."),
        field<&SpecialRoom::rareBeyond>("rare_beyond")
            .range(0, deepestDepth)
            .help("For each rare dweller, what a draw below the depth must be more than."),
        field<&SpecialRoom::goldPerDepth>("gold_per_depth")
            .range(0, limit::modifier)
            .help("Gold to share out among its cells for each depth, more of it far from the door."),
        field<&SpecialRoom::treasure>("treasure").help("An item that lies about in it."),
        field<&SpecialRoom::treasureChance>("treasure_chance")
            .range(0, 1)
            .help("The share of its cells that hold one."),
        field<&SpecialRoom::remains>("remains").help("Whose corpse it usually holds."),
        field<&SpecialRoom::flood>("flood").help(
            "Replaces every other cell of its floor. Its monsters are then placed on that alone."),
        field<&SpecialRoom::dark>("dark").help("Whether it is always dark."),
        field<&SpecialRoom::wakes>("wakes").range(0, 1).help(
            "The share of the level's monsters that wake when the hero first enters."),
        field<&SpecialRoom::greeting>("greeting").help("What the hero is told then."),
        field<&SpecialRoom::ground>("ground").help("What its floor is, if not the usual."),
        field<&SpecialRoom::fixture>("fixture").help(
            "What stands in rows in it, such as tombs. It then needs a floor of 5 x 3."),
        field<&SpecialRoom::master>("master").help("A monster that always sleeps in the middle of it."),
        field<&SpecialRoom::holds>("holds").help(
            "An item with placed_on. The room is built only on that item's depth, and has it in the middle."),
        field<&SpecialRoom::items>("items").range(0, 1000).help("The random items that lie in it."),
        field<&SpecialRoom::itemClass>("item_class").help("Their class. With none, any."));
    return columns;
}

} // namespace yendor
