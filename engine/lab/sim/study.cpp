#include "engine/lab/sim/study.h"

#include "engine/store/pack_file.h"

namespace yendor::sim {
namespace {

void putFirst(Study& study, const TableSchema& table, std::string_view noun, std::string_view name) {
    for (Variant& variant : study.variants) {
        const Pack& pack = *variant.pack;
        if (table.size(pack) == 0)
            fail("\"{}\" has no {}s.", printable(pack.about.title), noun);
        std::vector<std::size_t> order = table.names(pack).rowsNamed(trimmed(name));
        if (order.empty()) {
            std::string names;
            for (std::size_t row = 0; row < table.size(pack); ++row)
                appendListed(names, printable(table.nameAt(pack, row)));
            fail("\"{0}\" has no {1} called \"{2}\". Its {1}s are: {3}.", printable(pack.about.title), noun,
                 printable(name), names);
        }
        order.resize(1);
        for (std::size_t row = 0; row < table.size(pack); ++row) {
            if (row != order.front())
                order.push_back(row);
        }
        const auto recast = std::make_shared<Pack>(pack);
        table.arrange(*recast, order);
        variant.pack = recast;
    }
}

} // namespace

Study sweepOf(const Pack& pack, const Dial& dial, int from, int to, int step, Seeds seeds) {
    const std::int64_t values = step > 0 ? std::abs(std::int64_t{to} - from) / step + 1 : 0;
    if (values < 2 || values > mostSweepValues)
        fail("A sweep takes from 2 to {} values, and {} to {} in steps of {} gives {}.", mostSweepValues,
             from, to, step, values);
    Study study{.kind = StudyKind::Sweep, .variants = {}, .seeds = seeds, .subject = titleOf(dial)};
    for (std::int64_t index = 0; index < values; ++index) {
        const auto value = static_cast<int>(from + index * (from < to ? step : -step));
        study.variants.push_back(
            {std::to_string(value), std::make_shared<Pack>(turned(pack, dial, value)), value});
    }
    if (const std::optional<CellAt> cell = cellAt(pack, dial.place); cell && !cell->table.single())
        study.subject = fmt::format("{}, {}", cell->table.fullNameAt(pack, cell->row), study.subject);
    return study;
}

void chooseHero(Study& study, std::string_view name) {
    putFirst(study, schemaOf(TableId::Heroes), "role", name);
}

void chooseRace(Study& study, std::string_view name) {
    putFirst(study, schemaOf(TableId::Races), "race", name);
}

Report::Report(Study study)
    : study_(std::move(study)), tallies_(study_.variants.size()), contrasts_(tallies_.size() - 1) {}

void Report::add(std::span<const GameResult> results) {
    for (std::size_t variant = 0; variant < tallies_.size(); ++variant) {
        tallies_[variant].add(results[variant]);
        if (variant > 0)
            contrasts_[variant - 1].add(results.front(), results[variant]);
    }
}

std::vector<FigureChange> Report::changes(std::size_t variant) const {
    return contrast(variant).changes(tally(0), tally(variant), risk / static_cast<double>(contrasts_.size()));
}

Conclusion Report::conclusion() const {
    if (contrasts_.empty() || seedsPlayed() == 0)
        return conclusionOf(tally(0));
    // The far end of a sweep speaks for it, unless only a value on the way there made a difference.
    std::size_t told = contrasts_.size();
    while (told > 0 && tiltOf(changes(told)) == Tilt::None)
        --told;
    told = told > 0 ? told : contrasts_.size();
    Conclusion conclusion = conclusionOf(contrast(told), changes(told));
    if (study_.kind == StudyKind::Sweep)
        conclusion.headline = fmt::format("At {} against {}. {}", study_.variants[told].name,
                                          study_.variants.front().name, conclusion.headline);
    return conclusion;
}

Batch batchOf(const Study& study) {
    Batch batch{.packs = {}, .seeds = study.seeds};
    for (const Variant& variant : study.variants) {
        requirePlayable(*variant.pack, study.kind == StudyKind::Sweep
                                           ? fmt::format("At {}, the pack", variant.name)
                                           : fmt::format("\"{}\"", printable(variant.name)));
        batch.packs.push_back(variant.pack);
    }
    return batch;
}

} // namespace yendor::sim
