#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<ActionRules>() {
    static constexpr auto columns = describe<ActionRules>(
        field<&Rules::phases>("phases").section("The turn").help("The order of a turn."),
        field<&Rules::actionCost>("action_cost")
            .range(1, 1000)
            .help("The speed that gives one action a turn."),
        field<&Rules::freeActionsTickWanderers>("free_actions_tick_wanderers")
            .help("Whether a free action also advances the wanderers' clock."),
        field<&Rules::choresTakeTime>("chores_take_time")
            .help("Whether nicknaming, the options and the version cost a turn."),
        field<&Rules::longestHelplessness>("longest_helplessness")
            .range(1, 10'000)
            .help("After so many helpless turns in a row, the hero shakes it off."),
        field<&Rules::oneAttackATurn>("one_attack_a_turn")
            .help("Whether a fast monster's spare actions can only be steps."),
        field<&Rules::diagonals>("diagonals").help("Which diagonal steps and blows are barred."),
        field<&Rules::prayerTurns>("prayer_turns").range(1, 1000).help("The turns that praying takes."),
        field<&Rules::heroHitsMonster>("hero_hits_monster")
            .section("Combat")
            .help("When the hero's blow or missile hits."),
        field<&Rules::monsterHitsHero>("monster_hits_hero").help("When a monster's blow hits the hero."),
        field<&Rules::monsterHitsMonster>("monster_hits_monster").help("When a monster's blow hits another."),
        field<&Rules::idleDefenderBonus>("idle_defender_bonus")
            .range(-limit::modifier, limit::modifier)
            .help("Added to hit a defender who is not marked active."),
        field<&Rules::heroStartsActive>("hero_starts_active")
            .help("If not, the hero is marked active only by coming out of helplessness."),
        field<&Rules::armorCounts>("armor_counts")
            .help("Whether better armour has a lower or a higher number."),
        field<&Rules::armorShownFrom>("armor_shown_from")
            .range(-limit::modifier, limit::modifier)
            .help("The status line shows this less the armour. 0 shows the armour itself."),
        field<&Rules::worstArmor>("worst_armor")
            .range(-limit::modifier, limit::modifier)
            .help("Rust stops here."),
        field<&Rules::protectionStacks>("protection_stacks")
            .help("Whether every item of protection counts, or only the one in the first slot."),
        field<&Rules::blowEffects>("blow_effects")
            .help("Whether the blows' effects follow once when any blow hits, each its own, or once when the "
                  "first hits."),
        field<&Rules::boltTurning>("bolt_turning").help("When a bolt changes whom it threatens."),
        field<&Rules::boltsReachHeroInDoorway>("bolts_reach_hero_in_doorway")
            .help("Whether a doorway with the hero in it lets a bolt in."),
        field<&Rules::raysPassDisguises>("rays_pass_disguises")
            .help("Whether a ray passes through a disguised monster."),
        field<&Rules::cancellingStopsGaze>("cancelling_stops_gaze")
            .help("Whether cancellation takes away a gaze too."),
        field<&Rules::confusedStepChance>("confused_step_chance")
            .range(0, 1)
            .help("The chance that a confused creature steps at random."),
        field<&Rules::confusedAimChance>("confused_aim_chance")
            .range(0, 1)
            .help("The chance that it throws or zaps at random."),
        field<&Rules::dazedDefenderBonus>("dazed_defender_bonus")
            .range(-limit::modifier, limit::modifier)
            .help("Added for a monster to hit a defender who is confused, asleep or helpless."),
        field<&Rules::sleeperBonus>("sleeper_bonus")
            .range(-limit::modifier, limit::modifier)
            .help("Added for the hero to hit a sleeping monster."),
        field<&Rules::helplessBonus>("helpless_bonus")
            .range(-limit::modifier, limit::modifier)
            .help("The same for a helpless one."),
        field<&Rules::fleeingBonus>("fleeing_bonus")
            .range(-limit::modifier, limit::modifier)
            .help("The same for one that is afraid."),
        field<&Rules::unseenPenalty>("unseen_penalty")
            .range(-limit::modifier, limit::modifier)
            .help("Taken from a monster's roll if it cannot see the hero."),
        field<&Rules::snaredHeroPenalty>("snared_hero_penalty")
            .range(-limit::modifier, limit::modifier)
            .help("Taken from the hero's roll while snared."),
        field<&Rules::snaredMonsterPenalty>("snared_monster_penalty")
            .range(-limit::modifier, limit::modifier)
            .help("The same for a monster."),
        field<&Rules::luckStat>("luck_stat")
            .help("A stat that adds to the hero's roll in melee, and helps with wishes and drowning."),
        field<&Rules::armorAdds>("armor_adds")
            .help(
                "Whether each worn piece improves armour by its own number, which protection shows in too."),
        field<&Rules::negativeArmorAbsorbs>("negative_armor_absorbs")
            .help("Whether the hero's armour of -k counts as a random 0 to 1-k against a blow, and takes k "
                  "from "
                  "its damage."),
        field<&Rules::heroLeastDamage>("hero_least_damage")
            .range(0, limit::modifier)
            .help("The least that a hit by the hero does."),
        field<&Rules::plusAddsDamage>("plus_adds_damage")
            .help(
                "Whether a weapon's one plus adds to damage as well as to hit. If so, a launcher's adds only "
                "to the aim, and rings help bare hands too."),
        field<&Rules::improvisedWeight>("improvised_weight")
            .range(0, limit::modifier)
            .help("An item with no damage strikes with a die of its weight over this, from 1 to 6. 0 for no "
                  "damage."),
        field<&Rules::brawlsAreSimple>("brawls_are_simple")
            .help("Whether a monster strikes another with its first blow alone, and no effects but those of "
                  "touch."),
        field<&Rules::strikeBackChance>("strike_back_chance")
            .range(0, 1)
            .help("The chance that a monster hit by another strikes back at once."),
        field<&Rules::gripsAreSingle>("grips_are_single")
            .help("Whether a grip is one monster's own, lets its victim fight anyone, and bars the stairs."),
        field<&Rules::throwRange>("throw_range")
            .range(0, longestMapSide)
            .help("How far a thrown item flies. 0 for no limit."),
        field<&Rules::missilesPassDoorways>("missiles_pass_doorways")
            .help("Whether a missile flies on through a doorway."),
        field<&Rules::missilesSurviveHits>("missiles_survive_hits")
            .help("Whether a thrown item that hits is destroyed only by its own chance of breaking."),
        field<&Rules::splashAim>("splash_aim")
            .range(0, 1)
            .help("The chance, for each of the hero's levels, that a thrown item that shatters hits."),
        field<&Rules::splashChance>("splash_chance")
            .range(0, 1)
            .help("The chance that it then has its effect."),
        field<&Rules::catchSave>("catch_save")
            .help("What the hero must make to catch a missile that returns."),
        field<&Rules::ricochetCost>("ricochet_cost")
            .range(0, 1000)
            .help("The range that a ricochet loses with each hit."),
        field<&Rules::experienceLevels>("experience_levels")
            .section("Growth and healing")
            .range(1, largestNumber)
            .help("The experience needed for level 2, 3 and so on."),
        field<&Rules::levelHitPoints>("level_hit_points")
            .range(0, limit::amount)
            .help("Gained with each level."),
        field<&Rules::healingInterval>("healing_interval")
            .range(0, limit::modifier)
            .help("Quiet turns for one hit point, before the next rule."),
        field<&Rules::healingIntervalPerLevel>("healing_interval_per_level")
            .range(0, limit::modifier)
            .help("Taken from that for each level."),
        field<&Rules::fastHealingLevel>("fast_healing_level")
            .range(1, limit::level)
            .help("From this level the next two rules apply instead."),
        field<&Rules::fastHealingInterval>("fast_healing_interval")
            .range(1, limit::modifier)
            .help("Quiet turns between gains."),
        field<&Rules::fastHealingPerLevel>("fast_healing_per_level")
            .range(0, limit::modifier)
            .help("A gain is from 1 to 1 plus this for each level beyond that one."),
        field<&Rules::levelRerollBelow>("level_reroll_below")
            .range(0, limit::modifier)
            .help("Hit points for a level won by experience are rolled once more if they are below this."),
        field<&Rules::fightingStopsHealing>("fighting_stops_healing")
            .help("Whether a blow starts the count of quiet turns again."),
        field<&Rules::monsterHealingInterval>("monster_healing_interval")
            .range(0, limit::modifier)
            .help("Turns in which any monster regains a hit point, on a kept level too. 0 for never."),
        field<&Rules::stomachSize>("stomach_size")
            .section("Hunger")
            .range(1, limit::amount)
            .help("The most that the food counter holds."),
        field<&Rules::hungryBelow>("hungry_below")
            .range(0, limit::amount)
            .help("The hero is hungry below this."),
        field<&Rules::weakBelow>("weak_below").range(0, limit::amount).help("The hero is weak below this."),
        field<&Rules::whenStarving>("when_starving")
            .help("What happens on each conscious turn with the counter at 0 or less."),
        field<&Rules::starvesAt>("starves_at")
            .range(-limit::amount, 0)
            .help("The hero dies when the counter reaches this. 0 for never."),
        field<&Rules::starvesPerLevel>("starves_per_level")
            .range(0, limit::modifier)
            .help("That mark is lower by this for each of the hero's levels."),
        field<&Rules::satiatedAbove>("satiated_above")
            .range(0, limit::amount)
            .help("The hero is satiated above this. 0 for never."),
        field<&Rules::chokesAt>("chokes_at")
            .range(0, limit::amount)
            .help("Starting a meal with this much food or more kills. 0 for never."),
        field<&Rules::slowMealsAbove>("slow_meals_above")
            .range(0, limit::amount)
            .help("Above this, a meal of more than two turns takes two more, unless it is a corpse. 0 for "
                  "never."),
        field<&Rules::attackFood>("attack_food")
            .range(0, limit::modifier)
            .help("The food that an attack in melee costs."),
        field<&Rules::weakCondition>("weak_condition").help("A condition that the hero has while weak."),
        field<&Rules::faintCondition>("faint_condition")
            .help("What a starving hero falls into: at once, then more often and for longer as the counter "
                  "sinks."),
        field<&Rules::faintTurns>("faint_turns").range(1, 1000).help("The shortest such faint."),
        field<&Rules::spoilChance>("spoil_chance")
            .range(0, 1)
            .help("The chance that food is spoilt, and gives a quarter of its nutrition."),
        field<&Rules::whenSpoilt>("when_spoilt").help("What else spoilt food does."),
        field<&Rules::leastOpening>("least_opening")
            .range(1, 1000)
            .help("The fewest turns to open a sealed item by hand."),
        field<&Rules::longestOpening>("longest_opening")
            .range(1, 1000)
            .help("The hero gives up after so many."),
        field<&Rules::carryingStat>("carrying_stat")
            .section("Weight")
            .help("What the hero's capacity depends on. With none, nothing weighs anything."),
        field<&Rules::capacityPerPoint>("capacity_per_point")
            .range(0, limit::modifier)
            .help("Capacity for each point of that, and each level."),
        field<&Rules::percentilePoints>("percentile_points")
            .range(0, limit::modifier)
            .help("What that stat counts as above its percentile point."),
        field<&Rules::mostCapacity>("most_capacity")
            .range(0, limit::amount)
            .help("Capacity stops here, and is this while levitating."),
        field<&Rules::goldPerWeight>("gold_per_weight")
            .range(1, limit::amount)
            .help("The gold that weighs 1."),
        field<&Rules::stairsNeedSpare>("stairs_need_spare")
            .range(0, limit::modifier)
            .help("With less capacity to spare, the hero cannot climb, and tumbles going down."),
        field<&Rules::tumbleDamage>("tumble_damage").range(0, limit::amount).help("What a tumble costs."),
        field<&Rules::nimbleSpare>("nimble_spare")
            .range(0, limit::modifier)
            .help(
                "With less capacity to spare, the hero cannot squeeze between corners, and hits less often."),
        field<&Rules::loadPerPenalty>("load_per_penalty")
            .range(1, limit::modifier)
            .help("The hero loses 1 to hit for each such weight short of the nimble spare."),
        field<&Rules::corpseItem>("corpse_item")
            .section("Corpses")
            .help("The item that corpses are made of. With none, nothing leaves one."),
        field<&Rules::foodPerWeight>("food_per_weight")
            .range(1, limit::modifier)
            .help("A corpse weighs its nutrition over this."),
        field<&Rules::foodPerTurn>("food_per_turn")
            .range(1, limit::modifier)
            .help("Eating it takes its nutrition over this in extra turns, and at least one."),
        field<&Rules::taintedAfter>("tainted_after")
            .range(0, limit::amount)
            .help("The age past which a corpse is tainted, rolled as it is eaten. Empty for never."),
        field<&Rules::whenTainted>("when_tainted").help("What a tainted one does."),
        field<&Rules::corpsesLast>("corpses_last")
            .range(0, limit::amount)
            .help("The turns after which a corpse is gone. 0 for ever."));
    return columns;
}

} // namespace yendor
