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
        field<&Building::count>("count").range(0, 100).help("How many of it the town has."));
    return columns;
}

} // namespace yendor
