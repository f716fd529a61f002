// The rules, one column each.
#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<Rules>() {
    static constexpr auto columns = describe<Rules>(
        field<&Rules::phases>("phases").section("The turn").help("The order of a turn."),
        field<&Rules::actionCost>("action_cost")
            .range(10, 1000)
            .help("The speed that gives one action a turn."),
        field<&Rules::freeActionsTickWanderers>("free_actions_tick_wanderers")
            .help("Whether a free action also advances the wanderers' clock."),
        field<&Rules::choresTakeTime>("chores_take_time")
            .help("Whether nicknaming, the options and the version cost a turn."),
        field<&Rules::longestHelplessness>("longest_helplessness")
            .range(1, 10'000)
            .help("After so many helpless turns in a row, the hero shakes it off."),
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
            .help("Whether the blows' effects follow once when any blow hits, or each its own."),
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
            .help("When it gets that chance. On attack, it can pass its maximum."),
        field<&Rules::wandererWait>("wanderer_wait")
            .range(0, limit::amount)
            .help("Turns before the next wanderer can come."),
        field<&Rules::wandererInterval>("wanderer_interval")
            .range(1, limit::modifier)
            .help("After that, the turns between tries."),
        field<&Rules::wandererChance>("wanderer_chance").range(0, 1).help("The chance of each try."),
        field<&Rules::packLimit>("pack_limit")
            .section("Items and score")
            .range(1, 52)
            .help("Places in the hero's pack."),
        field<&Rules::lettersStay>("letters_stay")
            .help("Whether an item keeps its letter, or letters follow the list."),
        field<&Rules::alwaysAskNickname>("always_ask_nickname")
            .help("Whether an unrevealing potion or scroll always asks for a nickname, or only by option."),
        field<&Rules::cursesShowWithKind>("curses_show_with_kind")
            .help("Whether knowing a kind that is always cursed shows the curse."),
        field<&Rules::famineLevels>("famine_levels")
            .range(0, limit::modifier)
            .help("After more levels than this with no food made, the next item is food."),
        field<&Rules::famineClass>("famine_class").help("The class that counts as food for that."),
        field<&Rules::goldItem>("gold_item").help("The item that piles of gold are made of."),
        field<&Rules::goldPile>("gold_pile")
            .range(1, limit::amount)
            .help("The gold in a pile, before the next rule."),
        field<&Rules::goldPerDepth>("gold_per_depth")
            .range(0, 1000)
            .help("Added to the most that it can be, for each depth."),
        field<&Rules::goldLostOnDeath>("gold_lost_on_death")
            .range(0, 1)
            .help("The share of gold taken from a dead hero's score."),
        field<&Rules::worthCanBeNegative>("worth_can_be_negative")
            .help("Whether a winner's bad items take from the score."),
        field<&Rules::worthGivesExperience>("worth_gives_experience")
            .help("Whether the worth of a winner's pack is added to experience instead of gold."),
        field<&Rules::itemsRememberedIn>("items_remembered_in")
            .section("Sight")
            .help("The rooms whose items stay on the map after the hero leaves."),
        field<&Rules::cornersHide>("corners_hide")
            .help("Whether a diagonal cell is unseen when both cells beside it are solid."),
        field<&Rules::trapFindChance>("trap_find_chance")
            .range(0, 1)
            .help("The chance that one search finds an adjacent trap."),
        field<&Rules::muddledTrapFindChance>("muddled_trap_find_chance")
            .range(0, 1)
            .help("The same while hallucinating."),
        field<&Rules::namingTrapsShowsObjects>("naming_traps_shows_objects")
            .help("Whether naming a trap while hallucinating shows what an adjacent object is."),
        field<&Rules::runsCanFollowBends>("runs_can_follow_bends")
            .help("Whether the option to run round bends is offered."),
        field<&Rules::magicGlyph>("magic_glyph").help("Marks detected magic."),
        field<&Rules::mapWidth>("map_width")
            .section("The dungeon")
            .range(8, longestMapSide)
            .help("In cells."),
        field<&Rules::mapHeight>("map_height")
            .range(8, longestMapSide)
            .help("In cells. The top and bottom rows stay empty."),
        field<&Rules::roomColumns>("room_columns").range(1, 64).help("Rooms across."),
        field<&Rules::roomRows>("room_rows").range(1, 64).help("Rooms down."),
        field<&Rules::missingRooms>("missing_rooms")
            .range(0, 4096)
            .help("Rooms that are only a junction of corridors."),
        field<&Rules::extraLinks>("extra_links")
            .range(0, 4096)
            .help("Tries at a corridor beyond those that join every room."),
        field<&Rules::darkestDepth>("darkest_depth")
            .range(0, deepestDepth)
            .help("Darkness grows evenly from none on depth 1 to every room here. 0 for no darkness."),
        field<&Rules::mazeChance>("maze_chance").range(0, 1).help("The share of dark rooms that are mazes."),
        field<&Rules::secretDoorChance>("secret_door_chance")
            .range(0, 1)
            .help("The share of doors that are secret, at full darkness."),
        field<&Rules::hiddenCorridorChance>("hidden_corridor_chance")
            .range(0, 1)
            .help("The share of corridor cells that are hidden, at full darkness."),
        field<&Rules::goldChance>("gold_chance").range(0, 1).help("The chance that a room has gold."),
        field<&Rules::guardChance>("guard_chance")
            .range(0, 1)
            .help("The chance that a room with gold has a monster."),
        field<&Rules::monsterChance>("monster_chance")
            .range(0, 1)
            .help("The chance that any other room has one."),
        field<&Rules::treasureRoomChance>("treasure_room_chance")
            .range(0, 1)
            .help("The chance that a level has a treasure room, or party room, full of items and monsters."),
        field<&Rules::treasureSpread>("treasure_spread")
            .range(1, 1000)
            .help("It holds 2 items, and fewer than this many more."),
        field<&Rules::itemTries>("item_tries").range(0, 1000).help("Tries at an item on each level."),
        field<&Rules::itemChance>("item_chance").range(0, 1).help("The chance of each try."),
        field<&Rules::monstersCarryOnReturn>("monsters_carry_on_return")
            .help("Whether monsters hold items on the way back up."),
        field<&Rules::trapChancePerDepth>("trap_chance_per_depth")
            .range(0, 1)
            .help("The chance that a level has traps, for each depth."),
        field<&Rules::trapsPerDepth>("traps_per_depth")
            .range(0, 100)
            .help("It then has from 1 to this times the depth."),
        field<&Rules::mostTraps>("most_traps").range(0, 1000).help("But never more than this."),
        field<&Rules::rockTerrain>("rock_terrain").help("What fills a generated level."),
        field<&Rules::floorTerrain>("floor_terrain").help("Its rooms' floor."),
        field<&Rules::topWallTerrain>("top_wall_terrain").help("Their top and bottom walls."),
        field<&Rules::sideWallTerrain>("side_wall_terrain").help("Their side walls."),
        field<&Rules::doorTerrain>("door_terrain")
            .help("Their doors. A secret one is the terrain that looks like the wall and hides this."),
        field<&Rules::corridorTerrain>("corridor_terrain")
            .help("Its corridors. A hidden one looks like rock and hides this."),
        field<&Rules::stairsTerrain>("stairs_terrain").help("Its stairs."),

        field<&Rules::lastDepth>("last_depth")
            .zeroIs("no bottom")
            .section("The course of a game")
            .range(0, deepestDepth)
            .help("The bottom of the dungeon. 0 for none."),
        field<&Rules::victory>("victory").help("How the game is won."),
        field<&Rules::victoryItem>("victory_item").help("What must be found, if that wins."),
        field<&Rules::victoryMonster>("victory_monster").help("What must be slain, if that wins."),
        field<&Rules::victoryWords>("victory_words").lines().help("What a winner is told."),
        field<&Rules::levelsPersist>("levels_persist")
            .help("Whether a level stays as the hero left it. Otherwise each visit finds a new one."));
    return columns;
}

} // namespace yendor
