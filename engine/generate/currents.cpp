#include "engine/generate/currents.h"

namespace yendor {
namespace {

TerrainId waterFlowing(const Pack& pack, Direction way) {
    const std::vector<TerrainId>& kinds = pack.rules.riverKinds;
    const auto kind =
        std::ranges::find(kinds, way, [&](TerrainId each) { return pack.terrain[each].current; });
    return kind != kinds.end() ? *kind : kinds.front();
}

} // namespace

std::vector<Flow> flowsIn(const Pack& pack, Mask bed, Point mouth) {
    std::vector<Flow> flows;
    const auto wet = [&](Point cell, TerrainId water) {
        if (std::exchange(bed[cell], 0) != 0)
            flows.push_back({cell, water});
    };
    std::vector<std::pair<Point, TerrainId>> currents; // Each with its step downstream.
    for (const Direction way : {Direction::West, Direction::East, Direction::North, Direction::South})
        currents.emplace_back(stepOf(way), waterFlowing(pack, way));
    wet(mouth, waterFlowing(pack, Direction::None));
    for (std::size_t next = 0; next < flows.size(); ++next) {
        for (const auto& [step, water] : currents)
            wet(flows[next].cell - step, water);
    }
    return flows;
}

} // namespace yendor
