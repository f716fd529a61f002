#include "editor/tables/cell_editor.h"
#include "editor/tables/column_layout.h"
#include "tests/support/packs.h"
#include "tests/window/table_desk.h"

#include <QTreeWidget>

using namespace yendor;
using namespace yendor::test;

namespace {

bool isMarked(TableDesk& desk, std::string_view row, const std::string& column) {
    const std::optional<CellAt> cell =
        cellAt(desk.pack(), placeOf(desk.pack(), desk.place().table, row, column));
    return cell && desk.table().sheet().isChanged(*cell);
}

/// Levels and the plan open in the level editor unless their tables are asked for.
void showTable(TableDesk& desk, const TableSchema& table) {
    if (table.id() != TableId::Levels && table.id() != TableId::Plan)
        return desk.document().reveal({table.id()});
    desk.document().reveal({TableId::Terrain});
    desk.chooseTable(toQt(capitalized(std::string(table.name()))));
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void everyTableIsInSomeTab() {
        const Home home;
        const auto pack = std::make_shared<Pack>(*hallPack());
        pack->plan.add({.name = "top", .depths = {1, 1}});
        pack->recipes.add({.name = "nap"});
        pack->rooms.add({.name = "den"});
        pack->races.add({.name = "imp"});
        pack->spells.add({.name = "hex"});
        pack->blows.add({.name = "jab"});
        pack->kindreds.add({.name = "kin"});
        pack->buildings.add({.name = "hut"});
        pack->realms.add({.name = "limbo"});
        pack->gates.add({.name = "arch"});
        TableDesk desk(home, pack);
        for (const TableSchema* table : allTables()) {
            showTable(desk, *table);
            for (const Column& column : table->columns()) {
                const Place place{table->id(), table->single() ? 0 : table->idAt(desk.pack(), 0),
                                  std::string(column.name)};
                desk.document().reveal(place);
                QVERIFY2(desk.place() == place, toText(desk.pack(), place).c_str());
            }
            QVERIFY(!desk.window().grab().isNull());
        }
        QCOMPARE(desk.steps(), 0);
    }

    void aHeaderSortsUpThenDownThenNot() {
        const Home home;
        TableDesk desk(home);
        const QStringList unsorted = desk.names();
        desk.clickOn("troll", "name");
        desk.clickHeader("experience");
        QCOMPARE(desk.names().last(), "dragon");
        desk.clickHeader("experience");
        QCOMPARE(desk.names().mid(0, 3), QStringList({"dragon", "jabberwock", "griffin"}));
        QVERIFY(desk.place() == placeOf(desk.pack(), TableId::Monsters, "troll", "name"));
        desk.clickHeader("experience");
        QCOMPARE(desk.names(), unsorted);
        QCOMPARE(desk.steps(), 0);
    }

    void attacksSortByTheirMeanDamage() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("bat", "attacks");
        desk.control(Qt::Key_T);
        desk.control(Qt::Key_T);
        QCOMPARE(desk.names().first(), "dragon");
    }

