// The columns of races, spells, types of blow and kindreds.
#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<Race>() {
    static constexpr auto columns = describe<Race>(
        field<&Race::name>("name").help("What the creation page calls it."),
        field<&Race::steps>("steps").help("Points by which it moves each rolled stat."),
        field<&Race::hitDie>("hit_die").range(0, limit::modifier).help("Added to the role's."),
        field<&Race::fight>("fight")
            .range(-limit::modifier, limit::modifier)
            .help("Added to skill in melee."),
        field<&Race::bow>("bow")
            .range(-limit::modifier, limit::modifier)
            .help("Added to skill with missiles."),
        field<&Race::save>("save")
            .range(-limit::modifier, limit::modifier)
            .help("Added to the saving throws that aptitude helps."),
        field<&Race::experienceFactor>("experience_factor")
            .range(0, 100)
            .help("With the role's, multiplies the experience that each level needs."),
        field<&Race::traits>("traits").help("What is always true of a hero of this race."),
        field<&Race::friends>("friends").help(
            "Races to which its shopkeepers give better prices, as they do to their own."),
        field<&Race::rivals>("rivals").help("Races to which they give worse."),
        field<&Race::description>("description").help("A sentence or two for someone choosing a race."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Spell>() {
    static constexpr auto columns = describe<Spell>(
        field<&Spell::name>("name").help("What the list of spells calls it."),
        field<&Spell::powers>("powers").help("What casting it does."),
        field<&Spell::casters>("casters").help(
            "The roles that come to know it. A monster has a list of its own."),
        field<&Spell::level>("level").range(1, limit::level).help("The level at which a hero knows it."),
        field<&Spell::mana>("mana").range(0, limit::modifier).help("What it costs a hero."),
        field<&Spell::failure>("failure").range(0, 1000).help(
            "The percentage of a hero's tries that fail, before level and stats are counted."),
        field<&Spell::book>("book").help("What the hero must carry, and be able to read, to cast it."),
        field<&Spell::message>("message").help(
            "Shown when a monster casts it, with {target} for the caster."),
        field<&Spell::code>("code").range(0, 32).help(
            "Its bit in the SPELL word of an Imoria monster file, from 1 for the lowest. 0 for none."));
    return columns;
}

template <>
std::span<const Column> columnsOf<BlowKind>() {
    static constexpr auto columns = describe<BlowKind>(
        field<&BlowKind::name>("name").help("What follows the word as in a blow."),
        field<&BlowKind::aim>("aim")
            .range(-limit::modifier, limit::modifier)
            .help("The sides of the die to hit, in place of the formula's. Unless bonuses widen the die, 0 "
                  "leaves it as it is."),
        field<&BlowKind::sure>("sure").help("Whether it never misses."),
        field<&BlowKind::againstLevel>("against_level")
            .help("Whether it is rolled against the defender's level in place of armour."),
        field<&BlowKind::wounds>("wounds").help(
            "Whether the blow's dice are damage. If not, they serve only as the roll in its effects."),
        field<&BlowKind::softened>("softened")
            .help("Whether armour takes a share off that damage, as the rules say."),
        field<&BlowKind::element>("element").help("The element of that damage."),
        field<&BlowKind::effects>("effects").help("What each hit does besides."),
        field<&BlowKind::code>("code").range(0, 9999).help(
            "Its attack type in an Imoria monster file. 0 for none."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Kindred>() {
    static constexpr auto columns = describe<Kindred>(
        field<&Kindred::name>("name").help("What follows slays, repels, sense or conjure."),
        field<&Kindred::members>("members").help(
            "Whoever has one of these belongs. With none, everyone does."),
        field<&Kindred::excepting>("excepting").help("But nobody who has one of these."),
        field<&Kindred::slayTimes>("slay_times")
            .range(0, 100)
            .help("What a slaying blow's dice are multiplied by. Only the first kindred that fits counts."));
    return columns;
}

} // namespace yendor
