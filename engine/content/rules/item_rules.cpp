#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<ItemRules>() {
    static constexpr auto columns = describe<ItemRules>(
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
        field<&Rules::itemsPile>("items_pile").help("Whether any number of items can lie in a cell."),
        field<&Rules::stacksTakeOnePlace>("stacks_take_one_place")
            .help("Whether a stack takes one place in the pack, and is dropped whole."),
        field<&Rules::itemBeforeDirection>("item_before_direction")
            .help("Whether the item is asked for first, and a direction only if it needs one."),
        field<&Rules::wrestChance>("wrest_chance")
            .range(0, 1)
            .help("The chance that an item with no charges gives one more."),
        field<&Rules::goldTimes>("gold_times")
            .range(0, 1000)
            .help("If set, a pile of gold is multiplied by this, and one added."),
        field<&Rules::ballItem>("ball_item").help("What a shackled hero drags."),
        field<&Rules::chainItem>("chain_item").help("What joins them."),
        field<&Rules::dragTurns>("drag_turns")
            .range(0, 1000)
            .help("The extra turns for a step that drags it."),
        field<&Rules::willLevel>("will_level")
            .range(0, limit::level)
            .help("The level from which a hero who teleports can do so at will. 0 for never."),
        field<&Rules::adeptLevel>("adept_level").range(0, limit::level).help("The same for an adept."),
        field<&Rules::willStrength>("will_strength")
            .range(0, limit::modifier)
            .help("The least of the carrying stat that this needs."),
        field<&Rules::willFood>("will_food").range(0, limit::amount).help("The food that it costs."),
        field<&Rules::onEscapingWater>("on_escaping_water")
            .help("What happens to a lucky hero who teleports at will rather than drown."),
        field<&Rules::rumors>("rumors").lines().help("What can be learned by rumour, one to a line."),
        field<&Rules::canEscape>("can_escape")
            .help("Whether climbing out of the first level ends the game even when it does not win it."),
        field<&Rules::scoreCountsGains>("score_counts_gains")
            .help("Whether the gold that the hero began with is left out of the score."),
        field<&Rules::scorePerExperience>("score_per_experience")
            .range(0, limit::modifier)
            .help("Points for each point of experience earned."),
        field<&Rules::scorePerDiscovery>("score_per_discovery")
            .range(0, limit::modifier)
            .help("Points for each kind identified by use."),
        field<&Rules::scorePerDepth>("score_per_depth")
            .range(0, limit::modifier)
            .help("Points for each depth reached."),
        field<&Rules::deepScoreBeyond>("deep_score_beyond")
            .range(0, deepestDepth)
            .help("Each depth beyond this adds the deep score."),
        field<&Rules::deepScore>("deep_score")
            .range(0, limit::amount)
            .help("The extra points for each of the deepest depths."),
        field<&Rules::deepScoreDepths>("deep_score_depths")
            .range(0, limit::modifier)
            .help("At most so many depths add the deep score."),
        field<&Rules::winnerMultiple>("winner_multiple")
            .range(1, 100)
            .help("A winner's score is multiplied by this."),
        field<&Rules::digEffort>("dig_effort")
            .section("Digging and writing")
            .range(1, limit::modifier)
            .help("The effort of a turn's hewing, before the bonuses to hit and the tool's plus."),
        field<&Rules::wallEffort>("wall_effort")
            .range(0, limit::amount)
            .help("More than this breaks rock, a wall or a bulky item."),
        field<&Rules::pitEffort>("pit_effort")
            .range(0, limit::amount)
            .help("Digging down with more effort than this makes a pit."),
        field<&Rules::pitTrap>("pit_trap").help("The trap that is a dug pit."),
        field<&Rules::holeEffort>("hole_effort")
            .range(0, limit::amount)
            .help("Digging down with more effort than this makes a hole."),
        field<&Rules::holeTrap>("hole_trap").help("The trap that is a dug hole."),
        field<&Rules::dustWear>("dust_wear")
            .range(0, 1000)
            .help("The letters that words in dust lose when the hero moves or fights on them."),
        field<&Rules::hardWear>("hard_wear")
            .range(0, limit::modifier)
            .help("Where dust would lose n, other words lose 1 with a chance of 1 in 1 + this / (n + 1)."),
        field<&Rules::dullestPlus>("dullest_plus")
            .range(-limit::modifier, limit::modifier)
            .help("Carving takes a plus for every two letters, down to this."),
        field<&Rules::wardWord>("ward_word")
            .help("Written in a cell, it does what an item that scares does there, to all but humans."),
        field<&Rules::whenWarded>("when_warded")
            .help("What happens to a monster beside a hero who stands on either."),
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
        field<&Rules::darkFloorRemembered>("dark_floor_remembered")
            .help("Whether the floor of a dark room stays on the map once it has been seen."),
        field<&Rules::searchByTouch>("search_by_touch")
            .help("Whether a search works while blind, and finds any disguised or hidden monster."));
    return columns;
}

} // namespace yendor
