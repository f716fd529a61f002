#include "app/cli/output.h"
#include "app/cli/streams.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/bestiaries/imoria_flags.h"
#include "engine/formats/row_changes.h"
#include "engine/input/describe/information.h"
#include "engine/input/key_hints.h"
#include "engine/store/disk.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

#include <fmt/format.h>

namespace yendor::cli {
namespace {

constexpr std::size_t messagesShown = 10;
constexpr std::size_t widestColumn = 26;
constexpr std::size_t pageWidth = 110;

void printMap(const std::vector<std::string>& rows) {
    const auto drawn = [](const std::string& row) { return !trimmed(row).empty(); };
    const auto first = std::ranges::find_if(rows, drawn);
    const auto last = std::find_if(rows.rbegin(), std::make_reverse_iterator(first), drawn).base();
    std::for_each(first, last, printLine);
}

/// A text after a label, with any further lines under its first.
void printLabelled(const std::string& label, std::string_view text) {
    std::string lead = label;
    for (const std::string_view line : split(text, '\n')) {
        printLine(lead + std::string(line));
        lead.assign(label.size(), ' ');
    }
}

void printList(const std::string& label, const std::vector<std::string>& names) {
    printLine(fmt::format("{}: {}{}", label, fmt::join(names, "; "), names.empty() ? "none" : ""));
}

/// A line for each place, as in "Pursuers on depth 18: 3 gathering, 9 chasing".
void printPursuers(const GameReport& report) {
    std::map<int, std::map<Journey, int>> counts;
    for (const Pursuer& each : report.pursuers)
        ++counts[each.depth][each.journey];
    for (const auto& [depth, journeys] : counts) {
        std::string tally;
        for (const auto& [journey, count] : journeys)
            appendListed(tally, fmt::format("{} {}", count, nameOf(journey)));
        printLine(fmt::format("Pursuers {}: {}", inPlace(report.view.pack(), report.seed, depth), tally));
    }
}

/// One field of every row of a table.
struct ShownColumn {
    std::string_view name;
    std::vector<std::string> cells;
    std::string usual; ///< The field's default.
    bool numeric = false;

