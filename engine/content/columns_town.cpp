// The columns of a town's buildings.
#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<Building>() {
    static constexpr auto columns = describe<Building>(
        field<&Building::name>("name").help("What its sign says."),
        field<&Building::service>("service").help("What is done there."),
        field<&Building::door>("door").help(
            "The terrain of its entrance. The hero deals there by standing on it."),
        field<&Building::walls>("walls").help("The terrain that it is built of, if not the town's wall."),
        field<&Building::count>("count").range(0, 100).help("How many of it the town has."),
        field<&Building::keeper>("keeper").help("The name of whoever runs it."),
        field<&Building::race>("race").help("The keeper's, whose friends and rivals get other prices."),
        field<&Building::staples>("staples").section("Trade").help("What it never runs out of."),
        field<&Building::wares>("wares").help(
            "What the rest of its stock is drawn from, afresh for each line."),
        field<&Building::buys>("buys").help("The classes that it buys, beside the kinds that it lists."),
        field<&Building::stockDepth>("stock_depth")
            .range(1, deepestDepth)
            .help("Wares that are any of a class are as they would be found at this depth."),
        field<&Building::markup>("markup").range(0, 1000).help(
            "The percentage that it adds to an item's worth."),
        field<&Building::purse>("purse")
            .range(0, limit::amount)
            .help("The most that it pays for one piece. 0 for no limit."),
        field<&Building::fee>("fee")
            .section("Callers")
            .range(0, limit::amount)
            .help("What a night at an inn costs."),
        field<&Building::alms>("alms")
            .range(0, limit::amount)
            .help("The gold that it takes as a gift, for reputation. A house takes it only when it begs."),
        field<&Building::welcome>("welcome").range(-10, 10).help("Added to a house's reaction."),
        field<&Building::sayings>("sayings").lines().help(
            "What a house makes of a caller, a line each, from the worst reaction to the best."),
        field<&Building::gifts>("gifts").help("One of these is given by a house that takes to its caller."),
        field<&Building::guards>("guards").range(0, 100).help(
            "How many avengers a house calls at the worst reaction."),
        field<&Building::guardRank>("guard_rank")
            .range(0, 100)
            .help("Which kind of avenger it calls, from 0 for the least."));
    return columns;
}

} // namespace yendor
