// From evidence to odds. No two looks are the same kind, so what one look is likely to be, another is not.
#include "engine/bot/deductions.h"
#include "engine/world/grouping.h"

namespace yendor {
namespace {

/// The weight of a kind that never turns up by chance, but may have been placed.
constexpr double placedWeight = 0.1;
constexpr int mostFindsCounted = 6;
constexpr int passes = 8;
constexpr double tiny = 1e-12;

/// A row for each look, and a column for each kind.
using Weights = std::vector<std::vector<double>>;

void normalise(std::vector<double>& row) {
    double total = 0;
    for (const double weight : row)
        total += weight;
    for (double& weight : row)
        weight = total > 0 ? weight / total : 1 / static_cast<double>(row.size());
}

/// A look with one kind left takes that kind from every other look.
void eliminate(Weights& weights) {
    const auto possible = [](double weight) { return weight > 0; };
    for (bool changed = true; std::exchange(changed, false);) {
        for (const std::vector<double>& row : weights) {
            if (std::ranges::count_if(row, possible) != 1)
                continue;
            const auto kind = static_cast<std::size_t>(std::ranges::find_if(row, possible) - row.begin());
            for (std::vector<double>& other : weights) {
                if (other[kind] > 0 && std::ranges::count_if(other, possible) > 1) {
                    other[kind] = 0;
                    changed = true;
                }
            }
        }
    }
}

/// Turns weights into chances over all the ways to match looks with kinds, by belief propagation.
void match(Weights& weights) {
    std::ranges::for_each(weights, normalise);
    eliminate(weights);
    const std::size_t kinds = weights.front().size();
    Weights claims(weights.size(), std::vector(kinds, 0.0));
    std::vector<double> claimed(kinds);
    std::vector<double> open(kinds);
    for (int pass = 1; pass <= passes; ++pass) {
        for (std::size_t look = 0; look < weights.size(); ++look) {
            std::vector<double>& own = claims[look];
            double total = 0;
            for (std::size_t kind = 0; kind < kinds; ++kind) {
                claimed[kind] = std::max(claimed[kind] - own[kind], 0.0);
                total += open[kind] = weights[look][kind] / (1 + claimed[kind]);
            }
            for (std::size_t kind = 0; kind < kinds; ++kind)
                claimed[kind] += own[kind] = weights[look][kind] / std::max(total - open[kind], tiny);
            if (pass == passes)
                weights[look] = open;
        }
    }
    std::ranges::for_each(weights, normalise);
}

int countHeld(std::span<const SensedItem> held, LookId look) {
    int count = 0;
    for (const SensedItem& item : held)
        count += item.guise.look == look ? std::min(item.count, mostFindsCounted) : 0;
    return count;
}

/// Each find of a look is one more draw from the table.
double afterFinds(double weight, const ItemKind& kind, int finds) {
    for (int left = std::clamp(finds, 1, mostFindsCounted); left > 0; --left)
        weight *= std::max<double>(kind.chance, placedWeight);
    return weight;
}

std::vector<Possibility> ranked(const std::vector<const ItemKind*>& kinds,
                                const std::vector<double>& chances) {
    std::vector<Possibility> possible;
    possible.reserve(kinds.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (chances[kind] > 0)
            possible.push_back({kinds[kind]->id, chances[kind]});
    }
    std::ranges::sort(possible, {},
                      [](const Possibility& each) { return std::pair(-each.chance, each.kind); });
    return possible;
}

/// Where several kinds share a look, as tins do, one tells nothing of the next, and the odds are the table's.
std::optional<std::vector<double>> sharedOdds(const HeroView& view, const std::vector<const ItemKind*>& kinds,
                                              LookId look) {
    const auto shares = [&](const ItemKind* kind) {
        return !kind->look.empty() && Senses(view).fixedLookOf(kind->id) == look &&
               isKnownSingly(view.pack(), kind->id);
    };
    if (std::ranges::none_of(kinds, shares))
        return std::nullopt;
    std::vector<double> chances(kinds.size());
    std::ranges::transform(kinds, chances.begin(),
                           [&](const ItemKind* kind) { return shares(kind) ? afterFinds(1, *kind, 1) : 0; });
    normalise(chances);
    return chances;
}

} // namespace

std::vector<std::vector<Possibility>> Deductions::odds(const HeroView& view, ClassId itemClass,
                                                       std::span<const LookId> looks) const {
    const Senses senses(view);
    std::vector<const ItemKind*> kinds;
    std::vector<LookId> discovered;
    for (const ItemKind& kind : view.pack().items) {
        if (kind.itemClass != itemClass)
            continue;
        kinds.push_back(&kind);
        discovered.push_back(senses.lookOfDiscovered(kind.id));
    }
    if (looks.empty() || kinds.empty())
        return std::vector<std::vector<Possibility>>(looks.size());

    std::vector<SensedItem> held;
    senses.items(held);
    std::vector<LookId> met(looks.begin(), looks.end());
    const auto meet = [&](ClassId of, LookId look) {
        if (of == itemClass && look &&
            std::ranges::count(met, look) + std::ranges::count(discovered, look) == 0)
            met.push_back(look);
    };
    for (const SensedItem& item : held)
        meet(item.guise.itemClass, item.guise.look);
    for (const Evidence& evidence : evidence_)
        meet(evidence.itemClass, evidence.look);

    Weights weights;
    for (const LookId look : met) {
        // A pack may give one look to things of two classes, and evidence has a figure for each kind of its
        // own.
        const auto found = std::ranges::find(evidence_, std::pair(itemClass, look), [](const Evidence& each) {
            return std::pair(each.itemClass, each.look);
        });
        const Evidence* const evidence = found != evidence_.end() ? &*found : nullptr;
        std::vector<double>& row =
            weights.emplace_back(evidence != nullptr ? evidence->fit : std::vector(kinds.size(), 1.0));
        const int finds = countHeld(held, look) + (evidence != nullptr ? evidence->usedUp : 0);
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            const LookId fixed = senses.fixedLookOf(kinds[kind]->id);
            const bool ruledOut = senses.hasDiscovered(kinds[kind]->id) || (fixed && fixed != look);
            row[kind] = ruledOut ? 0 : afterFinds(row[kind], *kinds[kind], finds);
        }
    }
    match(weights);

    std::vector<std::vector<Possibility>> all;
    for (std::size_t look = 0; look < looks.size(); ++look)
        all.push_back(ranked(kinds, sharedOdds(view, kinds, looks[look]).value_or(weights[look])));
    return all;
}

std::vector<Possibility> Deductions::odds(const HeroView& view, const Guise& guise) const {
    if (guise.kind)
        return {{guise.kind, 1}};
    return odds(view, guise.itemClass, std::span(&guise.look, 1)).front();
}

std::vector<Possibility> Deductions::odds(const HeroView& view, ItemId item) const {
    std::vector<SensedItem> held;
    Senses(view).items(held);
    const auto found = std::ranges::find(held, item, &SensedItem::id);
    return found != held.end() ? odds(view, found->guise) : std::vector<Possibility>();
}

} // namespace yendor
