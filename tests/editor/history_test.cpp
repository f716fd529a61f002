#include "editor/document/problems_panel.h"
#include "engine/base/random.h"
#include "engine/content/edits.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/support/patience.h"

#include <QLabel>
#include <QListView>
#include <QTest>

using namespace yendor;

namespace {

Place monsterCell(const Pack& pack, std::string_view name, const std::string& column) {
    const TableSchema& monsters = schemaOf(TableId::Monsters);
    return {TableId::Monsters, monsters.idAt(pack, monsters.rowNamed(pack, name)), column};
}

/// A document on Rogue 5.3.
struct Open : PackDocument {
    Open() { reset(test::builtInPack("rogue-5.3")); }

    void set(std::string_view monster, const std::string& column, const std::string& text,
             Gesture gesture = {}) {
        setCells(std::array{CellEdit{monsterCell(pack(), monster, column), text}}, gesture);
    }
    int trollLevel() const { return pack().monsters[{monsterCell(pack(), "troll", "").row}].level; }
};

/// Any edit that the editors can make, to any table.
void editAtRandom(PackDocument& document, Roller roll) {
    const auto tables = allTables();
    const TableSchema& table = *roll.pick(tables, "table");
    const Pack& pack = document.pack();
    if (table.size(pack) == 0)
        return document.edit("add", {}, [&](Pack& next) { addRow(next, table); });
    const auto anyRow = [&] {
        return static_cast<std::size_t>(roll.below(static_cast<int>(table.size(pack)), "row"));
    };
    const auto columns = table.columns();
    const Column& column = roll.pick(columns, "column");
    const Place place{table.id(), table.idAt(pack, anyRow()), std::string(column.name)};
    const std::array ids{place.row, table.idAt(pack, anyRow())};
    switch (roll.below(table.single() ? 3 : 6, "edit")) {
    case 0: return document.setCells(std::array{CellEdit{place, table.cell(pack, anyRow(), column)}});
    case 1: return document.setCells(std::array{CellEdit{place, std::to_string(roll.below(9, "number"))}});
    case 2: return document.revert(std::array{place});
    case 3: return document.edit("add", place, [&](Pack& next) { addRow(next, table); });
    case 4: return document.edit("copy", place, [&](Pack& next) { duplicateRows(next, table, ids); });
    default: return document.edit("delete", place, [&](Pack& next) { removeRows(next, table, ids); });
    }
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyEditsUndoneGiveTheOriginalAndSaveWithTheSameProblems() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Random random = Random::stream(seed, "edits");
            Open document;
            // Files, because versions share rows: a step that spoiled one would spoil the other alike.
            const std::string original = packImage(document.pack());
            while (document.history().count() < 60) {
                try {
                    editAtRandom(document, Roller(random));
                } catch (const Error&) { // Not every cell takes a number.
                }
            }
            const std::string edited = packImage(document.pack());
            const Pack reopened = packFromImage(edited, "It");
            QVERIFY(reopened == document.pack());
            QVERIFY(checkPack(reopened) == checkPack(document.pack()));

            document.history().setIndex(0);
            QVERIFY(packImage(document.pack()) == original);
            QVERIFY(!document.isModified());
            document.history().setIndex(60);
            QVERIFY(packImage(document.pack()) == edited);
        }
    }

    void aGestureIsOneStepAndCanBeCancelled() {
        Open document;
        const Gesture first = document.beginGesture();
        document.set("troll", "level", "1", first);
        document.set("troll", "level", "12", first);
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.history().undoText(), "set level of troll");

        const Gesture second = document.beginGesture();
        document.set("troll", "level", "3", second);
        document.cancel(second);
        QCOMPARE(document.trollLevel(), 12);
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QCOMPARE(document.trollLevel(), 6);
    }

    void anEditThatEndsWhereItBeganLeavesNoStep() {
        Open document;
        document.set("troll", "level", "6");
        const Gesture gesture = document.beginGesture();
        document.set("troll", "level", "60", gesture);
        QVERIFY(document.isModified());
        document.set("troll", "level", "6", gesture);
        QCOMPARE(document.history().count(), 0);
        QVERIFY(!document.isModified());
    }

    void savingInMidGestureKeepsTheSavedVersionInTheHistory() {
        Open document;
        const Gesture gesture = document.beginGesture();
        document.set("troll", "level", "1", gesture);
        document.setSaved(document.sharedPack());
        document.set("troll", "level", "12", gesture);
        document.history().undo();
        QCOMPARE(document.trollLevel(), 1);
        QVERIFY(!document.isModified());
    }

    void badCellsAreReportedTogetherAndNothingChanges() {
        Open document;
        const auto cell = [&](const char* monster, const char* text) {
            return CellEdit{monsterCell(document.pack(), monster, "level"), text};
        };
        QString message;
        try {
            document.setCells(std::array{cell("troll", "9"), cell("bat", "high"), cell("emu", "-1")});
        } catch (const Error& error) {
            message = error.what();
        }
        QVERIFY2(message.contains("monsters, bat, level: at 'high'") &&
                     message.contains("emu, level: at '-1'"),
                 qPrintable(message));
        QCOMPARE(document.trollLevel(), 6);
        QCOMPARE(document.history().count(), 0);
    }

    void revertingRestoresACellAcrossARename() {
        Open document;
        document.set("troll", "on_death", "summon bat");
        document.setSaved(document.sharedPack());
        document.set("troll", "on_death", "");
        document.set("bat", "name", "moth");
        const Place place = monsterCell(document.pack(), "troll", "on_death");
        document.revert(std::array{place});
        const CellAt cell = cellAt(document.pack(), place).value();
        QCOMPARE(cell.table.cell(document.pack(), cell.row, cell.column), "summon moth");
    }

    void problemsFollowEditsAndLeadToTheirCells() {
        Open document;
        ProblemsPanel panel(document);
        panel.show();
        Place shown;
        connect(&document, &PackDocument::placeWanted, this, [&](const Place& place) { shown = place; });
        document.set("emu", "name", "<b>emu</b>");
        document.set("<b>emu</b>", "depths", "");
        VERIFY_SOON(document.isChecked());

        const auto& list = *panel.findChild<QListView*>("problems");
        QCOMPARE(list.model()->rowCount(), 1);
        const QModelIndex line = list.model()->index(0, 0);
        QVERIFY(line.data().toString().startsWith("Warning in <b>emu</b>, depths: It never appears"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(line).center());
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(line).center());
        QCOMPARE(shown, monsterCell(document.pack(), "<b>emu</b>", "depths"));

        document.history().undo();
        COMPARE_SOON(list.model()->rowCount(), 0);
        QVERIFY(panel.findChild<QLabel*>("problemsHeading")->text().endsWith("none"));
    }
};

QTEST_MAIN(HistoryTest)
#include "history_test.moc"
