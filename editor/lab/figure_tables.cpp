#include "editor/lab/figure_tables.h"

#include "editor/base/qt_text.h"

namespace yendor {
namespace {

using namespace sim;
using Row = std::vector<TextCell>;

/// The last column is empty, and takes up the spare width.
void present(SortedTable& table, const QStringList& headings, std::vector<Row> rows) {
    const auto count = static_cast<int>(rows.size());
    table.fill(headings + QStringList(""), count, [rows = std::move(rows)](int row, int column) {
        const Row& cells = rows[static_cast<std::size_t>(row)];
        return column < std::ssize(cells) ? cells[static_cast<std::size_t>(column)] : TextCell();
    });
}

TextCell cellOf(const std::optional<Estimate>& estimate, Unit unit) {
    if (!estimate)
        return {"–", -1, theme::muted};
    return {translated(written(*estimate, unit).whole()), estimate->value};
}

TextCell countCell(std::int64_t count) {
    return {toQt(sim::grouped(count)), static_cast<double>(count)};
}

GameFilter gamesBehind(Measure measure) {
    if (wordOf(measure).unit != Unit::Share)
        return {};
    return GameFilter::endedAs(measure == Measure::Wins ? GameEnd::Won : GameEnd::Stalled);
}

std::vector<GameFilter> showChanges(SortedTable& table, const Outlook& outlook) {
    std::vector<Row> rows;
    std::vector<GameFilter> filters;
    for (const FigureChange& change : outlook.report.changes(outlook.chosen)) {
        const theme::Paint color =
            change.judgement == Judgement::Real && !outlook.growing ? theme::accent : theme::muted;
        const QString help = outlook.growing ? "" : translated(wordOf(change.judgement).help);
        rows.push_back({{translatedName(change.title())},
                        {outlook.growing ? "…" : translated(nameOf(change.judgement)), {}, color, help},
                        {translated(writtenDifference(change.difference, change.unit()).whole()),
                         change.difference.value, color, help},
                        cellOf(change.before, change.unit()),
                        cellOf(change.after, change.unit())});
        filters.push_back(change.measure ? gamesBehind(*change.measure)
                                         : GameFilter::killedBy(change.killer));
    }
    present(
        table,
        {tr("Figure"), tr("Verdict"), tr("Difference"), outlook.nameOf(0), outlook.nameOf(outlook.chosen)},
        std::move(rows));
    return filters;
}

} // namespace

std::vector<GameFilter> showFigures(SortedTable& table, const Outlook& outlook) {
    if (outlook.compares())
        return showChanges(table, outlook);
    const Tally& tally = outlook.report.tally(0);
    std::vector<Row> rows{{{tr("Median deepest level")}, cellOf(tally.medianDepth(), Unit::Amount)}};
    std::vector<GameFilter> filters(1);
    for (const MeasureEntry& measure : words<Measure>) {
        rows.push_back({{translated(measure.title)}, cellOf(tally.of(measure.value), measure.unit)});
        filters.push_back(gamesBehind(measure.value));
    }
    for (const KillerFigures& killer : tally.killers()) {
        rows.push_back(
            {{tr("Killed by %1").arg(translatedName(killer.killer))}, cellOf(killer.share, Unit::Share)});
        filters.push_back(GameFilter::killedBy(killer.killer));
    }
    present(table, {tr("Figure"), tr("Value (95% interval)")}, std::move(rows));
    return filters;
}

void showMonsters(SortedTable& table, const Outlook& outlook) {
    // By name, so that a monster's two rows are together.
    std::multimap<QString, Row> named;
    for (const std::size_t variant : outlook.shown()) {
        const Pack& pack = *outlook.report.study().variants[variant].pack;
        for (const MonsterFigures& monster : outlook.report.tally(variant).monsters()) {
            const QString name = translatedName(pack.monsters[monster.kind].name);
            Row row{{name},
                    cellOf(monster.damage, Unit::Amount),
                    monster.damage ? countCell(monster.worstRound) : cellOf({}, Unit::Amount),
                    cellOf(monster.arrows, Unit::Amount),
                    countCell(monster.rounds),
                    countCell(monster.kills)};
            if (outlook.compares())
                row.insert(row.begin() + 1, {outlook.nameOf(variant), {}, outlook.colorOf(variant)});
            named.emplace(name.toCaseFolded(), std::move(row));
        }
    }
    QStringList headings{tr("Monster"),        tr("Damage a round"), tr("Worst"),
                         tr("Arrows to kill"), tr("Rounds"),         tr("Kills")};
    if (outlook.compares())
        headings.insert(1, tr("Pack"));
    std::vector<Row> rows;
    rows.reserve(named.size());
    for (auto& [name, row] : named)
        rows.push_back(std::move(row));
    present(table, headings, std::move(rows));
}

} // namespace yendor