    std::size_t width() const {
        std::size_t widest = name.size();
        for (const std::string& cell : cells)
            widest =
                std::max(widest, cell.find('\n') == std::string::npos ? fromUtf8(cell).size() : pageWidth);
        return widest;
    }
    bool oftenSet() const { return std::ranges::count(cells, usual) * 3 <= std::ssize(cells) * 2; }
};

/// A record's fifteen lines would bury the rest, so its codes stand in for them.
void showImoriaFields(std::vector<ShownColumn>& columns, const Pack& pack) {
    std::erase_if(columns, [](const ShownColumn& column) { return column.name == "file_record"; });
    for (const ImoriaField& field : imoriaFields) {
        ShownColumn& shown = columns.emplace_back(ShownColumn{.name = field.name});
        for (const Monster& monster : pack.monsters)
            shown.cells.push_back(imoriaFieldText(pack, monster, field.name));
    }
}

std::vector<ShownColumn> columnsOf(const Pack& pack, const TableSchema& table) {
    Pack blank;
    table.add(blank, 0, "blank");
    std::vector<ShownColumn> columns{{.name = "id", .numeric = true}};
    for (std::size_t row = 0; row < table.size(pack); ++row)
        columns.front().cells.push_back(std::to_string(table.idAt(pack, row)));
    for (const Column& column : table.columns()) {
        ShownColumn& shown = columns.emplace_back(ShownColumn{.name = column.name,
                                                              .usual = table.cell(blank, 0, column),
                                                              .numeric = column.type == CellType::Integer});
        for (std::size_t row = 0; row < table.size(pack); ++row)
            shown.cells.push_back(table.cell(pack, row, column));
    }
    if (table.id() == TableId::Monsters && hasImoriaCodes(pack))
        showImoriaFields(columns, pack);
    return columns;
}

/// Short fields that many rows set make a grid. The rest go under each row that sets them.
void printRows(const std::vector<ShownColumn>& columns) {
    std::string heading;
    std::vector<std::string> lines(columns.front().cells.size());
    std::vector<const ShownColumn*> others;
    for (const ShownColumn& column : columns) {
        const std::size_t width = column.width();
        const bool identifies = &column - columns.data() < 2;
        if (!identifies &&
            (!column.oftenSet() || width > widestColumn || heading.size() + width > pageWidth)) {
            others.push_back(&column);
            continue;
        }
        const auto padded = [&](std::string_view text) {
            return column.numeric ? fmt::format("{:>{}}  ", text, width)
                                  : fmt::format("{:<{}}  ", text, width);
        };
        heading += padded(column.name);
        for (std::size_t row = 0; row < lines.size(); ++row)
            lines[row] += padded(column.cells[row]);
    }
    printLine(heading);
    const std::string indent(columns.front().width() + 4, ' ');
    for (std::size_t row = 0; row < lines.size(); ++row) {
        printLine(lines[row]);
        for (const ShownColumn* column : others) {
            if (column->cells[row] != column->usual)
                printLabelled(fmt::format("{}{}: ", indent, column->name), column->cells[row]);
        }
    }
}

void printDifference(const Difference& difference) {
    const auto cell = [](const std::string& text) {
        return text.empty() ? "(empty)" : replaced(text, "\n", "\\n");
    };
    std::string place(schemaOf(difference.place.table).name());
    if (difference.place.row != 0)
        appendListed(place,
                     difference.name.empty() ? fmt::format("#{}", difference.place.row) : difference.name);
    if (difference.change == DifferenceKind::Changed)
        place += fmt::format(", {}: {} -> {}", difference.place.column, cell(difference.before),
                             cell(difference.after));
    else if (!difference.after.empty())
        place += ": " + cell(difference.after);
    printLine(fmt::format("{:<8} {}", nameOf(difference.change), place));
}

void printShare(std::string_view label, std::int64_t some, std::int64_t all, std::string_view noun) {
    const double share = all > 0 ? 100 * static_cast<double>(some) / static_cast<double>(all) : 0;
    printLine(fmt::format("{:<13} {:5.1f}%  {} of {}", label, share, some, counted(all, noun)));
}

void printJournal(const HeroView& view) {
    std::optional<Chapter> chapter;
    for (const JournalEntry& entry : view.journal()) {
        if (std::exchange(chapter, entry.chapter) != entry.chapter)
            printLine(capitalized(std::string(nameOf(entry.chapter))));
        printLine("  " + entry.title + (entry.note.empty() ? "" : " (" + entry.note + ")"));
        if (!entry.text.empty())
            printLabelled("    ",
                          chapter == Chapter::Goal ? withKeys(entry.text, keymapOf(view)) : entry.text);
    }
    printLine("");
}

class TextOutput final : public Output {
public:
    void game(const GameReport& report) override {
        const HeroView& view = report.view;
        printLine(fmt::format("{} in {}, seed {}, turn {}: {} (digest {})", view.sheet().name,
                              view.pack().about.title, report.seed, view.turn(), nameOf(view.status()),
                              digestText(report.digest)));
        if (!report.marks.empty())
            printLine(fmt::format("Not for the score list: {}.", toText(report.marks)));
        printLine("");
        printMap(view.mapRows());
        printLine("");
        printLine(view.statusLine());
        for (const PackEntry& entry : view.inventory())
            printLine("  " + listItems({entry}));
        printPursuers(report);
        printLine("");
        if (report.journal)
            printJournal(view);
        for (const Message& message : report.messages.last(std::min(messagesShown, report.messages.size())))
            printLine(fmt::format("{:>6}  {}", message.turn, message.text));
        if (report.prompt.kind != PromptKind::None)
            printLine(fmt::format("Waiting for an answer: {} {}", report.prompt.text, report.prompt.typed));
        if (report.prompt.kind == PromptKind::Several) {
            for (const Choice& choice : report.prompt.choices)
                printLine(fmt::format("  {}) {}", toUtf8(choice.key), choice.label));
        }
        if (report.summary)
            printLine(fmt::format("{}, with a score of {}.", report.summary->fate, report.summary->score));
    }

    void verdict(const History& history, const Verdict& verdict) override {
        for (const Gap& gap : verdict.gaps)
            printLine(fmt::format("Turn {} {}. The checkpoints on either side are at turns {} and {}.",
                                  gap.turn, gap.damage.empty() ? "differs" : "is damaged", gap.fromTurn,
                                  gap.untilTurn));
        if (verdict.sound())
            printLine(fmt::format("{} {}: {}, to turn {}.", shown(history.path()), toText(verdict),
                                  counted(history.lastCommand() - history.firstCommand(), "command"),
                                  history.latest().game.state().turn));
    }

    void recovered(const Salvage& salvage, const std::string& file) override {
        printLine(fmt::format("{} It is now in {}.", salvage.account, shown(file)));
    }

