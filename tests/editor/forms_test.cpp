// How the side form behaves, whatever the field.
#include "editor/forms/cell_hints.h"
#include "editor/theme/theme.h"
#include "engine/content/edits.h"
#include "tests/editor/forms_desk.h"
#include "tests/support/patience.h"

#include <QColorDialog>
#include <QComboBox>
#include <QListView>
#include <QScrollBar>
#include <QSignalSpy>

namespace yendor::test {
namespace {

QString hintOf(const Pack& pack, TableId table, std::string_view row, std::string_view column) {
    const TableSchema& schema = schemaOf(table);
    return hintFor(pack, {schema, schema.single() ? 0 : schema.rowNamed(pack, row), *schema.column(column)});
}

void turnWheel(QWidget& over) {
    const QPoint middle = over.rect().center();
    QTest::mouseMove(&over, middle);
    QWheelEvent turn(middle, over.mapToGlobal(middle), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    // Qt passes on only the wheel events that come from the system.
    for (QWidget* widget = &over; widget != nullptr; widget = widget->parentWidget()) {
        QApplication::sendEvent(widget, &turn);
        if (turn.isAccepted())
            return;
    }
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { theme::apply(*qApp); }

    void tabVisitsEveryFieldAndChangesNothing_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : gamePackNames)
            QTest::newRow(name) << name;
    }

    void tabVisitsEveryFieldAndChangesNothing() {
        QFETCH(QString, name);
        FormDesk desk(changedPack(name.toStdString(),
                                  "[level: cell]\nmap =\n| ---\n| |.|\n| ---\nstart = 1,1\n"
                                  "dark = 1,1\nthings = 1,1 monster #1; 1,1 item mace +1\n"
                                  "[stretch: top]\ndepths = 1..1\nlevels = cell\n[recipe: nap]\n[room: den]\n"
                                  "[race: imp]\n[spell: hex]\n[blow: jab]\n[kindred: kin]\n[building: hut]\n"
                                  "[realm: limbo]\n[gate: arch]"));
        for (const TableSchema* table : allTables()) {
            for (std::size_t row = 0; row < table->size(desk.pack()); ++row)
                desk.form->showRows(table->id(), {table->idAt(desk.pack(), row)});
            desk.settle();
            desk.form->focusField({});
            QStringList visited;
            for (int presses = 0; desk.keyboard() != desk.neighbour; ++presses) {
                QVERIFY(presses < 1000);
                const QString column = desk.keyboard()->objectName().section('.', 0, 0);
                if (!visited.endsWith(column) && table->column(column.toStdString()) != nullptr)
                    visited << column;
                desk.press(Qt::Key_Tab);
            }
            QCOMPARE(visited.size(), std::ssize(table->columns()));
            for (const Column& column : table->columns())
                QVERIFY2(visited.contains(toQt(column.name)), column.name.data());
            // Looking each field up by its name would search the whole form each time.
            QHash<QString, int> tops;
            for (const QWidget* const widget : desk.form->findChildren<QWidget*>()) {
                if (widget->isVisible() && widget->objectName().startsWith("field."))
                    tops.insert(widget->objectName().section('.', 1), widget->mapTo(desk.form, QPoint()).y());
            }
            QVERIFY(
                std::ranges::all_of(visited, [&](const QString& column) { return tops.contains(column); }));
            QVERIFY(std::ranges::is_sorted(visited, {},
                                           [&](const QString& column) { return tops.value(column); }));
        }
        QCOMPARE(desk.document.history().count(), 0);
    }

    void theHeadingSumsUpTheRow() {
        FormDesk desk(builtInPack("rogue-3.6"));
        QVERIFY(desk.find("prompt"));
        desk.show(TableId::Monsters, {"troll"});
        desk.type("depths", "13-22");
        QVERIFY(!desk.find("prompt"));
        QCOMPARE(desk.control("tile").accessibleName(), "Glyph T");
        QCOMPARE(desk.text("name"), "troll");
        QCOMPARE(desk.control<QLabel>("summary").text(), "Depths 13 to 22  ·  6d8 hit points");
        desk.show(TableId::Items, {"healing"});
        QCOMPARE(desk.control("tile").accessibleName(), "Glyph !");
        QVERIFY(desk.control<QLabel>("summary").text().startsWith("Potion"));
    }

