// Copying and pasting the cells of tables.
#include "editor/tables/sheet_edits.h"
#include "tests/support/packs.h"
#include "tests/window/table_desk.h"

#include <QClipboard>
#include <QPlainTextEdit>

using namespace yendor;
using namespace yendor::test;

namespace {

void paste(TableDesk& desk, const QString& text) {
    QApplication::clipboard()->setText(text);
    desk.press(Qt::Key_V, Qt::ControlModifier);
}

} // namespace

class ClipboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void aBlockGoesToASpreadsheetAndBack() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("centaur", "level");
        desk.clickOn("dragon", "experience", Qt::ShiftModifier);
        desk.control(Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text().trimmed(), "4\t4\t17\n10\t-1\t5000");
        desk.clickOn("aquator", "level");
        paste(desk, "7\t−2\t1,200\r\n8\t3\t4\r\n");
        QCOMPARE(desk.cell("aquator", "armor") + ' ' + desk.cell("aquator", "experience") + ' ' +
                     desk.cell("bat", "level"),
                 "-2 1200 8");
        QCOMPARE(desk.steps(), 1);
    }

    void everyTableCopiedAndPastedIsUnchanged() {
        const Home home;
        TableDesk desk(home);
        for (const TableSchema* table : allTables()) {
            if (table->size(desk.pack()) == 0)
                continue;
            desk.document().reveal({table->id(), table->single() ? 0 : table->idAt(desk.pack(), 0),
                                    std::string(table->columns().front().name)});
            desk.control(Qt::Key_A);
            QApplication::clipboard()->clear();
            desk.control(Qt::Key_C);
            QVERIFY(!QApplication::clipboard()->text().isEmpty());
            desk.control(Qt::Key_V);
            QVERIFY2(QApplication::activeModalWidget() == nullptr && desk.steps() == 0,
                     std::string(table->name()).c_str());
        }
    }

    void onlyTextWithHeadingsGoesToTheImport() {
        const auto headed = [](std::string_view text) {
            return hasHeaderLine(schemaOf(TableId::Monsters), fromClipboardText(text));
        };
        QVERIFY(headed("Name,Toughness\ntroll,3\n") && headed("Name\tToughness\ntroll\t3\n"));
        QVERIFY(headed("Beast\tLvl\tAC\ntroll\t3\t4\n") && headed("Monsters\nName  Lvl\ntroll  3\n"));
        QVERIFY(!headed("bite 1d6 + drain level + damage 2\nhit 1d4\n") && !headed("ice monster\ntroll\n"));
    }

    void aNameThatLooksLikeDiceCanBeTyped() {
        const Home home;
        TableDesk desk(home, changedPack("rogue-5.3", "[item 403: sling 1x8 – old]"));
        desk.control(Qt::Key_3);
        desk.chooseTable("weapon");
        desk.clickOn("dart", "launcher");
        paste(desk, "sling 1x8 – old");
        QCOMPARE(desk.cell("dart", "launcher"), desk.cell("arrow", "launcher"));
    }

    void aPastePastTheEndAddsRows() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("zombie", "name");
        paste(desk, "zombie\t3\nghoul\t4\nlich\t12\n");
        QCOMPARE(desk.names().mid(25), QStringList({"zombie", "ghoul", "lich"}));
        QCOMPARE(desk.cell("lich", "level"), "12");
        QCOMPARE(desk.steps(), 1);
    }

    void aBadPasteNamesEveryCellAndChangesNothing() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("aquator", "level");
        paste(desk, "7\t2\n1.5\t3\n4\t#NAME?\n");
        const QString causes = desk.find<QPlainTextEdit>("causes").toPlainText();
        QVERIFY2(causes.contains("Line 2, level, '1.5'") && causes.contains("Line 3, armor, '#NAME?'"),
                 qPrintable(causes));
        QCOMPARE(desk.steps(), 0);
    }
};

QTEST_MAIN(ClipboardTest)
#include "clipboard_test.moc"
