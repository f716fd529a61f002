#include "engine/check/itinerary.h"

namespace yendor {
namespace {

using Runs = std::map<int, int>;

Depths ended(Depths depths) {
    return {depths.first, depths.bottom()};
}

std::vector<Depths> partsWithin(const Runs& runs, Depths range) {
    std::vector<Depths> parts;
    if (range.first < 1 || range.first > range.last)
        return parts;
    for (auto run = runs.lower_bound(range.first); run != runs.end() && run->second <= range.last; ++run)
        parts.push_back({std::max(run->second, range.first), std::min(run->first, range.last)});
    return parts;
}

/// The part must lie within one run.
void remove(Runs& runs, Depths part) {
    const auto run = runs.extract(runs.lower_bound(part.last));
    if (run.mapped() < part.first)
        runs.emplace(part.first - 1, run.mapped());
    if (run.key() > part.last)
        runs.emplace(run.key(), part.last + 1);
}

/// The first part of a range that some parts of it, in order, leave out.
Depths firstGap(Depths range, std::span<const Depths> parts) {
    for (const Depths part : parts) {
        if (part.first > range.first)
            return {range.first, part.first - 1};
        range.first = part.last + 1;
    }
    return range.first <= range.last ? range : Depths{};
}

} // namespace

Itinerary::Itinerary(const Pack& pack)
    : bottom_(pack.rules.lastDepth > 0 ? pack.rules.lastDepth : deepestDepth), generated_{{deepestDepth, 1}} {
    Runs undecided = generated_;
    for (const Stretch& stretch : pack.plan) {
        const std::vector<Depths> own = partsWithin(undecided, ended(stretch.depths));
        overlaps_[stretch.id] = firstGap(ended(stretch.depths), own);
        for (const Depths part : own) {
            remove(undecided, part);
            if (!stretch.levels.empty())
                remove(generated_, part);
        }
    }
}

std::vector<Depths> Itinerary::generatedWithin(Depths depths) const {
    return partsWithin(generated_, {depths.first, std::min(depths.bottom(), bottom_)});
}

Depths Itinerary::overlapOf(StretchId stretch) const {
    return overlaps_.at(stretch);
}

std::string depthsPhrase(Depths depths) {
    if (depths.first == depths.last)
        return fmt::format("depth {}", depths.first);
    if (depths.last == deepestDepth)
        return fmt::format("depths from {} down", depths.first);
    return fmt::format("depths {} to {}", depths.first, depths.last);
}

} // namespace yendor
