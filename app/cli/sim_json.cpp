#include "app/cli/json.h"
#include "app/cli/sim_output.h"

namespace yendor::cli {
namespace {

using namespace sim;

Json jsonOf(const std::optional<Estimate>& estimate) {
    if (!estimate)
        return {};
    const auto bound = [&](double number) { return estimate->bounded() ? Json(number) : Json(); };
    return {{"value", estimate->value}, {"low", bound(estimate->low)}, {"high", bound(estimate->high)}};
}

Json figuresOf(const Tally& tally, const Pack& pack) {
    Json figures{{"pack", pack.about.title}, {"games", tally.games()}, {"turns", tally.turns()}};
    figures["role"] = pack.heroes.empty() ? "" : pack.heroes.row(0).name;
    for (const GameEnd outcome : {GameEnd::Won, GameEnd::Dead, GameEnd::Quit, GameEnd::Stalled})
        figures["outcomes"][std::string(nameOf(outcome))] = tally.count(outcome);
    for (const MeasureEntry& measure : words<Measure>)
        figures["figures"][std::string(measure.name)] = jsonOf(tally.of(measure.value));
    figures["figures"]["median_depth"] = jsonOf(tally.medianDepth());
    figures["depths"] = figures["killers"] = figures["monsters"] = Json::array();
    for (const DepthFigures& row : tally.byDepth())
        figures["depths"].push_back({{"depth", row.depth},
                                     {"reached", jsonOf(row.reached)},
                                     {"hero_level", jsonOf(row.level)},
                                     {"food", jsonOf(row.food)}});
    for (const KillerFigures& row : tally.killers())
        figures["killers"].push_back(
            {{"killer", row.killer}, {"deaths", row.deaths}, {"share", jsonOf(row.share)}});
    for (const MonsterFigures& row : tally.monsters())
        figures["monsters"].push_back({{"name", pack.monsters[row.kind].name},
                                       {"rounds", row.rounds},
                                       {"kills", row.kills},
                                       {"mean_damage", jsonOf(row.damage)},
                                       {"worst_damage", row.worstRound},
                                       {"arrows_to_kill", jsonOf(row.arrows)}});
    return figures;
}

Json figuresOf(const Report& report, std::size_t variant) {
    return figuresOf(report.tally(variant), *report.study().variants[variant].pack);
}

class SimJson final : public SimOutput {
public:
    void game(const GameEnding& ending) override {
        Json result{{"seed", ending.seed},     {"outcome", nameOf(ending.outcome)},
                    {"depth", ending.depth},   {"turns", ending.turns},
                    {"killer", ending.killer}, {"hero_level", ending.level},
                    {"score", ending.score}};
        if (!ending.fault.empty())
            result["fault"] = ending.fault;
        fmt::print("{}\n    {}", std::exchange(begun_, true) ? "," : opening, dumped(result, -1));
    }

    void run(const Report& report) override {
        // The figures go on in the object that the results began.
        fmt::print("{}\n  ],{}\n", begun_ ? "" : opening, dumped(figuresOf(report, 0)).substr(1));
    }

    void comparison(const Report& report) override {
        const Conclusion conclusion = report.conclusion();
        Json changes = Json::array();
        for (const FigureChange& change : report.changes(1))
            changes.push_back({{"figure", change.measure ? nameOf(*change.measure) : "killed_by"},
                               {"killer", orNull(change.killer)},
                               {"difference", jsonOf(change.difference)},
                               {"p", change.chance},
                               {"judgement", nameOf(change.judgement)}});
        constexpr std::array verdicts{"none", "easier", "harder", "mixed"};
        printJson({{"verdict", verdicts.at(static_cast<std::size_t>(conclusion.tilt))},
                   {"conclusion", conclusion.headline + ' ' + conclusion.detail},
                   {"games", report.seedsPlayed()},
                   {"differing", report.contrast(1).differing()},
                   {"changes", changes},
                   {"before", figuresOf(report, 0)},
                   {"after", figuresOf(report, 1)}});
    }

    void merged(const std::string& file, std::int64_t added, std::int64_t games) override {
        printJson({{"file", file}, {"added", added}, {"games", games}});
    }

private:
    static constexpr const char* opening = "{\n  \"results\": [";

    bool begun_ = false;
};

} // namespace

std::unique_ptr<SimOutput> simJson() {
    return std::make_unique<SimJson>();
}

} // namespace yendor::cli
