#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<MonsterRules>() {
    static constexpr auto columns = describe<MonsterRules>(
        field<&Rules::monsterShares>("monster_shares")
            .section("Monsters")
            .range(0, 1000)
            .help("A draw has so many shares. Each kind takes one at each of its depths, or at so many from "
                  "its first if they are endless; endless kinds split the rest, or failing them those that "
                  "start at depth 1. 0 draws evenly."),
        field<&Rules::bonusDivisors>("bonus_divisors")
            .range(0, limit::modifier)
            .help("By level from 1, the last for all higher: hit points over this are added to a monster's "
                  "experience."),
        field<&Rules::bonusMultipliers>("bonus_multipliers")
            .range(0, limit::modifier)
            .help("By level likewise: that bonus is multiplied by this."),
        field<&Rules::deepLevelFrom>("deep_level_from")
            .range(0, deepestDepth)
            .help("From this depth a monster gains a level for each depth. 0 for never."),
        field<&Rules::deepArmorFrom>("deep_armor_from")
            .range(0, deepestDepth)
            .help("From this depth its armour improves by 1 for each depth. 0 for never."),
        field<&Rules::deepExperience>("deep_experience")
            .range(0, limit::modifier)
            .help("Experience added for each level so gained."),
        field<&Rules::deepConditionFrom>("deep_condition_from")
            .range(0, deepestDepth)
            .help("From this depth every monster has the next rule's condition. 0 for never."),
        field<&Rules::deepCondition>("deep_condition").help("That condition."),
        field<&Rules::wakeChance>("wake_chance")
            .range(0, 1)
            .help("The chance that a mean monster wakes when checked."),
        field<&Rules::blindEntryWakes>("blind_entry_wakes")
            .help("Whether a blind hero's entering or leaving a room checks its monsters."),
        field<&Rules::corridorsHaveExits>("corridors_have_exits")
            .help("Whether a monster in a corridor makes for its exits, or straight for its goal. On a drawn "
                  "level, or one with a vault, it finds its way in either case."),
        field<&Rules::chaseTiesAtRandom>("chase_ties_at_random")
            .help("Whether equally good steps are drawn at random. If not, the first is taken, and only if "
                  "it gains ground."),
        field<&Rules::erraticStepsAlwaysMove>("erratic_steps_always_move")
            .help("Whether a random step is drawn from legal cells, or from all nine."),
        field<&Rules::shakeOffChance>("shake_off_chance")
            .range(0, 1)
            .help("The chance that a random step ends a confusion that has no time limit."),
        field<&Rules::greedyHuntHero>("greedy_hunt_hero")
            .help("Whether a greedy monster with no gold to guard goes for the hero."),
        field<&Rules::regenerationChance>("regeneration_chance")
            .range(0, 1)
            .help("The chance that a regenerating creature regains a hit point."),
        field<&Rules::regenerationTiming>("regeneration_timing")
            .help("When it gets that chance. On attack, it can pass its maximum. As healing, it gets its "
                  "natural "
                  "gain every turn."),
        field<&Rules::wandererWait>("wanderer_wait")
            .range(0, limit::amount)
            .help("Turns before the next wanderer can come."),
        field<&Rules::wandererInterval>("wanderer_interval")
            .range(1, limit::modifier)
            .help("After that, the turns between tries."),
        field<&Rules::wandererChance>("wanderer_chance").range(0, 1).help("The chance of each try."),
        field<&Rules::monsterDraw>("monster_draw").help("How a random monster is chosen."),
        field<&Rules::rankDepths>("rank_depths")
            .range(1, limit::modifier)
            .help("By rank: the depths over which the draw comes to span every kind."),
        field<&Rules::rankBase>("rank_base")
            .range(0, limit::modifier)
            .help("The kinds that it spans besides. A draw beyond the last is made again in the upper half."),
        field<&Rules::rankRedraw>("rank_redraw")
            .range(0, limit::modifier)
            .help("A draw more than 4 below the depth is made once more, with this in place of that."),
        field<&Rules::shapeshiftRank>("shapeshift_rank")
            .range(0, limit::modifier)
            .help("A shapeshifter takes the form of a kind ranked at least this above the depth."),
        field<&Rules::extinctAfter>("extinct_after")
            .range(0, limit::amount)
            .help("A kind dies out once the hero has killed more than this. 0 for never."),
        field<&Rules::monstersStartAwake>("monsters_start_awake")
            .help("Whether a new monster is awake, unless it is drowsy."),
        field<&Rules::wakeInViewChance>("wake_in_view_chance")
            .range(0, 1)
            .help("The chance each turn that any sleeper in view wakes, if the hero is not stealthy."),
        field<&Rules::pursuit>("pursuit").help("How a monster makes for its goal on a generated level."),
        field<&Rules::trailLength>("trail_length")
            .range(0, 16)
            .help("A greedy pursuer usually avoids so many of its own last cells."),
        field<&Rules::scentLength>("scent_length")
            .range(0, 200)
            .help("How many of the hero's last steps a tracker can follow."),
        field<&Rules::fearCondition>("fear_condition").help("What a frightened monster has."),
        field<&Rules::fleeChance>("flee_chance")
            .range(0, 1)
            .help("The chance that a monster is frightened by a blow that leaves it under half its hit "
                  "points."),
        field<&Rules::calmChance>("calm_chance")
            .range(0, 1)
            .help("The chance each action that an unhurt monster loses a fear with no time limit."),
        field<&Rules::monstersSpringTraps>("monsters_spring_traps")
            .help("Whether monsters set off traps, and learn each kind."),
        field<&Rules::trapLore>("trap_lore")
            .range(0, 1)
            .help("The chance that one escapes a kind that it has learned."),
        field<&Rules::monsterEscapeChance>("monster_escape_chance")
            .range(0, 1)
            .help("The chance that a snared monster gets free with each try."),
        field<&Rules::segmentTurns>("segment_turns")
            .range(1, limit::modifier)
            .help("Turns between the growth of one segment and the next."),
        field<&Rules::segmentHitPoints>("segment_hit_points")
            .range(0, limit::modifier)
            .help("Gained and lost with each."),
        field<&Rules::severChance>("sever_chance")
            .range(0, 1)
            .help("The chance that a blow on a segment cuts there."),
        field<&Rules::splitChance>("split_chance")
            .range(0, 1)
            .help("The chance that the part cut off lives on."),
        field<&Rules::mostSegmented>("most_segmented")
            .range(0, 1000)
            .help("The most segmented monsters on a level."),
        field<&Rules::onMurder>("on_murder")
            .help("What happens to a hero who kills a peaceful or tame monster."),
        field<&Rules::giftLuck>("gift_luck")
            .range(-limit::modifier, limit::modifier)
            .help("Luck for throwing a monster something that it covets, known to be of worth."),
        field<&Rules::unknownGiftLuck>("unknown_gift_luck")
            .range(-limit::modifier, limit::modifier)
            .help("The same if it is not identified."),
        field<&Rules::warningRange>("warning_range")
            .range(0, longestMapSide)
            .help("How far off a warning tells of monsters."),
        field<&Rules::petFed>("pet_fed")
            .section("Pets")
            .range(0, limit::amount)
            .help("The turns for which a new pet is fed."),
        field<&Rules::petTurnsPerFood>("pet_turns_per_food")
            .range(0, limit::modifier)
            .help("The turns that each point of nutrition adds."),
        field<&Rules::petStarvesAfter>("pet_starves_after")
            .range(0, limit::amount)
            .help("So many turns after it should have eaten, a pet starves, and is cut to a third of its hit "
                  "points."),
        field<&Rules::petHungerCondition>("pet_hunger_condition")
            .help("The condition that a starving pet gets."),
        field<&Rules::petDiesAfter>("pet_dies_after")
            .range(0, limit::amount)
            .help("So many overdue, it dies."),
        field<&Rules::petWildAfter>("pet_wild_after")
            .range(0, limit::amount)
            .help("Left on another level for more turns than this, it goes wild."),
        field<&Rules::petCarryPerLevel>("pet_carry_per_level")
            .range(0, limit::modifier)
            .help("It fetches what weighs less than this times its level."),
        field<&Rules::petDaring>("pet_daring")
            .range(-limit::modifier, limit::modifier)
            .help("It attacks what is below its own level plus this."),
        field<&Rules::petFreshness>("pet_freshness")
            .range(0, limit::amount)
            .help("It eats harmless corpses that are younger than this."),
        field<&Rules::growthPerLevel>("growth_per_level")
            .range(0, limit::modifier)
            .help(
                "If set, a monster's kills add to its hit points, and a pet grows up past this many for each "
                "level."),
        field<&Rules::generalShopShare>("general_shop_share")
            .section("Shops")
            .range(0, limit::weight)
            .help("The weight of shops that sell anything."),
        field<&Rules::shopPurse>("shop_purse")
            .range(0, limit::amount)
            .help("The gold that a keeper starts with."),
        field<&Rules::longestBill>("longest_bill").range(1, 1000).help("The most lines on a bill."),
        field<&Rules::sellingShare>("selling_share")
            .range(0, 1)
            .help("The share of a fresh price that a keeper pays."),
        field<&Rules::angrySellingShare>("angry_selling_share").range(0, 1).help("The same when angry."),
        field<&Rules::angryMarkup>("angry_markup").range(0, 100).help("What an angry keeper adds to a bill."),
        field<&Rules::appeasement>("appeasement")
            .range(0, limit::amount)
            .help("The gold offered to an angry keeper who is owed nothing."),
        field<&Rules::appeaseChance>("appease_chance").range(0, 1).help("The chance that it works."),
        field<&Rules::generalPursuit>("general_pursuit")
            .range(0, 1)
            .help("The chance that the keeper of a general shop follows a thief."),
        field<&Rules::specialPursuit>("special_pursuit").range(0, 1).help("The same for any other."),
        field<&Rules::settlingShare>("settling_share")
            .range(0, 1)
            .help("The share of what was stolen that ends the pursuit."));
    return columns;
}

} // namespace yendor
