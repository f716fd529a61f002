// The columns of realms and gates.

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<Realm>() {
    static constexpr auto columns = describe<Realm>(
        field<&Realm::name>("name").help("What it is called, as in a sentence: the Plane of Fire."),
        field<&Realm::depths>("depths").help(
            "The depth that it counts as, beyond the dungeon's last. Realms with the same range are dealt "
            "one to each depth of it, afresh in each game."),
        field<&Realm::color>("color").help("The colour of its light, and of its place in the plan."),
        field<&Realm::greeting>("greeting").lines().help("What the hero is told on first coming to it."),
        field<&Realm::joins>("joins").help("A realm that counts as the same level in a chase."),
        field<&Realm::landscape>("landscape")
            .section("Ground")
            .help("How it is generated, unless the plan has a drawn level for its depth."),
        field<&Realm::ground>("ground").help("What can be stood on."),
        field<&Realm::walls>("walls").help("What bounds it."),
        field<&Realm::sideWalls>("side_walls")
            .help("Walls that run down the map, if they differ from those."),
        field<&Realm::corners>("corners").help("Where walls meet, likewise."),
        field<&Realm::expanse>("expanse").help("What most of the rest is: sky, rubble, lava or deep water."),
        field<&Realm::fringe>("fringe").help(
            "What borders that, and carries a safe way across it. With none, the ground."),
        field<&Realm::feature>("feature").help("What is dotted about."),
        field<&Realm::lit>("lit").help("Whether it is lit throughout."),
        field<&Realm::hazard>("hazard").section("Hazard").help(
            "What happens to a hero who is not protected."),
        field<&Realm::hazardChance>("hazard_chance").range(0, 1).help("The chance of that on each turn."),
        field<&Realm::element>("element").help("Immunity to this is the protection."),
        field<&Realm::warning>("warning").help(
            "What a hero who is not protected is told, on a gate that leads there and on arriving."),
        field<&Realm::peril>("peril").help(
            "What a hero who dies of it was killed by, if not the realm itself."),
        field<&Realm::dwellers>("dwellers")
            .section("Dwellers")
            .help("Who lives and wanders there. With none, any monster for the depth."),
        field<&Realm::dwellerShares>("dweller_shares")
            .range(0, limit::weight)
            .help("Their weights, in the same order. Any that is left out is 1."),
        field<&Realm::population>("population").range(0, 1000).help("How many are there at first."),
        field<&Realm::ruler>("ruler").help("One that is always there, in the largest room."),
        field<&Realm::items>("items").range(0, 1000).help("The random items that lie there."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Gate>() {
    static constexpr auto columns = describe<Gate>(
        field<&Gate::name>("name").help("What the plan calls it."),
        field<&Gate::from>("from").help(
            "Where it starts. If the hero can use it, one depth of the range is drawn for each game, and a "
            "gate is built there. Otherwise it starts from each depth in the range that has a gate."),
        field<&Gate::to>("to").help("Where it leads, likewise."),
        field<&Gate::travellers>("travellers").help("For whom it leads there."),
        field<&Gate::kindred>("kindred").help("If set, the only monsters for whom it does."),
        field<&Gate::oneWay>("one_way").help(
            "Whether the hero needs the trait 'commands gates' to come back by it."));
    return columns;
}

} // namespace yendor