    void filters_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("names");
        QTest::newRow("part of a name") << "SNAKE" << "rattlesnake, snake";
        QTest::newRow("a trait") << "regenerates" << "griffin, troll, vampire";
        QTest::newRow("a comparison") << "level > 8" << "dragon, griffin, jabberwock";
        QTest::newRow("with no spaces") << "level>=13" << "griffin, jabberwock";
        QTest::newRow("both") << "flies and level < 5" << "bat, kestrel";
        QTest::newRow("the start of a title") << "exp >= 3,000" << "dragon, jabberwock";
        QTest::newRow("abbreviations") << "lvl > 9 xp < 3000 dmg > 1" << "griffin";
        QTest::newRow("below zero") << "armour < 0" << "dragon, black unicorn";
        QTest::newRow("a depth") << "depths = 1 armor = 7" << "emu, kestrel";
        QTest::newRow("a name of two words") << "name = ice monster" << "ice monster";
        QTest::newRow("within a cell") << "attacks: steal" << "leprechaun, nymph";
        QTest::newRow("nothing") << "grue" << "";
    }

    void filters() {
        QFETCH(const QString, filter);
        QFETCH(const QString, names);
        const Home home;
        TableDesk desk(home);
        desk.filter(filter);
        QCOMPARE(desk.names().join(", "), names);
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.names().size(), 26);
    }

    void aBadFilterSaysWhy() {
        const Home home;
        TableDesk desk(home);
        desk.filter("level > high");
        VERIFY_SHOWS(desk, "filterFault", "needs a number");
    }

    void anEditedRowStaysWhereItIs() {
        const Home home;
        TableDesk desk(home);
        desk.filter("level > 8");
        desk.clickHeader("level");
        const QStringList listed = desk.names();
        desk.clickOn("jabberwock", "level");
        desk.enter("1");
        QCOMPARE(desk.names(), listed);
        desk.control(Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(desk.names(), QStringList({"dragon", "griffin"}));
    }

    void chosenColumnsAreRemembered() {
        const Home home;
        const auto showsWanders = [](TableDesk& desk) {
            const QModelIndex at = desk.table().sheet().indexOf({TableId::Monsters, 1, "wanders"});
            return !desk.table().isColumnHidden(at.column());
        };
        {
            TableDesk desk(home);
            QVERIFY(!showsWanders(desk));
            desk.press(Qt::Key_L, Qt::ControlModifier);
            auto& menu = desk.find<QMenu>("columnsMenu");
            for (int i = 0;
                 i < 30 && (menu.activeAction() == nullptr || menu.activeAction()->text() != "Wanders"); ++i)
                QTest::keyClick(&menu, Qt::Key_Down);
            QTest::keyClick(&menu, Qt::Key_Return);
        }
        TableDesk desk(home);
        QVERIFY(showsWanders(desk));
        desk.clickOn("dragon", "wanders");
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.cell("dragon", "wanders"), "yes");
    }

    void typingIsOneStepAndEscapeTakesItBack() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "experience");
        desk.type("1234");
        QCOMPARE(desk.cell("troll", "experience"), "1234");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.cell("troll", "experience"), "120");
        QCOMPARE(desk.document().history().count(), 0);
        desk.type("1,200");
        desk.press(Qt::Key_Tab);
        QCOMPARE(desk.cell("troll", "experience"), "1200");
        QCOMPARE(desk.place().column, "attacks");
        QCOMPARE(desk.steps(), 1);
    }

    void badTextStaysWithItsCause() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "level");
        desk.enter("12x");
        QVERIFY(desk.table().editor().isOpen());
        VERIFY_SHOWS(desk, "cellFault", "whole number");
        // The 1 and the 12 on the way were never meant.
        QCOMPARE(desk.cell("troll", "level"), "6");
        desk.press(Qt::Key_Backspace);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.cell("troll", "level"), "12");
    }

    void aClickBesideAnEditorReachesThatCell() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("bat", "level");
        desk.type("3");
        const QModelIndex next =
            desk.table().sheet().indexOf(placeOf(desk.pack(), TableId::Monsters, "bat", "armor"));
        desk.clickAt(*desk.table().viewport(), desk.table().visualRect(next).center());
        desk.enter("6");
        QCOMPARE(desk.cell("bat", "level") + ' ' + desk.cell("bat", "armor"), "3 6");
    }

    void keysDoAsInASpreadsheet() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("bat", "level");
        desk.type("44");
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.cell("bat", "level"), "1");
        desk.type("2");
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Tab);
        desk.enter("50");
        QCOMPARE(desk.cell("bat", "experience"), "50");

        desk.press(Qt::Key_Delete);
        QVERIFY(desk.table().editor().isOpen());
        desk.press(Qt::Key_Escape);
        desk.clickOn("bat", "traits");
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.cell("bat", "traits"), "");
        desk.press(Qt::Key_Space, Qt::ShiftModifier);
        desk.press(Qt::Key_Delete);
        QVERIFY(!desk.names().contains("bat"));
    }

    void refusedTextInTheFormIsNotDroppedUnsaid() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "name");
        desk.form().type("attacks.0.damage", "3d6z");
        desk.clickOn("bat", "name");
        QVERIFY(desk.form().text("notice").contains("3d6z"));
    }

    void theOtherChancesScaleToAHundred() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.clickOn("potion/healing", "chance");
        desk.enter("60");
        QCOMPARE(desk.problems(),
                 QStringList("Warning in Items, chance: The potion chances add up to 147, not 100."));
        desk.control(Qt::Key_B);
        QCOMPARE(desk.problems(), QStringList());
        QCOMPARE(desk.cell("potion/healing", "chance"), "60");
        QVERIFY(desk.cell("raise level", "chance") != "0");
        QCOMPARE(desk.steps(), 2);
    }

    void columnsRegainTheirWidthAfterAnEmptyList() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.filter("arrow");
        desk.chooseTable("potion");
        desk.filter("");
        const QModelIndex use = desk.table().sheet().indexOf({TableId::Items, desk.place().row, "use"});
        QVERIFY(desk.table().columnWidth(use.column()) > 300);
    }

    void aNewRowOfAnyTableBlocksNothing() {
        const Home home;
        TableDesk desk(home);
        for (const TableSchema* table : allTables()) {
            if (table->single())
                continue;
            showTable(desk, *table);
            desk.press(Qt::Key_Insert);
            desk.press(Qt::Key_Return);
            QCOMPARE(table->size(desk.pack()), table->size(*desk.document().saved()) + 1);
            QCOMPARE(desk.problems().filter("Error in"), QStringList());
        }
        QCOMPARE(desk.pack().monsters.row(26).glyph, U'a');
    }

    void manyRowsTakeOneEdit() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("aquator", "level");
        desk.press(Qt::Key_Down, Qt::ShiftModifier);
        desk.clickOn("dragon", "level", Qt::ControlModifier);
        desk.enter("*= 2");
        QCOMPARE(desk.cell("aquator", "level") + desk.cell("bat", "level") + desk.cell("centaur", "level") +
                     desk.cell("dragon", "level"),
                 "102420");
        QCOMPARE(desk.steps(), 1);
    }

    void diceAloneSetTheBlows() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("dragon", "attacks");
        desk.enter("1d2/1x2/4D4");
        QVERIFY(desk.cell("dragon", "attacks").startsWith("claw 1d2 x2; bite 4d4; bolt"));
        desk.control(Qt::Key_M);
        QCOMPARE(desk.table().editor().text(), "1d2/1d2/4d4");
        desk.enter("3d3");
        QVERIFY(desk.cell("dragon", "attacks").startsWith("claw 3d3 x2; bite 3d3; bolt"));
        desk.press(Qt::Key_F2);
        desk.press(Qt::Key_Backspace);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.cell("dragon", "attacks"), "");
    }

    void selectAllMeansTheFilteredRows() {
        const Home home;
        TableDesk desk(home);
        desk.filter("flies");
        desk.clickOn("bat", "armor");
        desk.control(Qt::Key_A);
        desk.enter("-3");
        QCOMPARE(desk.cell("griffin", "armor"), "-3");
        QCOMPARE(desk.cell("troll", "armor"), "4");
    }

    void changedCellsAreMarkedAndRevert() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "level");
        desk.enter("9");
        desk.press(Qt::Key_Right);
        desk.enter("0");
        QVERIFY(isMarked(desk, "troll", "level") && isMarked(desk, "troll", "armor") &&
                !isMarked(desk, "troll", "name"));
        desk.control(Qt::Key_R);
        QVERIFY(isMarked(desk, "troll", "level") && !isMarked(desk, "troll", "armor"));
        desk.control(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(desk.pack() == *desk.document().saved());
    }

    void rowsAreAddedDuplicatedAndDeletedByKeys() {
        const Home home;
        TableDesk desk(home);
        desk.filter("flies");
        desk.press(Qt::Key_Insert);
        desk.enter("grue");
        QCOMPARE(desk.names().last(), "grue");
        QCOMPARE(desk.problems(), QStringList());
        desk.control(Qt::Key_D);
        QCOMPARE(desk.names().size(), 5);
        QVERIFY(desk.names().last() != "grue" && desk.names().last().startsWith("grue"));
        desk.press(Qt::Key_Up, Qt::ShiftModifier);
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.pack().monsters.size(), 26U);
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.pack().monsters.size(), 28U);
    }

    void aNewItemJoinsTheClassInView() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.chooseTable("wand");
        desk.press(Qt::Key_Insert);
        desk.enter("wonder");
        QCOMPARE(desk.cell("wonder", "class"), "wand");
        QVERIFY(desk.cell("wonder", "chance").toInt() > 0);
        QCOMPARE(desk.cell("wonder", "charges"), desk.cell("polymorph", "charges"));
        QCOMPARE(desk.cell("wonder", "use"), "");
    }

    void aRenameKeepsEveryReference() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.clickOn("short bow", "name");
        desk.enter("sling; of \"doom\", x2");
        QVERIFY(desk.cell("arrow", "launcher").contains("doom"));
        QVERIFY(!isMarked(desk, "arrow", "launcher"));
        QCOMPARE(desk.problems(), QStringList());
    }

    void deletingShowsWhatUsesARow() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.clickOn("short bow", "name");
        desk.press(Qt::Key_Delete);
        QStringList uses;
        for (QTreeWidgetItemIterator use(&desk.find<QTreeWidget>("uses")); *use != nullptr; ++use)
            uses << (*use)->text(0) + ": " + (*use)->text(2);
        QCOMPARE(uses.filter("arrow, launcher: (nothing)").size(), 1);
        QVERIFY2(uses.filter("rogue, kit: … ").value(0).contains("equipped; arrow x25"),
                 qPrintable(uses.join('\n')));
        QCOMPARE(desk.steps(), 0);
        QTest::keyClick(&desk.find<QDialog>("deleteDialog"), Qt::Key_Return);
        QCOMPARE(desk.cell("arrow", "launcher"), "");
        desk.activate();
        desk.control(Qt::Key_Z);
        QVERIFY(desk.pack() == *desk.document().saved());
    }

    void undoCrossesTabsAndShowsTheCell() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "level");
        const Place cell = desk.place();
        desk.enter("9");
        desk.control(Qt::Key_5);
        desk.filter("pack_limit");
        desk.enter("9");
        desk.control(Qt::Key_Z);
        desk.control(Qt::Key_Z);
        QVERIFY(desk.place() == cell);
        QVERIFY(desk.pack() == *desk.document().saved());
        desk.control(Qt::Key_Y);
        desk.control(Qt::Key_Y);
        QCOMPARE(desk.place().column, "pack_limit");
        QCOMPARE(desk.pack().rules.packLimit, 9);
    }

    void aSmallWindowKeepsTheCurrentCellAndTheOddsInView() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("zombie", "name");
        desk.window().resize(1024, 640);
        const SheetView& table = desk.table();
        const QModelIndex odds = table.currentIndex().siblingAtColumn(table.sheet().columnCount() - 1);
        VERIFY_SOON(table.viewport()->rect().contains(table.visualRect(odds).center()));
        QVERIFY(table.width() < 1024 &&
                table.viewport()->rect().contains(table.visualRect(table.currentIndex())));
    }

    void theKeyboardReachesTheFormAndComesBack() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "depths");
        desk.press(Qt::Key_F6);
        desk.type("3..5");
        QCOMPARE(desk.cell("troll", "depths"), "3..5");
        desk.press(Qt::Key_F6);
        QVERIFY(desk.table().hasFocus());
    }
};

QTEST_MAIN(TablesTest)
#include "tables_test.moc"
