// Whatever is exported comes back the same, and runs as no formula on the way.

#include "engine/base/random.h"
#include "engine/content/edits.h"
#include "engine/content/pack_text.h"
#include "engine/formats/export.h"
#include "engine/formats/loose/loose_text.h"
#include "engine/formats/tables/delimited.h"
#include "engine/formats/tables/grid_text.h"
#include "tests/formats/importing.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::array tableFormats{Format::Csv, Format::Tsv, Format::Json};
constexpr auto glyphs = std::to_array<std::string_view>(
    {"=", "+", "-", "@", "'", "\"", ",", "blank", ";", "|", "#", "0", "é", "\u00A0"});
constexpr auto awkward = std::to_array<std::string_view>(
    {"=",      "+",      "-",      "@",      "'",     "\"",        ",",   ";",    " ",      "\t",
     "\n",     "\\",     "|",      "#",      "[",     "]",         ":",   "/",    "=1+1",   "@SUM(A1)",
     "'tis",   "007",    "1,200",  "1/3",    "3-Jan", "1e5",       "1x8", "TRUE", "#NAME?", "#3",
     "sep=",   "name",   "id",     "{...}",  "null",  "blank",     "or",  "bat",  "<b>",    "é",
     "\u2212", "\u00A0", "\uFEFF", "\u202E", "\x1B",  "\U0001F409"});

std::string awkwardText(Roller& roll) {
    std::string text;
    for (int parts = roll.below(4, "parts"); parts > 0; --parts)
        text += roll.pick(awkward, "part");
    return text;
}

void editAtRandom(Pack& pack, Roller& roll) {
    const auto tables = allTables();
    const TableSchema& table = *roll.pick(tables, "table");
    if (!table.single() && (table.size(pack) == 0 || roll.below(8, "add") == 0))
        addRow(pack, table);
    const auto anyRow = [&] {
        return static_cast<std::size_t>(roll.below(static_cast<int>(table.size(pack)), "row"));
    };
    const std::size_t row = anyRow();
    const auto columns = table.columns();
    const Column& column = roll.pick(columns, "column");
    const std::array id{table.idAt(pack, row)};
    switch (roll.below(table.single() ? 4 : 7, "edit")) {
    case 0: return table.setCell(pack, row, column, table.cell(pack, anyRow(), column));
    case 1: return table.setCell(pack, row, column, std::to_string(roll.between(-9, 1200, "number")));
    case 2: return table.setCell(pack, row, column, awkwardText(roll));
    case 3: return table.setCell(pack, row, column, "say \"" + awkwardText(roll) + '"');
    case 4: return table.setCell(pack, row, columns.front(), awkwardText(roll));
    case 5: duplicateRows(pack, table, id); return;
    default: removeRows(pack, table, id);
    }
}

Pack scrambled(Pack pack, std::uint64_t seed) {
    Random random = Random::stream(seed, "edits");
    Roller roll(random);
    for (int edit = 0; edit < 300; ++edit)
        errorOf([&] { editAtRandom(pack, roll); }); // A cell refuses most texts, and stays as it was.
    return pack;
}

/// The pack with nothing in one table, so that an import must bring every cell. References to it are kept.
Pack emptied(Pack pack, const TableSchema& table) {
    if (table.id() == TableId::About)
        pack.about = {};
    else if (table.id() == TableId::Rules)
        pack.rules = {};
    else
        table.arrange(pack, {});
    return pack;
}

/// Empty if the two are equal.
std::string mismatch(const Pack& wanted, const Pack& got) {
    std::string text = wanted == got ? "" : "the packs differ";
    for (const Difference& each : diffPacks(wanted, got))
        appendListed(text,
                     fmt::format("{}: [{}] became [{}]", toText(wanted, each.place), each.before, each.after),
                     "; ");
    return text;
}

/// Empty if there is none.
std::string faultInTables(const Pack& pack) {
    for (const TableSchema* table : allTables()) {
        for (const Format format : tableFormats) {
            const std::string text = exportedText(pack, table, format);
            for (const Pack& start : {pack, emptied(pack, *table)}) {
                const Import import = imported(start, table->id(), text, Unmatched::Remove);
                const std::string fault = import.failed() ? remarksOf(import) : mismatch(pack, import.pack);
                if (!fault.empty())
                    return fmt::format("{} as {}: {}", table->name(), nameOf(format), fault);
            }
        }
    }
    return {};
}

std::string faultInWholePack(const Pack& pack) {
    std::string fault;
    const std::string error = errorOf([&] {
        fault += mismatch(pack, parsePackText(std::array{PackSource{"pack.txt", packText(pack)}}, {}));
        fault += mismatch(pack, parsePackText(packTextFiles(pack), {}));
        fault += mismatch(pack, packFromJson(exportedText(pack, nullptr, Format::Json), "pack.json"));
    });
    return fault + error;
}

