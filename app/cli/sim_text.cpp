#include "app/cli/sim_output.h"
#include "app/cli/streams.h"
#include "engine/store/disk.h"

namespace yendor::cli {
namespace {

using namespace sim;
using Row = std::vector<std::string>;

constexpr std::size_t mostGamesListed = 20;

/// The first row is the headings. With no others, nothing is printed.
void printTable(const std::vector<Row>& rows) {
    if (rows.size() < 2)
        return;
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], fromUtf8(row[column]).size());
    }
    printLine("");
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line += row[column] + std::string(widths[column] + 2 - fromUtf8(row[column]).size(), ' ');
        printLine(line);
    }
}

std::string amount(const std::optional<Estimate>& estimate) {
    return estimate ? written(*estimate, Unit::Amount).whole() : "-";
}

void printConclusion(const Report& report) {
    const Conclusion conclusion = report.conclusion();
    printLine(conclusion.headline);
    if (!conclusion.detail.empty())
        printLine(conclusion.detail);
}

void printFigures(const Tally& tally, const Pack& pack) {
    std::vector<Row> rows{{"Figure", "Value (95% interval)"}};
    rows.push_back({"Median deepest level", amount(tally.medianDepth())});
    for (const MeasureEntry& measure : words<Measure>)
        rows.push_back({std::string(measure.title), written(tally.of(measure.value), measure.unit).whole()});
    printTable(rows);

    rows = {{"Depth", "Reached by", "Hero level", "Food"}};
    for (const DepthFigures& row : tally.byDepth())
        rows.push_back({std::to_string(row.depth), written(row.reached, Unit::Share).whole(),
                        amount(row.level), amount(row.food)});
    printTable(rows);

    rows = {{"Killer", "Deaths", "Share of games"}};
    for (const KillerFigures& row : tally.killers())
        rows.push_back({row.killer, grouped(row.deaths), written(row.share, Unit::Share).whole()});
    printTable(rows);

    rows = {{"Monster", "Rounds", "Mean damage", "Worst", "Arrows to kill"}};
    for (const MonsterFigures& row : tally.monsters())
        rows.push_back({pack.monsters[row.kind].name, grouped(row.rounds), amount(row.damage),
                        row.damage ? grouped(row.worstRound) : "-", amount(row.arrows)});
    printTable(rows);
}

class SimText final : public SimOutput {
public:
    void game(const GameEnding& ending) override {
        if (games_.size() <= mostGamesListed)
            games_.push_back({std::to_string(ending.seed), std::string(nameOf(ending.outcome)),
                              std::to_string(ending.depth), grouped(ending.turns), ending.killer});
    }

    void run(const Report& report) override {
        const Tally& tally = report.tally(0);
        const Pack& pack = *report.study().variants.front().pack;
        const std::string hero =
            pack.heroes.size() > 1 ? fmt::format(", as the {}", pack.heroes.row(0).name) : "";
        printLine(fmt::format("{}{}: {}, {} turns.", pack.about.title, hero, gamesText(tally.games()),
                              grouped(tally.turns())));
        if (tally.games() == 0)
            return;
        printConclusion(report);
        if (tally.games() < std::ssize(games_))
            printTable(games_);
        printFigures(tally, pack);
    }

    void comparison(const Report& report) override {
        printConclusion(report);
        const std::vector<Variant>& variants = report.study().variants;
        std::vector<Row> rows{
            {"Figure (95% interval)", variants[0].name, variants[1].name, "Difference", ""}};
        for (const FigureChange& change : report.changes(1))
            rows.push_back({change.title(), written(change.before, change.unit()).whole(),
                            written(change.after, change.unit()).whole(),
                            writtenDifference(change.difference, change.unit()).whole(),
                            std::string(nameOf(change.judgement))});
        printTable(rows);
    }

    void merged(const std::string& file, std::int64_t added, std::int64_t games) override {
        printLine(fmt::format("{} has {}, of which {} came from this merge.", shown(file), gamesText(games),
                              grouped(added)));
    }

private:
    std::vector<Row> games_{{"Seed", "Outcome", "Depth", "Turns", "Killer"}};
};

} // namespace

std::unique_ptr<SimOutput> simText() {
    return std::make_unique<SimText>();
}

} // namespace yendor::cli
