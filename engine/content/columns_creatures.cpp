// The columns of creatures and of what can be true of them.
#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<Stat>() {
    static constexpr auto columns = describe<Stat>(
        field<&Stat::name>("name").help("What the hero's sheet calls it."),
        field<&Stat::lowest>("lowest")
            .range(-limit::modifier, limit::modifier)
            .help("It never falls below this."),
        field<&Stat::highest>("highest")
            .range(-limit::modifier, limit::modifier)
            .help("It never rises above this."),
        field<&Stat::usual>("usual")
            .range(-limit::modifier, limit::modifier)
            .help("Its value for a creature that is given none."),
        field<&Stat::percentileAbove>("percentile_above")
            .range(0, limit::modifier)
            .help("Values above this are shown as 18/76 is. 0 for never."),
        field<&Stat::showsBest>("shows_best").help("Whether the best it has been is shown beside it."),
        field<&Stat::hidden>("hidden").detail().help("Whether the player is told nothing of it."),
        field<&Stat::overdraft>("overdraft")
            .detail()
            .range(0, limit::modifier)
            .help("Current and maximum hit points lost for each point drained below the lowest."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Bonus>() {
    static constexpr auto columns = describe<Bonus>(
        field<&Bonus::name>("name").help("A label for the range."),
        field<&Bonus::stat>("stat").help("The stat that gives the bonus."),
        field<&Bonus::from>("from")
            .range(-limit::modifier, limit::modifier)
            .help("The lowest value in the range."),
        field<&Bonus::to>("to")
            .range(-limit::modifier, limit::modifier)
            .help("The highest value in the range."),
        field<&Bonus::hit>("hit").range(-limit::modifier, limit::modifier).help("Added to the roll to hit."),
        field<&Bonus::damage>("damage").range(-limit::modifier, limit::modifier).help("Added to damage."),
        field<&Bonus::raised>("raised")
            .range(-limit::modifier, limit::modifier)
            .help("The value after gaining a point in this range, if not one more."),
        field<&Bonus::lowered>("lowered")
            .range(-limit::modifier, limit::modifier)
            .help("The value after losing a point in this range, if not one less."),
        field<&Bonus::step>("step")
            .detail()
            .range(0, limit::modifier)
            .help("How far a point moves a value in this range, if not by one. A fall stops at the "
                  "percentile point."),
        field<&Bonus::armor>("armor")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Improves armour, where the rule armor_adds is on."),
        field<&Bonus::hitPoints>("hit_points")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to each level's hit points, for a hero with a hit die."),
        field<&Bonus::blows>("blows")
            .detail()
            .range(0, limit::modifier)
            .help("Thirds of a blow each round, where the rules give several."),
        field<&Bonus::poison>("poison").detail().range(0, 1000).help(
            "The hit points that being poisoned costs each turn."),
        field<&Bonus::prices>("prices")
            .detail()
            .range(-100, 1000)
            .help("The percentage that a town's shops add to their prices."));
    return columns;
}

template <>
std::span<const Column> columnsOf<SavingThrow>() {
    static constexpr auto columns = describe<SavingThrow>(
        field<&SavingThrow::name>("name").help("What follows the word save in an effect."),
        field<&SavingThrow::roll>("roll").range(-limit::modifier, limit::modifier).help("The dice rolled."),
        field<&SavingThrow::target>("target")
            .range(-limit::modifier, limit::modifier)
            .help("The roll must reach this, less the bonuses below."),
        field<&SavingThrow::perLevel>("per_level")
            .range(-100, 100)
            .help("The bonus for each level, rounded down."),
        field<&SavingThrow::protectionHelps>("protection_helps").help("Whether protection adds to it."),
        field<&SavingThrow::perArmor>("per_armor")
            .detail()
            .range(-100, 100)
            .help("The bonus for each point of the armour number."),
        field<&SavingThrow::wardHelps>("ward_helps")
            .detail()
            .help("Whether the ward of the outermost armour adds to it."),
        field<&SavingThrow::fumble>("fumble").detail().range(0, 1).help(
            "The chance that it fails whatever was rolled."),
        field<&SavingThrow::aptitudeHelps>("aptitude_helps")
            .detail()
            .help("Whether the saves of a hero's race and role add to it, with the rules' save stat."),
        field<&SavingThrow::contested>("contested")
            .detail()
            .help("Whether a monster adds a die of its own level, and takes off a die of the hero's."),
        field<&SavingThrow::resolve>("resolve")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("The bonus for one who is resolute."),
        field<&SavingThrow::stat>("stat").detail().help(
            "A stat that adds to it: 10 for each point above its lowest, and 1 for each percentile."),
        field<&SavingThrow::needsFreedom>("needs_freedom")
            .detail()
            .help("Whether one who is helpless always fails it."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Element>() {
    static constexpr auto columns = describe<Element>(
        field<&Element::name>("name").help("What follows the word as in an effect, or immune in a trait."),
        field<&Element::noun>("noun").help("What messages call a bolt of it."),
        field<&Element::bane>("bane").detail().help("Whoever has one of these counts as hurt by it."),
        field<&Element::selective>("selective")
            .detail()
            .help("Whether it harms only those who are hurt by it, and then at face value."),
        field<&Element::pierces>("pierces").detail().help("Whether it gets past magic resistance."),
        field<&Element::etches>("etches").detail().help(
            "Whether it eats at worn armour, which takes half the damage, or a quarter with resistance."),
        field<&Element::ruins>("ruins").detail().help("The classes that it can destroy in a pack."),
        field<&Element::ruinChance>("ruin_chance").detail().range(0, 1).help("The chance of that for each."),
        field<&Element::razes>("razes").detail().help(
            "The classes that a burst of it destroys on the floor."),
        field<&Element::razesDoors>("razes_doors").detail().help("Whether such a burst breaks doors down."),
        field<&Element::washesTo>("washes_to")
            .detail()
            .help("What is left of a thing that it ruins in a pack. With none, nothing is."),
        field<&Element::conducted>("conducted")
            .detail()
            .help("Whether a line of it that reaches water bursts there as a ball, which spares nobody."),
        field<&Element::leaves>("leaves").detail().help("The patch that a burst of it lays. One that spreads "
                                                        "is laid only on what burns, and by a line too."),
        field<&Element::clears>("clears").detail().help("The patches that a line or a burst of it removes."),
        field<&Element::foiled>("foiled").detail().help("Shown when it does the hero no harm."),
        field<&Element::felt>("felt").detail().help("Shown when terrain or a realm hurts the hero with it."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Verb>() {
    static constexpr auto columns = describe<Verb>(
        field<&Verb::name>("name").help("As in: you bite."),
        field<&Verb::thirdPerson>("third_person").help("As in: it bites."),
        field<&Verb::wordings>("wordings")
            .lines()
            .detail()
            .help("Whole sentences for a monster's hit, one to a line and drawn at random, with {actor} and "
                  "{target}."),
        field<&Verb::telling>("telling").detail().help("Which of its blows the player is told of."),
        field<&Verb::code>("code").detail().range(0, 9999).help(
            "Its description number in an Imoria monster file. 0 for none."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Condition>() {
    static constexpr auto columns = describe<Condition>(
        field<&Condition::name>("name").help("What the hero's sheet shows."),
        field<&Condition::color>("color").help("Its colour there."),
        field<&Condition::traits>("traits").help("What is true of a creature while it lasts."),
        field<&Condition::speed>("speed").range(0, limit::speed).help("Its bearer's speed, as a percentage."),
        field<&Condition::endsBy>("ends_by").help("What its amount counts, or what ends it."),
        field<&Condition::addsUp>("adds_up").help("Whether a second dose adds to what is left."),
        field<&Condition::opposite>("opposite")
            .detail()
            .help("A condition that a dose removes instead of starting this one."),
        field<&Condition::lethalAbove>("lethal_above")
            .detail()
            .range(0, limit::amount)
            .help(
                "A dose kills if it leaves more than this, with all conditions that end alike. 0 for never."),
        field<&Condition::cause>("cause").detail().help("The cause of such a death."),
        field<&Condition::onRepeat>("on_repeat").detail().help("What a second dose does to the bearer."),
        field<&Condition::onHit>("on_hit").detail().help("What happens to whoever the bearer hits."),
        field<&Condition::evident>("evident").detail().help(
            "Whether the player is shown its name, on the hero or on a monster."),
        field<&Condition::startMessage>("start_message").detail().help("Shown when it starts on the hero."),
        field<&Condition::endMessage>("end_message").detail().help("Shown when it ends on the hero."),
        field<&Condition::fatal>("fatal").detail().help(
            "Whether its bearer dies, of its cause, when its time runs out."),
        field<&Condition::eachTurn>("each_turn").detail().help("What it does to its bearer every turn."),
        field<&Condition::rouseChance>("rouse_chance")
            .detail()
            .range(0, 1)
            .help("If being roused ends it: the chance of that each time."),
        field<&Condition::posesAs>("poses_as").detail().help("What the hero looks like while it lasts."),
        field<&Condition::most>("most")
            .detail()
            .range(0, limit::amount)
            .help("What is left of it never passes this. 0 for no limit."),
        field<&Condition::onEnd>("on_end").detail().help(
            "What happens to its bearer when its time runs out."),
        field<&Condition::stages>("stages")
            .detail()
            .range(1, limit::amount)
            .help("Amounts at which the hero is warned, as doses add up."),
        field<&Condition::stageMessages>("stage_messages")
            .lines()
            .detail()
            .help("The warning for each, one to a line."),
        field<&Condition::countdown>("countdown")
            .lines()
            .detail()
            .help("What the hero is told as its time runs out: the first line with one turn left, the second "
                  "with two, and so on."),
        field<&Condition::petrifies>("petrifies")
            .detail()
            .help("Whether softening ends it, and a monster that dies of it leaves a statue."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Monster>() {
    static constexpr auto columns = describe<Monster>(
        field<&Monster::name>("name").help(
            "What it is called, without an article. In play, <gp> becomes the hero's name."),
        field<&Monster::glyph>("glyph").help("Its character on the map."),
        field<&Monster::color>("color").detail().help("Its colour."),
        field<&Monster::naming>("naming").detail().help("Whether its name is common, proper or plural."),
        field<&Monster::level>("level")
            .range(0, limit::level)
            .help("Helps it to hit and to save, and is the L of its dice."),
        field<&Monster::hitPoints>("hit_points")
            .detail()
            .range(0, limit::amount)
            .help("Rolled when it is made."),
        field<&Monster::armor>("armor")
            .range(-limit::modifier, limit::modifier)
            .help("Lower is better, unless the rules say that armour counts up."),
        field<&Monster::speed>("speed")
            .detail()
            .range(-fastestPace, limit::speed)
            .help(
                "It acts once a turn if this equals the action_cost rule, or is 1 where speed is in steps."),
        field<&Monster::experience>("experience")
            .starter("1")
            .range(0, limit::amount)
            .help("For killing it, before any bonus."),
        field<&Monster::attacks>("attacks")
            .starter("blow 1d4")
            .help("Its blows, and any gaze, bolt or other power."),
        field<&Monster::traits>("traits").help("What is always true of it."),
        field<&Monster::onDeath>("on_death").detail().help("What happens to its killer."),
        field<&Monster::carry>("carry").detail().range(0, 100).help(
            "The percentage of those placed with a level that hold an item."),
        field<&Monster::depths>("depths").starter("1..5").help("Where it appears at random."),
        field<&Monster::wanders>("wanders").detail().help("Whether it can arrive as a wanderer."),
        field<&Monster::rank>("rank")
            .detail()
            .range(0, 100'000)
            .help("Its place, from 1, where the rules draw monsters by rank. 0 for never drawn."),
        field<&Monster::group>("group").detail().range(0, 100).help(
            "How many more come with one that is drawn at random."),
        field<&Monster::gold>("gold")
            .detail()
            .range(0, limit::amount)
            .help("Left when it dies, besides any that it took. L is the depth."),
        field<&Monster::dropChance>("drop_chance")
            .section("Remains")
            .detail()
            .range(0, 1)
            .help("The chance that it leaves something when the hero kills it."),
        field<&Monster::corpseChance>("corpse_chance")
            .detail()
            .range(0, 1)
            .help("The chance that this is its corpse, and not a random item; or that another's kill leaves "
                  "one."),
        field<&Monster::nutrition>("nutrition")
            .detail()
            .range(0, limit::amount)
            .help("The food in its corpse."),
        field<&Monster::eaten>("eaten").detail().help("What eating its corpse does."),
        field<&Monster::onTouch>("on_touch")
            .section("Reactions")
            .detail()
            .help("What happens to whoever touches it or its corpse with bare skin."),
        field<&Monster::onStruck>("on_struck").detail().help("What happens to whoever lands a blow on it."),
        field<&Monster::onAmbush>("on_ambush")
            .detail()
            .help("What happens to whoever it takes by surprise, hidden or disguised."),
        field<&Monster::whileHolding>("while_holding")
            .detail()
            .help("What it does, in place of its blows, to one whom it grips or has engulfed."),
        field<&Monster::fatalHold>("fatal_hold")
            .detail()
            .range(0, 1000)
            .help("The action of its own on which whoever it has engulfed dies. 0 for never."),
        field<&Monster::growsInto>("grows_into")
            .section("Growth")
            .detail()
            .help("What it becomes, as a pet, when its kills have made it big enough."),
        field<&Monster::tailGlyph>("tail_glyph")
            .detail()
            .help("The character of its segments, if it is segmented."),
        field<&Monster::noticeRange>("notice_range")
            .section("Senses and magic")
            .detail()
            .range(0, limit::modifier)
            .help("Farther from the hero than this, and unseen, it does nothing. 0 for no limit."),
        field<&Monster::sleep>("sleep")
            .detail()
            .range(0, limit::amount)
            .help("If set, it is placed asleep, and the noise of a hero must run down a fifth of this and a "
                  "die of it."),
        field<&Monster::magicResistance>("magic_resistance")
            .detail()
            .range(0, limit::modifier)
            .help("The percentage of spells, wands and breaths that do nothing to it, less 5 for each of the "
                  "hero's levels."),
        field<&Monster::spells>("spells").detail().help("What it can cast, one at random."),
        field<&Monster::castOdds>("cast_odds")
            .detail()
            .range(0, 1000)
            .help("It casts on one action in so many, when it can. 0 is the same as 1."),
        field<&Monster::castInverted>("cast_inverted")
            .detail()
            .help("Whether those are the odds that it does not cast instead."),
        field<&Monster::hoard>("hoard")
            .section("Hoard and origin")
            .detail()
            .range(0, 100)
            .help("How many drops it has, if it carries objects or gold."),
        field<&Monster::fileRecord>("file_record")
            .lines()
            .detail()
            .help("Its lines in the Imoria file that it came from, which keep their spelling and any bits "
                  "with no "
                  "meaning."),
        field<&Monster::description>("description")
            .section("Character")
            .lines()
            .detail()
            .help("What the journal says of it, once it has been met."),
        field<&Monster::frequency>("frequency")
            .detail()
            .range(0, limit::weight)
            .help("How often it is drawn by depth, as a percentage of the usual."),
        field<&Monster::onNotice>("on_notice")
            .detail()
            .help("What it says or does to the hero at first sight. From a distance, that takes its action."),
        field<&Monster::comesUpAs>("comes_up_as")
            .detail()
            .help("Glyphs. At first sight of the hero it draws one, and becomes a kind that has it."),
        field<&Monster::kit>("kit").detail().help("What it is born with, and leaves when it dies."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Hero>() {
    static constexpr auto columns = describe<Hero>(
        field<&Hero::name>("name").help("The role."),
        field<&Hero::glyph>("glyph").help("The hero's character on the map."),
        field<&Hero::color>("color").detail().help("The hero's colour."),
        field<&Hero::level>("level").range(1, limit::level).help("At the start."),
        field<&Hero::hitPoints>("hit_points").range(1, limit::amount).help("At the start."),
        field<&Hero::armor>("armor").range(-limit::modifier, limit::modifier).help("With nothing worn."),
        field<&Hero::speed>("speed")
            .detail()
            .range(1, limit::speed)
            .help("The hero acts once a turn if this equals the action_cost rule, and always where speed is "
                  "in steps."),
        field<&Hero::food>("food").detail().range(0, limit::amount).help("The food counter at the start."),
        field<&Hero::stats>("stats").help("At the start."),
        field<&Hero::attacks>("attacks").help("Blows with bare hands, and any other power."),
        field<&Hero::traits>("traits").detail().help("What is always true of the hero."),
        field<&Hero::kit>("kit").help("What the hero starts with."),
        field<&Hero::kitJitter>("kit_jitter")
            .detail()
            .range(0, 1)
            .help("The chance that each count of random items in the kit is shifted by -1 to 1."),
        field<&Hero::pet>("pet").detail().help("A tame monster that starts beside the hero."),
        field<&Hero::description>("description")
            .detail()
            .help("A sentence or two for someone choosing a role."),
        field<&Hero::steps>("steps")
            .section("Training")
            .detail()
            .help("Points by which the role moves each rolled stat."),
        field<&Hero::hitDie>("hit_die")
            .detail()
            .range(0, limit::modifier)
            .help("If this and the race's add up to any, that is the hit points at first, and the die for "
                  "each level."),
        field<&Hero::fight>("fight")
            .detail()
            .range(0, limit::modifier)
            .help("Skill in melee is 5 times this, and half of it for each level. It also brings blows and "
                  "criticals."),
        field<&Hero::bow>("bow").detail().range(0, limit::modifier).help("The same for missiles."),
        field<&Hero::save>("save")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to the saving throws that aptitude helps."),
        field<&Hero::experienceFactor>("experience_factor")
            .detail()
            .range(0, 100)
            .help("Added to the race's, or to 1, to multiply the experience that each level needs."),
        field<&Hero::hitPerLevel>("hit_per_level")
            .detail()
            .range(0, 100)
            .help("Added to hit for each level."),
        field<&Hero::damagePerLevel>("damage_per_level")
            .detail()
            .range(0, 100)
            .help("Added to damage for each level."),
        field<&Hero::unarmedHit>("unarmed_hit")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to hit with bare hands."),
        field<&Hero::unarmedPerLevel>("unarmed_per_level")
            .detail()
            .range(0, 100)
            .help("Added to the damage of bare hands for each level."),
        field<&Hero::castsWith>("casts_with")
            .section("Magic")
            .detail()
            .help("The stats whose mean gives mana and lessens failure. With none, the hero has no mana."),
        field<&Hero::spellLag>("spell_lag")
            .detail()
            .range(0, 100)
            .help("Multiplies the level and the mana of each of the role's spells."),
        field<&Hero::resistanceOffset>("resistance_offset")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to the hero's level against magic resistance."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Recipe>() {
    static constexpr auto columns =
        describe<Recipe>(field<&Recipe::name>("name").help("What follows the word invoke in an effect."),
                         field<&Recipe::effects>("effects").help("What it does."));
    return columns;
}

} // namespace yendor
