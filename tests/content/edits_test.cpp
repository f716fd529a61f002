#include "engine/check/pack_check.h"
#include "engine/content/diff.h"
#include "engine/content/edits.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;

namespace {

Pack rogue(const std::string& changes = "") {
    return *test::changedPack("rogue-5.3", changes);
}

int idOf(const Pack& pack, TableId table, std::string_view name) {
    return schemaOf(table).idAt(pack, schemaOf(table).rowNamed(pack, name));
}

CellAt cellOf(const Pack& pack, TableId table, std::string_view name, const std::string& column) {
    return cellAt(pack, {table, idOf(pack, table, name), column}).value();
}

QString textOf(const Pack& pack, TableId table, std::string_view name, const std::string& column) {
    const CellAt cell = cellOf(pack, table, name, column);
    return QString::fromStdString(cell.table.cell(pack, cell.row, cell.column));
}

QStringList linesOf(const std::vector<Difference>& differences) {
    QStringList lines;
    for (const Difference& each : differences) {
        lines << QString::fromStdString(fmt::format("{} {} {}: {} > {}", nameOf(each.change), each.name,
                                                    each.place.column, each.before, each.after));
    }
    return lines;
}

template <typename Visit>
void forEachCell(const Pack& pack, const Visit& visit) {
    for (const TableSchema* table : allTables()) {
        for (std::size_t row = 0; row < table->size(pack); ++row) {
            for (const Column& column : table->columns())
                visit(CellAt{*table, row, column});
        }
    }
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopySharesRowsUntilItChangesThem() {
        const Pack original = rogue();
        Pack copy = original;
        copy.monsters.row(0).level = 99;
        QVERIFY(original.monsters.row(0).level != 99);
        QCOMPARE(&std::as_const(copy).monsters.row(1), &original.monsters.row(1));
    }

    void aValueHasItsCellsText() {
        for (const char* name : test::gamePackNames) {
            const Pack& pack = *test::builtInPack(name);
            forEachCell(pack, [&](const CellAt& cell) {
                QCOMPARE(toText(pack, cell.table.value(pack, cell.row, cell.column)),
                         cell.table.cell(pack, cell.row, cell.column));
            });
        }
    }

    void newRowsHaveTheirOwnNamesAndANewMonsterHasNoProblem() {
        Pack pack = rogue();
        const TableSchema& monsters = schemaOf(TableId::Monsters);
        const int first = addRow(pack, monsters);
        const int second = addRow(pack, monsters);
        QCOMPARE(first, idOf(pack, TableId::Monsters, "new monster"));
        QCOMPARE(second, idOf(pack, TableId::Monsters, "new monster 2"));
        QVERIFY(!pack.monsters[MonsterId{first}].attacks.empty());
        QVERIFY(checkPack(pack).empty());
    }

    void aDuplicateFollowsItsOriginal() {
        Pack pack = rogue("[monster: Troll 2]");
        const TableSchema& monsters = schemaOf(TableId::Monsters);
        const std::size_t troll = monsters.rowNamed(pack, "troll");
        const std::vector<int> copies = duplicateRows(pack, monsters, std::array{monsters.idAt(pack, troll)});
        Monster expected = pack.monsters.row(troll);
        expected.id.value = copies.at(0);
        expected.name = "troll 3";
        QVERIFY(pack.monsters.row(troll + 1) == expected);
        QVERIFY(pack.monsters[expected.id] == expected);
    }

    void removingARowPrunesWhatNamesIt_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* table, const char* name, const char* before, const char* after) {
            QTest::newRow(before) << table << name << before << after;
        };
        row("monsters", "bat", "summon bat or emu", "summon emu");
        row("monsters", "bat", "claw 1d4; summon bat", "claw 1d4");
        row("monsters", "bat", "claw 1d4 + summon bat + then vanish + rust", "claw 1d4 + rust");
        row("verbs", "claw", "claw 1d4 x2", "blow 1d4 x2");
        row("saves", "magic", "bolt save magic + damage 1d6", "bolt + damage 1d6");
        row("elements", "fire", "touch + damage 1d6 as fire", "touch + damage 1d6");
    }

    void removingARowPrunesWhatNamesIt() {
        QFETCH(const QString, table);
        QFETCH(const QString, name);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        Pack pack = rogue("[monster: troll]\nattacks = " + before.toStdString());
        const TableSchema& schema = *schemaNamed(table.toStdString());
        const std::vector<Loss> losses =
            removeRows(pack, schema, std::array{idOf(pack, schema.id(), name.toStdString())});
        QCOMPARE(textOf(pack, TableId::Monsters, "troll", "attacks"), after);
        const Place troll{TableId::Monsters, idOf(pack, TableId::Monsters, "troll"), "attacks"};
        const auto told = std::ranges::find(losses, troll, &Loss::place);
        QVERIFY(told != losses.end());
        QCOMPARE(told->before, before.toStdString());
        QCOMPARE(told->after, after.toStdString());
    }

    void aRemovedTerrainIsPaintedOverOnMaps() {
        Pack pack =
            rogue("[terrain: moss]\nsymbol = é\nwalkable = yes\n[terrain: bars]\nsymbol = x\nwalkable = no\n"
                  "[level: cell]\nmap = .éxé%\n[level: bare]\nmap = .%");
        const std::vector<Loss> losses = removeRows(
            pack, schemaOf(TableId::Terrain),
            std::array{idOf(pack, TableId::Terrain, "moss"), idOf(pack, TableId::Terrain, "bars")});
        QCOMPARE(pack.levels.row(0).map, ".. .%");
        QCOMPARE(losses.size(), 2U);
        QCOMPARE(losses[0].before + " > " + losses[0].after, "2 cells of moss > floor");
        QCOMPARE(losses[1].before + " > " + losses[1].after, "1 cell of bars > rock");
    }

    void aSymbolThatAnotherTerrainHasStaysOnMaps() {
        Pack pack = rogue("[terrain: old stairs]\nsymbol = %\n[level: cell]\nmap = .%");
        QVERIFY(removeRows(pack, schemaOf(TableId::Terrain),
                           std::array{idOf(pack, TableId::Terrain, "old stairs")})
                    .empty());
        QCOMPARE(pack.levels.row(0).map, ".%");
    }

    void noRemovalLeavesAReferenceToNothing_data() {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("things");
        QTest::newRow("rogue") << "rogue-magazine" << "1,0 monster troll; 2,0 item mace; 3,0 trap bear trap";
        QTest::newRow("imoria") << "imoria" << "2,0 item dagger";
    }

    void noRemovalLeavesAReferenceToNothing() {
        QFETCH(const QString, base);
        QFETCH(const QString, things);
        const Pack original = *test::changedPack(base.toStdString(), "[level: cell]\nmap = ....\nthings = " +
                                                                         things.toStdString());
        for (const TableSchema* table : allTables()) {
            if (table->single())
                continue;
            Pack pack = original;
            std::vector<int> ids(table->size(pack));
            std::ranges::generate(ids,
                                  [&, row = std::size_t{0}]() mutable { return table->idAt(pack, row++); });
            removeRows(pack, *table, ids);
            QCOMPARE(table->size(pack), 0U);
            forEachCell(pack, [&](const CellAt& cell) {
                QVERIFY2(std::ranges::count(cell.table.references(pack, cell.row, cell.column), table->id(),
                                            &Reference::table) == 0,
                         cell.column.title().c_str());
            });
            QVERIFY(packFromImage(packImage(pack), "It") == pack);
        }
    }

    void renamingKeepsReferencesAndChangesOneCell() {
        const Pack original = rogue();
        Pack pack = original;
        pack.items.edit({idOf(pack, TableId::Items, "short bow")}).name = "sling; \"big\"";
        QCOMPARE(textOf(pack, TableId::Items, "arrow", "launcher"), "\"sling; \\\"big\\\"\"");
        QVERIFY(!hasChanged(pack, original, cellOf(pack, TableId::Items, "arrow", "launcher")));
        QVERIFY(hasChanged(pack, original, cellOf(pack, TableId::Items, "sling; \"big\"", "name")));
        QCOMPARE(linesOf(diffPacks(original, pack)),
                 QStringList{"changed weapon/sling; \"big\" name: short bow > sling; \"big\""});
    }

    void aDiffListsRowsAndFields() {
        const Pack changed = rogue("[about]\nid = other\n[rules]\npack_limit = 9\n[monster: troll]\nlevel = "
                                   "7\n[monster: imp]\n[remove monster: emu]");
        QCOMPARE(linesOf(diffPacks(rogue(), changed)),
                 QStringList({"changed  pack_limit: 23 > 9", "changed troll level: 6 > 7", "added imp :  > ",
                              "removed emu :  > "}));
    }

    void aDiffGoesByNamesWhereIdsDisagree() {
        const auto withPets = [](const std::string& first, const std::string& second) {
            return rogue(fmt::format(
                "[monster 90: {}]\n[monster 91: {}]\n[monster: troll]\nattacks = summon #90", first, second));
        };
        QCOMPARE(linesOf(diffPacks(withPets("cat", "dog"), withPets("dog", "cat"))),
                 QStringList{"changed troll attacks: summon cat > summon dog"});
    }

    void aPlacedItemOfAnyKindGoesWithItsClass() {
        Pack pack = rogue("[class: gem]\n[level: cell]\nmap = ...\nthings = 1,0 item any gem; 2,0 item mace");
        removeRows(pack, schemaOf(TableId::Classes), {{idOf(pack, TableId::Classes, "gem")}});
        QCOMPARE(textOf(pack, TableId::Levels, "cell", "things"), "2,0 item mace");
    }

    void tooManyCopiesAreRefusedBeforeAnyIsMade() {
        Pack pack = rogue();
        const std::vector<int> ids(mostRows, idOf(pack, TableId::Monsters, "troll"));
        QVERIFY_THROWS_EXCEPTION(Error, duplicateRows(pack, schemaOf(TableId::Monsters), ids));
        QVERIFY(pack == rogue());
    }
};

QTEST_APPLESS_MAIN(EditsTest)
#include "edits_test.moc"