    void aVisitIsOneStepAndEachKeyCounts() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.type("experience", "4");
        QCOMPARE(desk.cell("experience"), "4");
        QTest::keyClicks(desk.keyboard(), "56");
        QCOMPARE(desk.cell("experience"), "456");
        desk.press(Qt::Key_Up);
        QCOMPARE(desk.cell("experience"), "457");
        QCOMPARE(desk.steps(), 1);
        desk.press(Qt::Key_Tab);
        desk.type("experience", "9");
        QCOMPARE(desk.steps(), 2);
    }

    void escapeCancelsAndThenLeaves() {
        FormDesk desk;
        const QSignalSpy left(desk.form, &RowForm::leaveAsked);
        desk.show(TableId::Monsters, {"troll"});
        desk.type("level", "12");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.text("level"), "6");
        QVERIFY(!desk.document.isModified());
        QCOMPARE(desk.document.history().count(), 0);
        QCOMPARE(left.size(), 0);
        desk.press(Qt::Key_Escape);
        QCOMPARE(left.size(), 1);
    }

    void refusedTextStaysWithItsCause() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        const QString before = desk.cell("carry");
        desk.type("carry", "250");
        QCOMPARE(desk.cell("carry"), before);
        QVERIFY(desk.note("carry", "errors").contains("0 to 100"));

        desk.type("level", "7");
        QCOMPARE(desk.text("carry"), "250");
        QVERIFY(!desk.document.finishTyping());
        QCOMPARE(desk.keyboard(), &desk.control("carry"));
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Backspace);
        QCOMPARE(desk.note("carry", "errors"), "");
        QVERIFY(desk.document.finishTyping());
        QCOMPARE(desk.cell("carry"), "25");
    }

    void leavingARowSaysWhatWasRefused() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.type("level", "many");
        desk.show(TableId::Monsters, {"wraith"});
        QVERIFY(desk.text("notice").contains("Level") && desk.text("notice").contains("many"));
        QCOMPARE(desk.text("level"), desk.cell("level"));
        QVERIFY(desk.document.finishTyping());
        desk.show(TableId::Monsters, {"bat"});
        QVERIFY(!desk.find("notice"));
    }

    void aFoldStaysOpenOverRefusedText() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.click("attacks.0.more");
        desk.type("attacks.0.chance", "300%");
        desk.click("attacks.0.more");
        QCOMPARE(desk.text("attacks.0.chance"), "300%");
    }

    void looseSpellingsAreTaken_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("held");
        QTest::newRow("dash") << "depths" << "3-12" << "3..12";
        QTest::newRow("to") << "depths" << "13 to 22" << "13..22";
        QTest::newRow("plus") << "depths" << "18+" << "18..";
        QTest::newRow("nowhere") << "depths" << "" << "";
        QTest::newRow("thousands") << "experience" << "1,200" << "1200";
        QTest::newRow("times") << "hit_points" << "3x8" << "3d8";
    }

    void looseSpellingsAreTaken() {
        QFETCH(QString, column);
        QFETCH(QString, typed);
        QFETCH(QString, held);
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.type(column, typed);
        QCOMPARE(desk.cell(column.toStdString()), held);
        QCOMPARE(desk.text(column), typed);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text(column), held);
    }

    void undoIsTheDocumentsAndKeepsTheKeyboard() {
        FormDesk desk;
        connect(&desk.document, &PackDocument::placeWanted, desk.neighbour, qOverload<>(&QWidget::setFocus));
        desk.show(TableId::Monsters, {"troll"});
        desk.setCell("level", "9");
        desk.type("name", "cave troll");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text("name"), "troll");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text("level"), "6");
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.cell("level"), "9");
        QCOMPARE(desk.keyboard(), &desk.control("name"));
    }

    void otherEditsLeaveTheCaretAlone() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.click("name");
        desk.press(Qt::Key_Home);
        QTest::keyClicks(desk.keyboard(), "ice");
        desk.setCell("attacks", "bite 1d2");
        QCOMPARE(desk.text("attacks.0.damage"), "1d2");
        QTest::keyClicks(desk.keyboard(), " ");
        QCOMPARE(desk.cell("name"), "ice troll");
    }

    void aChangedFieldShowsWhatItWasAndReverts() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        QVERIFY(!desk.find("revert"));
        desk.type("attacks.1.damage", "3d6");
        QCOMPARE(desk.control("saved").accessibleName(), "Was claw 1d8 x2; bite 2d6");
        QCOMPARE(desk.note("attacks", "hint"), "2 to 16, then 3 to 18; mean 19.5");
        desk.revert("attacks");
        QCOMPARE(desk.text("attacks.1.damage"), "2d6");
        QVERIFY(!desk.document.isModified() && !desk.find("revert"));
    }

    void severalRowsAreEditedTogether() {
        FormDesk desk(changedPack("rogue-5.3", "[monster: troll]\ntraits = mean, dumb\n"
                                               "[monster: bat]\ntraits = erratic 50%, mean"));
        const int bat = desk.show(TableId::Monsters, {"bat"});
        desk.show(TableId::Monsters, {"troll", "bat"});
        QCOMPARE(desk.text("heading"), "2 monsters");
        QVERIFY(desk.note("level", "warnings").startsWith("Mixed"));
        QCOMPARE(desk.note("speed", "warnings"), "");
        desk.type("level", "20");
        QCOMPARE(desk.cell("level", bat), "20");
        QVERIFY(!desk.note("level", "warnings").startsWith("Mixed"));
        QCOMPARE(desk.steps(), 1);

        desk.pick("traits.add", "flies");
        desk.click("traits.0.remove");
        QCOMPARE(desk.cell("traits"), "dumb, flies");
        QCOMPARE(desk.cell("traits", bat), "erratic 50%, flies");
    }

    void aReferenceToNothingIsShownAndKept() {
        FormDesk desk(changedPack("rogue-5.3", "[monster: troll]\nattacks = #77 1d8 + inflict #99"));
        desk.show(TableId::Monsters, {"troll"});
        QCOMPARE(desk.text("attacks.0.effects.0.subject"), "missing condition #99");
        VERIFY_SOON(desk.note("attacks", "errors").contains("99"));
        desk.type("attacks.0.damage", "2d8");
        QCOMPARE(desk.cell("attacks"), "#77 2d8 + inflict #99");
    }

    void aBareOrVanishingRowDoesNoHarm() {
        FormDesk desk(std::make_shared<Pack>());
        for (const TableSchema* table : allTables().subspan(2)) {
            int id = 0;
            desk.document.edit("add", {}, [&](Pack& pack) { id = addRow(pack, *table); });
            desk.showIds(table->id(), {id});
            desk.type("name", "odd");
            desk.document.history().setIndex(0);
            QVERIFY(desk.find("prompt"));
        }
    }

    void aPickerSearchesAHugeTable() {
        auto pack = std::make_shared<Pack>(*builtInPack("rogue-5.3"));
        for (int i = 0; i < 50'000; ++i)
            pack->monsters.add({.name = fmt::format("beast {}", i)});
        FormDesk desk(pack);
        desk.show(TableId::Items, {"mace"});
        desk.pick("damage_from", "st 43210");
        QCOMPARE(desk.cell("damage_from"), "beast 43210");
        desk.pick("damage_from", "none");
        QCOMPARE(desk.cell("damage_from"), "");
    }

    void aPickerWorksByKeysAloneOrMouseAlone() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.form->focusField("naming");
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Down);
        desk.choose({});
        QCOMPARE(desk.cell("naming"), "proper");
        desk.press(Qt::Key_P);
        desk.choose("l");
        QCOMPARE(desk.cell("naming"), "plural");

        desk.click("naming");
        const auto* list = QApplication::activePopupWidget()->findChild<QListView*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(desk.cell("naming"), "common");

        const QSignalSpy left(desk.form, &RowForm::leaveAsked);
        desk.click("naming");
        desk.press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget() && left.isEmpty());
    }

    void glyphsAndColoursArePicked() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.pick("tile", "&");
        QCOMPARE(desk.cell("glyph"), "&");
        desk.click("glyph");
        desk.press(Qt::Key_Right);
        desk.choose({});
        QCOMPARE(desk.cell("glyph"), "'");
        desk.pick("color", "pur");
        QCOMPARE(desk.cell("color"), "purple");
        desk.pick("color", "#123abc");
        QCOMPARE(desk.cell("color"), "#123abc");

        desk.pick("color", "other");
        auto& dialog = desk.control<QColorDialog>({});
        dialog.setCurrentColor(QColor(1, 2, 3));
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE(desk.cell("color"), "#010203");
    }

    void theTableGetsTheSamePickers() {
        const FormDesk desk;
        std::string text;
        const auto keep = [&](const std::string& chosen) { text = chosen; };
        const Pack& pack = *builtInPack("rogue-5.3");
        const TableSchema& monsters = schemaOf(TableId::Monsters);
        const auto open = [&](const char* column) {
            return openPicker(desk.neighbour, {}, pack, {monsters, 0, *monsters.column(column)}, keep);
        };
        QVERIFY(!open("level"));
        QVERIFY(open("glyph"));
        desk.choose(" ");
        QCOMPARE(text, "blank");
        QVERIFY(open("color"));
        desk.choose("teal");
        QCOMPARE(text, "teal");
    }

    void hintsSayWhatValuesComeTo() {
        const auto pack = changedPack("rogue-5.3", "[rules]\nmaze_chance = 1/8\nitem_chance = 25%\n"
                                                   "[item: mace]\ndamage = 2d8\nthrown = 3\n"
                                                   "[trap: bear trap]\nchance = 3");
        QCOMPARE(hintOf(*pack, TableId::Items, "mace", "damage"), "2 to 16, mean 9");
        QCOMPARE(hintOf(*pack, TableId::Items, "mace", "thrown"), "");
        QCOMPARE(hintOf(*pack, TableId::Monsters, "troll", "hit_points"), "6 to 48, mean 27");
        QCOMPARE(hintOf(*pack, TableId::Items, "healing", "use"), "heal 1 to 4, mean 2.5 at level 1");
        QCOMPARE(hintOf(*pack, TableId::Items, "healing", "chance"), "13% of its class");
        QCOMPARE(hintOf(*pack, TableId::Rules, "", "maze_chance"), "12.5%");
        QCOMPARE(hintOf(*pack, TableId::Rules, "", "item_chance"), "1 in 4");
    }

    void theInsightFollowsTheTraitsAndTheWheelScrollsPastIt() {
        FormDesk desk;
        auto* combo = new QComboBox;
        combo->addItems({"one", "two"});
        desk.form->addInsight(TableId::Monsters, combo);
        desk.show(TableId::Items, {"mace"});
        QVERIFY(!combo->isVisible());
        desk.show(TableId::Monsters, {"troll"});
        const int top = combo->mapTo(desk.form, QPoint()).y();
        QVERIFY(desk.field("traits").mapTo(desk.form, QPoint()).y() < top && top < desk.form->height() / 2);

        turnWheel(*combo);
        turnWheel(desk.control("level"));
        QCOMPARE(combo->currentIndex(), 0);
        QVERIFY(!desk.document.isModified());
        QVERIFY(combo->mapTo(desk.form, QPoint()).y() < top);
    }

    void aFocusedFieldComesIntoView() {
        FormDesk desk;
        desk.show(TableId::Monsters, {"troll"});
        desk.form->showRows(TableId::Items, {desk.pack().items.row(0).id.value});
        desk.form->focusField("placed_from");
        QCOMPARE(desk.keyboard(), &desk.control("placed_from"));
        QVERIFY(
            desk.form->rect().contains(desk.keyboard()->mapTo(desk.form, desk.keyboard()->rect().center())));
    }
};

} // namespace yendor::test

QTEST_MAIN(yendor::test::FormsTest)
#include "forms_test.moc"