/// The first cell that a spreadsheet would run.
std::string formulaIn(std::string_view text, char separator) {
    for (RecordReader reader(text, separator); !reader.atEnd();) {
        for (const std::string& cell : reader.next().cells) {
            if (cell.find_first_of("=+-@\t\r") == 0 && !parseNumber<int>(cell))
                return cell;
        }
    }
    return {};
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

    const TableSchema& monsters_ = schemaOf(TableId::Monsters);

private Q_SLOTS:
    void hackComesBack() {
        const Pack& hack = *builtInPack("hack");
        QCOMPARE(faultInTables(hack), "");
        QCOMPARE(faultInWholePack(hack), "");
    }

    void builtInPacksComeBack() {
        for (const char* name : builtInPackNames) {
            QCOMPARE(faultInTables(*builtInPack(name)), "");
            QCOMPARE(faultInWholePack(*builtInPack(name)), "");
        }
    }

    void randomPacksComeBack() {
        const int count = std::max(40, qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS"));
        for (std::uint64_t seed = 0; std::cmp_less(seed, count); ++seed) {
            const Pack& original = *builtInPack(builtInPackNames.at(seed % builtInPackNames.size()));
            const Pack pack = scrambled(original, seed);
            QVERIFY(diffPacks(original, pack).size() > 50);
            std::string fault = faultInTables(pack) + faultInWholePack(pack);
            for (const TableSchema* table : allTables())
                fault += formulaIn(exportedText(pack, table, Format::Csv), ',') +
                         formulaIn(exportedText(pack, table, Format::Tsv), '\t');
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
        }
    }

    void everyGlyphComesBack() {
        Pack pack = *builtInPack("rogue-5.3");
        for (std::size_t row = 0; row < glyphs.size(); ++row)
            monsters_.setCell(pack, row, *monsters_.column("glyph"), glyphs.at(row));
        const std::string csv = exportedText(pack, &monsters_, Format::Csv);
        for (const char* cell : {",'=,", ",'+,", ",'-,", ",'@,", ",'',", ",\"\"\"\",", ",\",\",", ",blank,"})
            VERIFY_SAYS(csv, cell);
        for (const Format format : {Format::Csv, Format::Tsv, Format::Json}) {
            const Import import = imported(*builtInPack("rogue-5.3"), TableId::Monsters,
                                           exportedText(pack, &monsters_, format));
            QCOMPARE(mismatch(pack, import.pack), "");
        }
    }

    void onlyWhatASpreadsheetWouldChangeIsGuarded() {
        QCOMPARE(toClipboardText({{"=1+1", "@x", "-x", " x", "1/3", "35%", "007", "true", "#N/A"}}),
                 "'=1+1\t'@x\t'-x\t' x\t'1/3\t'35%\t'007\t'true\t'#N/A\n");
        QCOMPARE(toClipboardText({{"-3", "1d8", "3..12", "bat", ""}}), "-3\t1d8\t3..12\tbat\t\n");
        QCOMPARE(bareText("'tis", Origin::Spreadsheet), "'tis");
    }

    void theSpoilerListsEachMonsterAndItsTraits() {
        const auto pack = changedPack("rogue-5.3", "[monster: bat]\nname = <b>|*bat*\nglyph = |");
        const QString text = QString::fromStdString(exportedText(*pack, &monsters_, Format::Markdown));
        const QStringList lines = text.split('\n');
        QCOMPARE(lines.filter("| ").size(), 2 + 26);
        QCOMPARE(lines.value(2).simplified(), "| Monster | Symbol | Level | HP | Speed | AC | Damage | XP | "
                                              "Carry | Depths | Traits | Attacks | On death |");
        VERIFY_SAYS(lines.filter("dragon").value(0).simplified().toStdString(),
                    "| -1 | 1d8/1d8/3d10 | 5000 | 100 |");
        VERIFY_SAYS(text.simplified().toStdString(), "| \\<b\\>\\|\\*bat\\* | \\| |");
        QCOMPARE(lines.filter("- **regenerates**: ").size(), 1);
    }

    void theSpoilerHasTheColumnsThatThePackUses() {
        const QStringList lines =
            QString::fromStdString(exportedText(*builtInPack("hack"), &monsters_, Format::Markdown))
                .split('\n');
        const auto lineOf = [&](const char* part) {
            return lines.filter(part).value(0).simplified().toStdString();
        };
        VERIFY_SAYS(lineOf("| Monster "), "| XP | First met | Traits | Attacks | On struck |");
        VERIFY_SAYS(lineOf("| dragon "), "| 257 | 19 |");
        VERIFY_SAYS(lineOf("| floating eye "), "inflict frozen");
        VERIFY_SAYS(lineOf("| wraith "), "| raise level |");
    }

    void aSpoilerOfItemsGivesTheirFigures() {
        const std::string text =
            exportedText(*builtInPack("rogue-5.3"), &schemaOf(TableId::Items), Format::Markdown);
        for (const char* heading : {"Thrown", "Launched", "Armour", "Charges"})
            QVERIFY2(text.find(fmt::format(" {} ", heading)) != std::string::npos, heading);
        QVERIFY(text.find("Plural") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