    void level(const Game& game, bool /*first*/, bool last) override {
        const Pack& pack = game.pack();
        const GameState& state = game.state();
        std::vector<std::string> monsters;
        for (const Creature& monster : state.level->monsters)
            monsters.push_back(pack.monsters[monster.kind].name);
        std::vector<std::string> items;
        for (const Item& item : state.level->items)
            items.push_back(trueItemName(pack, *state.lore, item));
        printLine(fmt::format("Seed {}, {}: {}", state.seed, placeName(pack, state.seed, state.level->depth),
                              counted(roomCount(*state.level), "room")));
        printMap(trueMapRows(game));
        printList("Monsters", monsters);
        printList("Items", items);
        if (!last)
            printLine("");
    }

    void packs(std::span<const PackListing> packs) override {
        std::size_t width = 0;
        for (const PackListing& pack : packs)
            width = std::max(width, pack.name.size());
        for (const PackListing& pack : packs)
            printLine(fmt::format("{:<{}}  {}", pack.name, width, pack.about.title));
    }

    void table(const Pack& pack, const TableSchema& table) override {
        if (table.single()) {
            for (const Column& column : table.columns())
                printLabelled(fmt::format("{}: ", column.name), table.cell(pack, 0, column));
        } else if (table.size(pack) == 0) {
            printLine(fmt::format("{} has no rows in {}.", pack.about.title, table.name()));
        } else {
            printRows(columnsOf(pack, table));
        }
    }

    void problems(const Pack& pack, std::span<const Problem> problems) override {
        for (const Problem& problem : problems) {
            if (problem.severity == Severity::Warning)
                printLine("Warning: " + toText(pack, problem));
        }
        const std::ptrdiff_t errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
        printLine(fmt::format("{}: {}, {}.", pack.about.title, counted(errors, "error"),
                              counted(std::ssize(problems) - errors, "warning")));
    }

    void differences(std::span<const Difference> differences) override {
        std::ranges::for_each(differences, printDifference);
        printLine(differences.empty() ? "No differences." : toText(rowChangesIn(differences)));
    }

    void changes(const Import& outcome, bool applied) override {
        differences(outcome.differences);
        if (!applied)
            printLine("This was a dry run: the pack is as it was.");
    }

    void copied(const Import& outcome, std::span<const CopyNote> notes, bool applied) override {
        for (const CopyNote& note : notes) {
            if (note.step != CopyStep::Warned)
                printLine(fmt::format("{:<9}  {}", nameOf(note.step), toText(outcome.pack, note)));
        }
        printLine(outcome.differences.empty() ? "No differences."
                                              : toText(rowChangesIn(outcome.differences)));
        if (!applied)
            printLine("This was a dry run: the pack is as it was.");
    }

    void created(const Pack& pack, const std::string& file) override {
        printLine(fmt::format("Made {}, a copy of {}.", shown(file), pack.about.title));
    }

    void exported(const Pack& pack, const TableSchema* table, const std::string& file, Format format,
                  std::span<const Remark> /*losses*/) override {
        printLine(fmt::format("Wrote {} of {} to {}, as {}.", table != nullptr ? table->name() : "all",
                              pack.about.title, shown(file), nameOf(format)));
        if (!exportCaveat(format).empty())
            printLine(exportCaveat(format));
    }

    void exportedLevels(std::span<const std::filesystem::path> files, std::string_view format) override {
        for (const std::filesystem::path& file : files)
            printLine(fmt::format("Wrote {}, as {}.", shown(file), format));
    }

    void opening(const LevelPlan& level, const Opening& opening) override {
        printLine(
            fmt::format("The best opening for {}, after {}:", level.name, counted(opening.searched, "game")));
        for (int number = 0; const std::string& move : opening.moves)
            printLine(fmt::format("  {}. {}", ++number, move));
        printLine(fmt::format("With the auto-player going on from there, it succeeds {}.",
                              chanceText(opening.chance())));
        printLine(fmt::format("The auto-player alone succeeds {}.", chanceText(opening.unaidedChance())));
        printLine(fmt::format("Each is over {} on dice that the search had not seen, with a 95% interval.",
                              counted(opening.trials, "game")));
    }

    void duel(const Pack& pack, const Duel& duel, const DuelTally& tally) override {
        printLine(fmt::format("Level {} {} against {}, in {}", duel.contender.level,
                              titleOf(pack, duel.contender), pack.monsters[duel.monster].name,
                              pack.about.title));
        printShare("Hero wins", tally.heroWins, tally.fights, "fight");
        printShare("Monster wins", tally.fights - tally.heroWins - tally.draws, tally.fights, "fight");
        printShare("Draws", tally.draws, tally.fights, "fight");
        printShare("Hero hits", tally.heroHits, tally.heroBlows, "blow");
        printShare("Monster hits", tally.monsterHits, tally.monsterBlows, "blow");
    }
};

} // namespace

std::unique_ptr<Output> textOutput() {
    return std::make_unique<TextOutput>();
}

} // namespace yendor::cli
