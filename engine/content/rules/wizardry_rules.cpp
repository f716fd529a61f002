#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<WizardryRules>() {
    static constexpr auto columns = describe<WizardryRules>(
        field<&Rules::onTheft>("on_theft")
            .section("Wits and mischief")
            .help("What happens to a hero who robs a shop."),
        field<&Rules::allFindRoutes>("all_find_routes")
            .help("Whether every monster finds its way on a map that is not a plain grid of rooms, and not "
                  "only "
                  "the intelligent."),
        field<&Rules::retreatShare>("retreat_share")
            .range(0, 1)
            .help("A monster with the wit to do so breaks off a fight at this share of its hit points."),
        field<&Rules::lairMending>("lair_mending")
            .range(0, 1)
            .help("The share of its hit points that a monster regains with each action in its lair."),
        field<&Rules::itemUseChance>("item_use_chance")
            .range(0, 1)
            .help("The chance that an intelligent monster zaps a wand, on each action that it could."),
        field<&Rules::wandMastery>("wand_mastery")
            .range(0, limit::amount)
            .help("It can work a wand that does up to so much harm, on average, for each of its levels."),
        field<&Rules::tollLasts>("toll_lasts")
            .range(1, limit::amount)
            .help("The turns for which a toll is good."),
        field<&Rules::retinueShare>("retinue_share")
            .range(0, 10)
            .help("How many of each kind that accompanies a swarm come with it, as a share of its number."),
        field<&Rules::wildcardReach>("wildcard_reach")
            .range(0, limit::level)
            .help("A wildcard borrows the attacks of a kind within so many levels of its own."),
        field<&Rules::wildcardTraits>("wildcard_traits").help("The traits that a wildcard draws from."),
        field<&Rules::wildcardDraws>("wildcard_draws").range(0, 32).help("How many of those it draws."),
        field<&Rules::wildcardChange>("wildcard_change")
            .range(0, 1)
            .help("The chance that it spends an action in sight of the hero on drawing everything afresh."),
        field<&Rules::letterItem>("letter_item").help("What a letter is."),
        field<&Rules::letters>("letters").lines().help(
            "What letters say, one to a line. None comes twice until all have been read. <gp> becomes the "
            "hero's name."),
        field<&Rules::statueItem>("statue_item")
            .section("Harm and its undoing")
            .help("What a petrified monster becomes."),
        field<&Rules::meatItem>("meat_item").help("What softened rock becomes."),
        field<&Rules::blinkRange>("blink_range")
            .range(1, 20)
            .help("How far one that blinks can go, in cells."),
        field<&Rules::slamDamage>("slam_damage")
            .range(0, limit::amount)
            .help("What it costs to be blown against a wall."),
        field<&Rules::gustChance>("gust_chance")
            .range(0, 1)
            .help("The chance that one who is buffeted goes anywhere, and not to the nearest wall."),
        field<&Rules::eatenBelow>("eaten_below")
            .range(-limit::modifier, limit::modifier)
            .help("Metal that is eaten down past this plus is gone."),
        field<&Rules::absorbedMana>("absorbed_mana")
            .range(1, limit::modifier)
            .help("What an absorbed power is worth, unless it is a spell that costs mana."),
        field<&Rules::imageTurns>("image_turns")
            .range(1, limit::amount)
            .help("One mirror image fades in so many turns."),
        field<&Rules::mostPatches>("most_patches")
            .range(0, 10'000)
            .help("No new patch of terrain is laid on a level that has so many."),
        field<&Rules::studyTurns>("study_turns")
            .section("Study and mana")
            .range(0, 1000)
            .help(
                "The turns that it takes to learn a spell from a known scroll. 0 if none can be learned so."),
        field<&Rules::manaPool>("mana_pool")
            .range(0, limit::modifier)
            .help("The mana that every hero has, whatever its role and stats."),
        field<&Rules::manaPerLevel>("mana_per_level")
            .range(0, 1000)
            .help("So much more comes with each level."),
        field<&Rules::manaShare>("mana_share")
            .range(0, 1)
            .help("A share of the hero's greatest mana that comes back each turn, however hit points do."),
        field<&Rules::scryRadius>("scry_radius")
            .range(0, 100)
            .help("How many cells round the chosen place scrying shows."),
        field<&Rules::wizardLockTerrain>("wizard_lock_terrain")
            .help("What a door becomes when magic locks it."),
        field<&Rules::fadeTurns>("fade_turns")
            .section("Memory and crafts")
            .range(0, limit::amount)
            .help(
                "The turns after which a cell that has not been seen again is forgotten, but for stairs and "
                "gates. 0 for never."),
        field<&Rules::blankItem>("blank_item")
            .help("What is written on, and what erasing or soaking leaves."),
        field<&Rules::mapItem>("map_item")
            .help(
                "What a level's map is copied onto. Carried on that level, it keeps what it shows in mind."),
        field<&Rules::writtenClass>("written_class").help("The class whose known kinds can be written."),
        field<&Rules::inkItem>("ink_item").help("If set, writing takes charges from such items."),
        field<&Rules::mapInk>("map_ink").range(0, limit::modifier).help("The ink for a map."),
        field<&Rules::scrollInk>("scroll_ink")
            .range(0, limit::modifier)
            .help("The ink for a kind of average chance. A rarer one takes more in proportion, up to four "
                  "times "
                  "this."),
        field<&Rules::artifactNames>("artifact_names")
            .lines()
            .help("What artifacts are named, one to a line."),
        field<&Rules::artifactTraits>("artifact_traits")
            .help("An artifact gives one of these to whoever has it in use."),
        field<&Rules::gatherCount>("gather_count")
            .section("The chase")
            .range(1, 1000)
            .help("Pursuers above the hero wait at their level's up stairs until there are so many, and then "
                  "come down together."),
        field<&Rules::floodInterval>("flood_interval")
            .range(1, limit::modifier)
            .help("At most one pursuer from below comes onto the hero's level in so many turns."),
        field<&Rules::recruitChance>("recruit_chance")
            .range(0, 1)
            .help("The chance each turn of a chase that a new monster joins it, on some level that the hero "
                  "has "
                  "left."),
        field<&Rules::mostPursuers>("most_pursuers")
            .range(1, 10'000)
            .help("No new monster joins a chase that has so many."),
        field<&Rules::reformDebt>("reform_debt")
            .range(0, limit::amount)
            .help("One that re-forms vanishes at least so many hit points short of coming back."),
        field<&Rules::reformGrowth>("reform_growth")
            .range(0, 10)
            .help("Each time, it gains this share of its hit points."),
        field<&Rules::reformLevels>("reform_levels")
            .range(0, limit::level)
            .help("It gains so many levels too."),
        field<&Rules::chaseWords>("chase_words").lines().help("What the hero is told when a chase begins."));
    return columns;
}

} // namespace yendor
