#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<ProwessRules>() {
    static constexpr auto columns = describe<ProwessRules>(
        field<&Rules::speedScale>("speed_scale")
            .section("Pace and notice")
            .help("What a monster's speed counts."),
        field<&Rules::restHelps>("rest_helps")
            .help("Whether resting with no monster in sight doubles healing, holds monsters to one action a "
                  "turn, "
                  "lets sleepers lie and slows breeding."),
        field<&Rules::searchCondition>("search_condition")
            .help("What the hero has in search mode. With none, there is no such mode."),
        field<&Rules::digestion>("digestion").range(0, limit::modifier).help("The food that a turn uses."),
        field<&Rules::sight>("sight").help("What the hero can see."),
        field<&Rules::sightRange>("sight_range").range(1, 80).help("How far a line of sight reaches."),
        field<&Rules::stealthDie>("stealth_die")
            .range(1, limit::modifier)
            .help("A sleeper's count runs down on each action for which this die beats the hero's stealth."),
        field<&Rules::noise>("noise")
            .range(0, limit::amount)
            .help("It then falls by this over the distance."),
        field<&Rules::wandererDistance>("wanderer_distance")
            .range(0, longestMapSide)
            .help("A wanderer comes more than so many cells from the hero, where there is room."),
        field<&Rules::strayChance>("stray_chance")
            .range(0, 1)
            .help("The chance that any pursuer takes a random step."),
        field<&Rules::erraticChancesStack>("erratic_chances_stack")
            .help("Whether each erratic trait has a roll of its own, or only the greatest."),
        field<&Rules::confusionIsTotal>("confusion_is_total")
            .help("Whether a confused monster always steps at random."),
        field<&Rules::castRange>("cast_range")
            .range(1, 80)
            .help("A monster casts its spells only at a hero so near, and in a clear line."),
        field<&Rules::wardOdds>("ward_odds")
            .range(0, limit::amount)
            .help("A monster breaks an item that scares it if a die of this shows less than its level. 0 for "
                  "never."),
        field<&Rules::mostMonsters>("most_monsters")
            .section("Crowds and water")
            .range(1, 50'000)
            .help("Beyond this a level gains no more monsters."),
        field<&Rules::crowdsThin>("crowds_thin")
            .help("Whether a random monster that is out of sight is removed to make room instead."),
        field<&Rules::breedOdds>("breed_odds")
            .range(1, limit::modifier)
            .help(
                "A breeder has young with a chance of one in this times the monsters in its 3 by 3 block, if "
                "those are under 4."),
        field<&Rules::mostBirths>("most_births")
            .range(0, limit::amount)
            .help("Breeding stops while the births on a level exceed the deaths by more than this."),
        field<&Rules::wadingSpeed>("wading_speed")
            .range(0, 1)
            .help("The hero's speed in wet terrain, as a share. No less than a tenth counts."),
        field<&Rules::waterSight>("water_sight")
            .range(0, 80)
            .help("A monster in wet terrain that does not levitate shows only so near, and is heard from "
                  "twice as "
                  "far. 0 for no limit."),
        field<&Rules::strandingDamage>("stranding_damage")
            .range(0, limit::amount)
            .help("What the wrong element does each turn to one that drowns, cut to about a third for each "
                  "step "
                  "of its speed there."),
        field<&Rules::currentInterval>("current_interval")
            .range(1, limit::modifier)
            .help("The turns between a current's pulls."),
        field<&Rules::bonusesWidenDie>("bonuses_widen_die")
            .section("Prowess")
            .help("Whether level, skill and bonus add to the sides of the die to hit, and not to its roll."),
        field<&Rules::luckyHitChance>("lucky_hit_chance")
            .range(0, 1)
            .help("The chance that a miss hits after all."),
        field<&Rules::softeningArmor>("softening_armor")
            .range(1, limit::modifier)
            .help("The armour that would take all the damage off a blow that is softened."),
        field<&Rules::livesAtZero>("lives_at_zero")
            .help("Whether a creature dies only when its hit points go below 0."),
        field<&Rules::wieldingStat>("wielding_stat")
            .help("If set, a hero's weapon strikes several times a round: more for skill and bonuses, fewer "
                  "if it "
                  "is heavy for this stat."),
        field<&Rules::criticalOdds>("critical_odds")
            .range(0, limit::amount)
            .help("A hero's hit is critical if a die of this shows at most the weapon's weight, 6 times the "
                  "bonus "
                  "to hit, and training. 0 for never."),
        field<&Rules::criticalSteps>("critical_steps")
            .range(1, limit::amount)
            .help("Its grade is how many of these are beaten by a die of 300 and a die of the weight."),
        field<&Rules::criticalTimes>("critical_times")
            .range(0, limit::modifier)
            .help("By grade from 0: the damage and 5 more, times this, is added."),
        field<&Rules::resistedShare>("resisted_share")
            .range(0, 1)
            .help("The share of damage that gets past a resistance."),
        field<&Rules::breatherShare>("breather_share")
            .range(0, 1)
            .help("The share that gets through to a monster which can breathe that element."),
        field<&Rules::regenerationGain>("regeneration_gain")
            .range(0, limit::amount)
            .help("What a monster regains, where it regenerates on each action, up to the most that its dice "
                  "allow."),
        field<&Rules::spareSlot>("spare_slot")
            .help("Where a second weapon waits, to be exchanged with the one in hand."),
        field<&Rules::objectShare>("object_share")
            .range(0, 1)
            .help("The share of drops that are objects, for a monster that carries gold too."),
        field<&Rules::genocideIsLocal>("genocide_is_local")
            .help("Whether wiping out a kind only clears it from the level."),
        field<&Rules::healingShare>("healing_share")
            .section("Recovery and magic")
            .range(0, 1)
            .help(
                "If set, the share of the hero's greatest hit points and mana that comes back each turn, in "
                "place of the intervals."),
        field<&Rules::healingBase>("healing_base")
            .range(0, 1000)
            .help("The hit points that come back besides."),
        field<&Rules::manaBase>("mana_base").range(0, 1000).help("The mana that comes back besides."),
        field<&Rules::famishedBelow>("famished_below")
            .range(0, limit::amount)
            .help(
                "That share is halved for a weak hero, cut to a sixth below this, and nothing with no food."),
        field<&Rules::experienceByLevel>("experience_by_level")
            .help("Whether a kill's experience is multiplied by the monster's level and a tenth, over the "
                  "hero's."),
        field<&Rules::surplusIsHalved>("surplus_is_halved")
            .help("Whether a new level halves any experience beyond the one after it."),
        field<&Rules::castingSteps>("casting_steps")
            .range(-limit::modifier, limit::modifier)
            .help("A stat's casting bonus is how many of these it reaches."),
        field<&Rules::manaHalves>("mana_halves")
            .range(0, limit::modifier)
            .help("By casting bonus from 0: the halves of a point of mana for each level."),
        field<&Rules::saveStat>("save_stat")
            .help("Five times its casting bonus helps the saving throws that aptitude helps."),
        field<&Rules::overcastCondition>("overcast_condition")
            .help("What a hero gets for casting without the mana, for a die of 5 times the shortfall. With "
                  "none, "
                  "it cannot be done."),
        field<&Rules::whenOvercast>("when_overcast").help("What else that does."),
        field<&Rules::firstReputation>("first_reputation")
            .section("Reputation and glory")
            .range(-limit::modifier, limit::modifier)
            .help("The hero's reputation at the start."),
        field<&Rules::wrathAt>("wrath_at")
            .range(0, limit::amount)
            .help("A hero dies who kills a good creature and is left this far below 0 in reputation. 0 for "
                  "never."),
        field<&Rules::winnersPlayOn>("winners_play_on")
            .help("Whether one who has slain or found what wins may go on, and retire later."));
    return columns;
}

} // namespace yendor
