#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/formats/hack/code_legend.h"
#include "engine/formats/hack/monster_codes.h"
#include "tests/formats/importing.h"
#include "tests/support/originals.h"
#include "tests/support/packs.h"

#include <filesystem>

using namespace yendor;
using namespace yendor::test;

namespace {

const Pack& hack() {
    return *builtInPack("hack");
}

Pack withoutMonsters() {
    Pack pack = hack();
    std::vector<int> ids;
    for (const Monster& monster : hack().monsters)
        ids.push_back(monster.id.value);
    removeRows(pack, schemaOf(TableId::Monsters), ids);
    return pack;
}

Import spoiled(const Pack& pack, std::string_view rows, const CodeAnswers& answers = {}) {
    const TableSchema& table = schemaOf(TableId::Monsters);
    const Sheet sheet =
        readSheet(fmt::format("Monster Symbol Level Move Ac Damage Eat Attack XP\n{}\n", rows), table);
    return importSheet(pack, table, sheet, guessMapping(sheet.headings, table), Unmatched::Keep, answers);
}

const Monster& monsterIn(const Pack& pack, std::string_view name) {
    return pack.monsters.row(schemaOf(TableId::Monsters).rowNamed(pack, name));
}

std::string cellOf(const Pack& pack, std::string_view name, std::string_view column) {
    const TableSchema& table = schemaOf(TableId::Monsters);
    return table.cell(pack, table.rowNamed(pack, name), *table.column(column));
}

/// "F,P/F".
std::string codesText(const Pack& pack, std::string_view name) {
    std::array<std::string, 2> lists;
    for (const CodeKind kind : {CodeKind::Eat, CodeKind::Attack}) {
        for (const std::string_view letters : codesOf(pack, monsterIn(pack, name), kind))
            appendListed(lists.at(static_cast<std::size_t>(kind)), letters, ",");
    }
    return fmt::format("{}/{}", lists[0], lists[1]);
}

/// Tab-separated lines, with each column padded to one width.
std::string linedUp(std::string_view tabbed, bool toRight) {
    std::string text;
    for (const std::string_view line : split(tabbed, '\n')) {
        for (bool first = true; const std::string_view cell : split(line, '\t')) {
            if (std::exchange(first, false))
                text += fmt::format("{:<18}", cell);
            else
                text += toRight ? fmt::format("{:>21}", cell) : fmt::format("{:<21}", cell);
        }
        text += '\n';
    }
    return text;
}

} // namespace

class CodesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRealSpoilerIsThePackAlready() {
        const std::string spoiler = originalDocument("hack-spoiler.txt");
        const std::string table = originalDocument("hack-monsters.tsv");
        if (spoiler.empty() || table.empty())
            QSKIP("The spoiler is not beside YENDOR_SAMPLES.");
        QCOMPARE(readSheet(spoiler, schemaOf(TableId::Monsters)).rows.size(), 60U);
        for (const std::string& text : {spoiler, table, linedUp(table, false), linedUp(table, true)}) {
            const Import import = imported(hack(), TableId::Monsters, text);
            QVERIFY2(!import.failed(), remarksOf(import).c_str());
            QCOMPARE(changesOf(import), "");
            QVERIFY(import.loneCodes.empty());
        }
    }

    void theRealSpoilerGivesAnyPackItsCodes() {
        const std::string spoiler = originalDocument("hack-spoiler.txt");
        const std::string table = originalDocument("hack-monsters.tsv");
        if (spoiler.empty() || table.empty())
            QSKIP("The spoiler is not beside YENDOR_SAMPLES.");
        for (const Pack& pack : {withoutMonsters(), *builtInPack("rogue-3.6"), *builtInPack("rogue-5.3")}) {
            const Import import = imported(pack, TableId::Monsters, linedUp(table, false));
            QVERIFY2(!import.failed(), remarksOf(import).c_str());
            QVERIFY(import.loneCodes.empty());
            QVERIFY(!hasErrors(checkPack(import.pack)));
            for (std::size_t row = 0; row < 60; ++row) {
                const std::string& name = hack().monsters.row(row).name;
                QCOMPARE(name + codesText(import.pack, name), name + codesText(hack(), name));
            }
            QCOMPARE(changesOf(imported(import.pack, TableId::Monsters, spoiler)), "");

            // With its columns collapsed, whatever is read otherwise has been asked about.
            const Import guessed = imported(pack, TableId::Monsters, spoiler);
            for (std::size_t row = 0; row < 60; ++row) {
                const std::string& name = hack().monsters.row(row).name;
                QVERIFY2(codesText(guessed.pack, name) == codesText(hack(), name) ||
                             std::ranges::count(guessed.loneCodes, name, &LoneCode::monster) == 1,
                         name.c_str());
            }
        }
    }

    void everyCodeCanBeGivenAndTakenAway() {
        for (const char* packName : {"hack", "rogue-5.3"}) {
            const Pack plain = spoiled(*builtInPack(packName), "Wug w 3 9 5 1d6 10").pack;
            for (const CodeMeaning& meaning : codeMeanings()) {
                const std::string codes = meaning.kind == CodeKind::Eat ? fmt::format("{}/", meaning.letters)
                                                                        : fmt::format("/{}", meaning.letters);
                const std::string cells = meaning.kind == CodeKind::Eat
                                              ? fmt::format("{} -", meaning.letters)
                                              : fmt::format("- {}", meaning.letters);
                const Import given = spoiled(plain, fmt::format("Wug w 3 9 5 1d6 {} 10", cells));
                QVERIFY2(!given.failed(), remarksOf(given).c_str());
                QCOMPARE(codesText(given.pack, "wug"), codes);
                QVERIFY(!hasErrors(checkPack(given.pack)));
                const Pack taken = spoiled(given.pack, "Wug w 3 9 5 1d6 10").pack;
                for (const char* column : {"attacks", "traits", "eaten", "on_struck", "on_touch", "on_ambush",
                                           "while_holding", "fatal_hold"})
                    QCOMPARE(codes + cellOf(taken, "wug", column), codes + cellOf(plain, "wug", column));
            }
        }
    }

    void theLegendNamesTheRowsOfTheHackPack() {
        Pack pack = hack();
        Porter porter(codeLegend(), pack);
        for (const TableId id : {TableId::Conditions, TableId::Recipes, TableId::Saves, TableId::Elements}) {
            const TableSchema& table = schemaOf(id);
            for (std::size_t row = 0; row < table.size(codeLegend()); ++row) {
                const std::size_t own = table.rowNamed(hack(), table.nameAt(codeLegend(), row));
                QCOMPARE(porter.counterpart({id, table.idAt(codeLegend(), row)}), table.idAt(hack(), own));
                for (const Column& column : table.columns())
                    QCOMPARE(table.cell(codeLegend(), row, column), table.cell(hack(), own, column));
            }
        }
    }

    void anEditedLineChangesJustThat() {
        QCOMPARE(changesOf(spoiled(hack(), "snake S 5 15 3 1d6 P PS(13%) 25")), "snake level=5");
        QCOMPARE(changesOf(spoiled(hack(), "snake S 4 15 3 1d6 P PS(40%) 25")),
                 "snake attacks=bite 1d6 + invoke venom as poison 40% save armor");
        QCOMPARE(changesOf(spoiled(hack(), "snake S 4 15 3 2d6 P 25")), "snake attacks=bite 2d6");
        QCOMPARE(changesOf(spoiled(hack(), "giant ant A 3 18 3 1d6 P W(33%) 16")), "");
        // What no code speaks of stays.
        QCOMPARE(changesOf(spoiled(hack(), "yeti Y 5 15 6 1d6 T 26")),
                 "yeti eaten=inflict cold resistant + inflict jumpy");
        QCOMPARE(changesOf(spoiled(hack(), "dog d 4 16 5 1d8 A 17\nghost < > 11 3 -5 1d1 265")),
                 "dog attacks=bite 1d8, ghost level=11");
    }

    void aCodeMeansWhatSuitsTheMonster() {
        const Pack pack =
            spoiled(withoutMonsters(), "Sea Nymph n 2 9 5 1d2 - S 5\nCutpurse c 2 9 5 1d2 - S 5\n"
                                       "Spark , 2 9 5 0d0 L 5\nShade < > 0 9 5 1d4 L(10%) 5\n"
                                       "Fiend & 9 9 -2 1d4/1d4 GT 50")
                .pack;
        QVERIFY(cellOf(pack, "sea nymph", "attacks").find("steal item") != std::string::npos);
        QVERIFY(cellOf(pack, "cutpurse", "attacks").find("steal gold") != std::string::npos);
        QCOMPARE(cellOf(pack, "spark", "attacks"), "blow 0d0 (sure) + inflict blind 4d12 + vanish");
        QCOMPARE(cellOf(pack, "shade", "attacks"),
                 "blow 1d4 + drain level 10% save armor (keeping experience)");
        QCOMPARE(cellOf(pack, "fiend", "attacks"), "blow 1d4 x2 + summon fiend 8%");
        QCOMPARE(cellOf(pack, "shade", "glyph"), "blank");
        QCOMPARE(cellOf(pack, "shade", "hit_points"), "1d4");
        QCOMPARE(cellOf(pack, "spark", "glyph"), ",");
        QVERIFY(monsterIn(pack, "fiend").rank > monsterIn(pack, "spark").rank);
    }

    void aLoneCodeIsSettledByThePackOrAskedAbout() {
        const std::string rows =
            "jaguar j 4 15 6 1d3/1d3 X 17\norc O 2 9 6 1d8 S 5\nWug w 1 9 5 1d4 X 3\nZub z 1 9 5 1d4 T 3";
        const Import guessed = spoiled(hack(), rows);
        QCOMPARE(changesOf(guessed), "added wug, added zub");
        QCOMPARE(guessed.loneCodes.size(), 1U);
        QVERIFY(
            (guessed.loneCodes[0] == LoneCode{4, "wug", "X", "gives a level", "rakes with its back claws"}));
        QCOMPARE(codesText(guessed.pack, "wug"), "X/");
        QCOMPARE(codesText(spoiled(hack(), rows, {{4, CodeKind::Attack}}).pack, "wug"), "/X");
    }

    void columnsThatLineUpSettleALoneCode() {
        const Import import = imported(hack(), TableId::Monsters,
                                       "Notes from a friend\n"
                                       "Monster    Symbol Level Move Ac  Damage   Eat   Attack   XP\n"
                                       "Big Wug      w      1     9   5  1d4      X               3\n"
                                       "Zub          z      1     9   5  1d4            X         3\n"
                                       "Fep\t     f      1     9   5  1d4\t\tS\t  3\n"
                                       "Tor t 1 9 5 1d4 C 3\n"
                                       "X - see page 2\n");
        QCOMPARE(codesText(import.pack, "big wug"), "X/");
        QCOMPARE(codesText(import.pack, "zub"), "/X");
        QCOMPARE(codesText(import.pack, "fep"), "/S");
        QCOMPARE(import.loneCodes.size(), 1U);
        QCOMPARE(import.loneCodes[0].monster, "tor");
    }

    void aRoguePackGetsWhatTheCodesNeedOnItsOwnScales() {
        const Pack pack =
            spoiled(*builtInPack("rogue-5.3"), "Gazer g 2 18 9 0d0 E P 5\nRuster r 9 9 3 0d0 R(50%) 50").pack;
        QCOMPARE(cellOf(pack, "gazer", "speed"), "200");
        QCOMPARE(cellOf(pack, "gazer", "depths"), "2..11");
        // So long a dose of this pack's own "frozen" would kill.
        QCOMPARE(cellOf(pack, "gazer", "on_struck"), "inflict \"frozen (Hack)\" 200..220 1/3 (eye to eye)");
        QCOMPARE(cellOf(pack, "ruster", "attacks"), "blow 0d0 + rust 50% save armor");
        QCOMPARE(pack.items[pack.rules.corpseItem].name, "corpse");
        QVERIFY(!monsterIn(pack, "gazer").corpseChance.never());
    }

    void badLinesAreRefusedByLineAndCause() {
        const auto refusal = [](std::string_view row) {
            const Import import =
                spoiled(hack(), fmt::format("orc O 2 9 6 1d8 S 5\n{}\nimp i 2 6 2 1d4 15", row));
            return import.failed() && import.pack == hack() ? remarksOf(import) : std::string();
        };
        QCOMPARE(refusal("Wug w 1 9 5 1d4 Q 3"),
                 "in, line 3, column Eat, value \"Q\": Q is neither an Eat code nor an Attack code");
        QVERIFY(refusal("Wug w 1 9 5 1d4 FZ W 3").find("FZ is no Eat code; those are A, C, E") !=
                std::string::npos);
        QVERIFY(refusal("Wug w 1 9 5 1d4 PS(130%) 3").find("a chance in brackets") != std::string::npos);
        QVERIFY(refusal("Wug w 1 9 5 1d4 SG(5%) 3").find("takes no odds") != std::string::npos);
        QVERIFY(refusal("Wug w 1 9").find("line 3") != std::string::npos);
        QVERIFY(refusal("Big Wug w 1 9 1d4 P 3").find("line 3") != std::string::npos);
    }
};

QTEST_APPLESS_MAIN(CodesTest)
#include "codes_test.moc"
