// The columns of items, their classes, their looks and where they are worn.
#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<ItemClass>() {
    static constexpr auto columns = describe<ItemClass>(
        field<&ItemClass::name>("name").help("The class, in the singular."),
        field<&ItemClass::glyph>("glyph").help("Its items' character on the map."),
        field<&ItemClass::color>("color").help("Their colour."),
        field<&ItemClass::chance>("chance").range(0, limit::weight).help("Its weight among new items."),
        field<&ItemClass::use>("use").help("The action that uses its items. Zapping spends a charge, "
                                           "applying nothing, and the rest the item."),
        field<&ItemClass::kept>("kept").help("Whether items of one kind share a letter, or turn into gold."),
        field<&ItemClass::collapses>("collapses")
            .detail()
            .help("When its items share a line and a letter, and stay separate objects."),
        field<&ItemClass::merges>("merges").detail().help(
            "When they become one stack. With this or the last set, identifying one shows its curse."),
        field<&ItemClass::knownName>("known_name")
            .help("An identified item's name, from {name}, {look}, {noun} and the plural {s}."),
        field<&ItemClass::unknownName>("unknown_name").help("The same before it is identified."),
        field<&ItemClass::article>("article").detail().help("Whether one item takes a or an."),
        field<&ItemClass::pluses>("pluses").detail().range(0, 2).help(
            "How many pluses a known item shows: to hit or armour, then damage."),
        field<&ItemClass::quality>("quality").help("Shares of new items that get a plus or a curse."),
        field<&ItemClass::magic>("magic").detail().help(
            "Whether its items count as magic even with no plus."),
        field<&ItemClass::labelled>("labelled").detail().help("Whether a single item can be given a name."),
        field<&ItemClass::worksInPack>("works_in_pack")
            .detail()
            .help("Whether its items' traits work without being worn."),
        field<&ItemClass::mimickedFrom>("mimicked_from")
            .detail()
            .range(0, deepestDepth)
            .help("The first depth at which a disguised monster can look like one. 0 for never."),
        field<&ItemClass::worthPerPlus>("worth_per_plus")
            .section("Worth")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Worth added for each plus."),
        field<&ItemClass::worthPerCharge>("worth_per_charge")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Worth added for each charge."),
        field<&ItemClass::worthPerArmor>("worth_per_armor")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Worth added for each point better than the worst_armor rule."),
        field<&ItemClass::worthMultiplePerPlus>("worth_multiple_per_plus")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Multiples of the kind's worth added for each plus."),
        field<&ItemClass::worthMultipleEach>("worth_multiple_each")
            .detail()
            .help("Whether those multiples count for every piece of a stack."),
        field<&ItemClass::worthIfNegative>("worth_if_negative")
            .detail()
            .range(0, limit::amount)
            .help("The whole worth of an item whose plus is negative. 0 for no such rule."),
        field<&ItemClass::worthHalved>("worth_halved")
            .detail()
            .help("What must be unknown for the worth to be halved."),
        field<&ItemClass::shatters>("shatters")
            .section("Throwing, finding and buying")
            .detail()
            .help("Whether a thrown one breaks, doing its use to whoever it splashes."),
        field<&ItemClass::pairChance>("pair_chance")
            .detail()
            .range(0, 1)
            .help("The chance that two are found together."),
        field<&ItemClass::pricing>("pricing").detail().help(
            "How a shop prices it, afresh each time that it is picked up."),
        field<&ItemClass::price>("shop_price")
            .detail()
            .range(0, limit::amount)
            .help("The dice of a shop's price."),
        field<&ItemClass::priceStep>("shop_price_step")
            .detail()
            .range(1, limit::modifier)
            .help("What the dice of a shop's price are multiplied by."),
        field<&ItemClass::shopShare>("shop_share")
            .detail()
            .range(0, limit::weight)
            .help("The weight of shops that sell only this class."),
        field<&ItemClass::shopArea>("shop_area")
            .detail()
            .range(0, limit::modifier)
            .help("The most cells that such a shop can have. 0 for no limit."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Slot>() {
    static constexpr auto columns = describe<Slot>(
        field<&Slot::name>("name").help("What a prompt calls it."),
        field<&Slot::note>("note").help("What the pack says beside an item in it."),
        field<&Slot::role>("role").help("Whether its item is struck with, worn as armour, or just works."),
        field<&Slot::suits>("suits").help("The classes meant for it. Their traits work here."),
        field<&Slot::alsoTakes>("also_takes").help("Other classes that it will hold."),
        field<&Slot::turns>("turns").range(0, 100).help("The time to put an item in or take it out."),
        field<&Slot::swaps>("swaps").help("Whether a new item replaces the old in one action."),
        field<&Slot::revealsItem>("reveals_item").help("Whether using it shows an item's pluses."),
        field<&Slot::covers>("covers").detail().help(
            "A slot that cannot be filled or emptied while this one is full."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Appearance>() {
    static constexpr auto columns = describe<Appearance>(
        field<&Appearance::name>("name").help("A label for the set."),
        field<&Appearance::itemClass>("class").help(
            "The class that it serves. With several sets, each kind draws one."),
        field<&Appearance::noun>("noun").help("The {noun} in its items' names."),
        field<&Appearance::looks>("looks").help(
            "Dealt without repeats, each with any worth that it adds; or the syllables of titles."),
        field<&Appearance::titleWords>("title_words")
            .range(0, 20)
            .help("If set, a look is a title of so many words, made of those syllables."),
        field<&Appearance::wordSyllables>("word_syllables")
            .range(0, 20)
            .help("The syllables in each such word."),
        field<&Appearance::damage>("damage")
            .range(0, limit::amount)
            .help("Melee damage of its items, in place of the kind's."),
        field<&Appearance::oddLook>("odd_look")
            .detail()
            .help("A look whose items, whatever they are, can do something else."),
        field<&Appearance::oddChance>("odd_chance").detail().range(0, 1).help("The chance of that."),
        field<&Appearance::oddUse>("odd_use").detail().help("What they then do instead."));
    return columns;
}

template <>
std::span<const Column> columnsOf<ItemKind>() {
    static constexpr auto columns = describe<ItemKind>(
        field<&ItemKind::name>("name").help("The kind alone: healing, not potion of healing."),
        field<&ItemKind::itemClass>("class").help(
            "What sort of thing it is, which gives it its glyph and the way it is used."),
        field<&ItemKind::chance>("chance")
            .range(0, limit::weight)
            .help("Its weight among new items of its class."),
        field<&ItemKind::worth>("worth").range(0, limit::amount).help("In gold, when the game is won."),
        field<&ItemKind::naming>("naming").detail().help("Whether its name is common, proper or plural."),
        field<&ItemKind::plural>("plural").detail().help("Its plural, if not the name with an s."),
        field<&ItemKind::damage>("damage").help("In melee, when it is wielded."),
        field<&ItemKind::damageFrom>("damage_from")
            .detail()
            .help("A monster whose last blow gives its melee damage instead."),
        field<&ItemKind::thrown>("thrown").detail().help("Its damage when thrown."),
        field<&ItemKind::launcher>("launcher").detail().help("What shoots it."),
        field<&ItemKind::launched>("launched").detail().help("Its damage when shot from that."),
        field<&ItemKind::bundle>("bundle").detail().range(0, 1000).help(
            "How many are found together. A bundle takes one place in the pack."),
        field<&ItemKind::armor>("armor")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Its wearer's armour."),
        field<&ItemKind::charges>("charges").detail().range(0, limit::amount).help("When found."),
        field<&ItemKind::quality>("quality").detail().help(
            "Shares that get a plus or a curse, in place of the class's."),
        field<&ItemKind::traits>("traits").help("What is true of whoever has it in use."),
        field<&ItemKind::use>("use").help("What quaffing, reading, eating or zapping it does."),
        field<&ItemKind::identifies>("identifies")
            .detail()
            .help("When a use reveals the kind. If it works looks at the first effect."),
        field<&ItemKind::freeUse>("free_use").detail().help("Whether using it takes no time."),
        field<&ItemKind::hpNeeded>("hp_needed")
            .detail()
            .range(0, limit::amount)
            .help("Its user must have so many hit points."),
        field<&ItemKind::onPickUp>("on_pick_up").detail().help("What picking it up does."),
        field<&ItemKind::onEquip>("on_equip").detail().help("What putting it on does."),
        field<&ItemKind::onUnequip>("on_unequip").detail().help("What taking it off does."),
        field<&ItemKind::eachTurn>("each_turn").detail().help("What it does every turn while in use."),
        field<&ItemKind::mostPerGame>("most_per_game")
            .detail()
            .range(0, limit::amount)
            .help("How many a game can make. 0 for no limit."),
        field<&ItemKind::substitute>("substitute").detail().help("What is made instead after that."),
        field<&ItemKind::placedFrom>("placed_from")
            .detail()
            .range(0, deepestDepth)
            .help("It lies on every level from this depth while the hero lacks it. 0 for never."),
        field<&ItemKind::weight>("weight")
            .section("Carrying and wearing")
            .detail()
            .range(0, limit::modifier)
            .help("Toward what the hero can carry. Two of weight 0 weigh 1."),
        field<&ItemKind::nutrition>("nutrition")
            .detail()
            .range(0, limit::amount)
            .help("The food that eating it gives. Food with any can be spoilt."),
        field<&ItemKind::useTurns>("use_turns")
            .detail()
            .range(0, 1000)
            .help("Turns that using it takes, beyond the first."),
        field<&ItemKind::slot>("slot").detail().help("Which of the slots that suit its class it goes in."),
        field<&ItemKind::bars>("bars").detail().help("A slot that must be empty while it is in use."),
        field<&ItemKind::dressTurns>("dress_turns")
            .detail()
            .range(0, 1000)
            .help("Turns to put it on or take it off, beyond the slot's own."),
        field<&ItemKind::ward>("ward")
            .detail()
            .range(0, limit::modifier)
            .help("Helps the saving throws that allow it, while it is the outermost armour."),
        field<&ItemKind::rusts>("rusts").detail().help("Whether it can corrode."),
        field<&ItemKind::collapses>("collapses")
            .detail()
            .help("When it shares a line. If it can, and has a look, each piece has to be identified by "
                  "itself."),
        field<&ItemKind::merges>("merges").detail().help("When it joins a stack."),
        field<&ItemKind::largeDamage>("large_damage")
            .section("As a weapon")
            .detail()
            .range(0, limit::amount)
            .help("Its damage to a large target, if that differs."),
        field<&ItemKind::largeExtra>("large_extra")
            .detail()
            .range(0, limit::amount)
            .help("More dice against a large target."),
        field<&ItemKind::toHit>("to_hit")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to hit with it in melee."),
        field<&ItemKind::thrownToHit>("thrown_to_hit")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to hit when it is thrown without its launcher."),
        field<&ItemKind::breaks>("breaks").detail().range(0, 1).help(
            "The chance that it is destroyed when it is thrown and hits."),
        field<&ItemKind::breaksInMelee>("breaks_in_melee").detail().range(0, 1).help("The same for a blow."),
        field<&ItemKind::prey>("prey").detail().help("Monsters that it is made for."),
        field<&ItemKind::preyToHit>("prey_to_hit")
            .detail()
            .range(-limit::modifier, limit::modifier)
            .help("Added to hit those."),
        field<&ItemKind::preyDamage>("prey_damage")
            .detail()
            .range(0, limit::amount)
            .help("Added to the damage to those."),
        field<&ItemKind::preyName>("prey_name")
            .detail()
            .help("If set, those two count only while it has this name."),
        field<&ItemKind::confusedUse>("confused_use")
            .section("Other uses")
            .detail()
            .help("What using it does while confused, if that differs."),
        field<&ItemKind::vapor>("vapor").detail().help(
            "What its vapour does to a hero beside it when it shatters."),
        field<&ItemKind::coats>("coats")
            .detail()
            .range(0, limit::modifier)
            .help("If a drink and what is dipped in it both have this, that gains a plus, up to the lesser."),
        field<&ItemKind::holds>("holds")
            .detail()
            .range(0, limit::modifier)
            .help("The weight that it can hold. Corpses do not age inside."),
        field<&ItemKind::holdsOnly>("holds_only").detail().help("The classes that go in it, if not all do."),
        field<&ItemKind::lightens>("lightens")
            .detail()
            .range(0, 1)
            .help("The share of its contents' weight that is not felt."),
        field<&ItemKind::writes>("writes").detail().help("How it engraves."),
        field<&ItemKind::opensTins>("opens_tins")
            .detail()
            .range(0, 1000)
            .help("The turns in which it opens a sealed item, when wielded. 0 if it is no help."),
        field<&ItemKind::sealed>("sealed")
            .detail()
            .range(0, limit::modifier)
            .help("If set, it must be opened first: by hand, in up to this over level and strength more "
                  "turns."),
        field<&ItemKind::petFood>("pet_food").detail().help("When a pet eats it."),
        field<&ItemKind::enchantedInto>("enchanted_into")
            .section("Other forms")
            .detail()
            .help("What improving it turns it into."),
        field<&ItemKind::leaves>("leaves").detail().help(
            "What is left of one that is used up. One that leaves its own kind can be used again."),
        field<&ItemKind::revertsTo>("reverts_to")
            .detail()
            .help("What it turns into when it leaves the hero's hand."),
        field<&ItemKind::look>("look").detail().help(
            "What it looks like until it is identified, in every game. Kinds can share one."),
        field<&ItemKind::fake>("fake").detail().help(
            "What a wish for it gives, and what it becomes among a dead hero's things."),
        field<&ItemKind::inKit>("in_kit").detail().help(
            "What a hero who draws it for a starting kit gets instead."),
        field<&ItemKind::foundFrom>("found_from")
            .section("Finding and buying")
            .detail()
            .range(0, deepestDepth)
            .help("The first depth at which it is made at random."),
        field<&ItemKind::price>("shop_price")
            .detail()
            .range(0, limit::amount)
            .help("In a shop, in place of its class's."),
        field<&ItemKind::priceStep>("shop_price_step")
            .detail()
            .range(0, limit::modifier)
            .help("Likewise. 0 for the class's."),
        field<&ItemKind::fuel>("fuel")
            .section("Fuel and ruin")
            .detail()
            .range(0, limit::amount)
            .help("If set, its charges are fuel, which burns by one a turn in use; this is the most that it "
                  "holds."),
        field<&ItemKind::refills>("refills").detail().help("Whether more fuel can be poured in."),
        field<&ItemKind::ruinedBy>("ruined_by")
            .detail()
            .help("Elements that destroy it, carried or lying, whatever its class."),
        field<&ItemKind::placedOn>("placed_on")
            .detail()
            .help("One lies on one of these depths. Kinds with the same range are dealt one to each depth of "
                  "it."),
        field<&ItemKind::teaches>("teaches").detail().help(
            "The spell that is learned by studying it, once it is known."),
        field<&ItemKind::description>("description")
            .lines()
            .detail()
            .help("What the journal says of it, once it is known."));
    return columns;
}

} // namespace yendor
