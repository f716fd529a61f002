#include "tests/window/table_desk.h"

#include "editor/tables/row_sheet.h"
#include "tests/support/packs.h"

#include <QHeaderView>
#include <QListWidget>

namespace yendor::test {

TableDesk::TableDesk(const Home& home, const std::shared_ptr<const Pack>& model) : PackDesk(home) {
    window().workshop().keeper().openCopyOf(model ? *model : *builtInPack("rogue-5.3"));
    control(Qt::Key_2);
}

SheetView& TableDesk::table() {
    const TableWorkspace* const editor = tables();
    if (editor == nullptr)
        qFatal("No table is in view");
    return editor->view();
}

FormHands TableDesk::form() {
    return FormHands(*window().workshop().editor()->findChild<RowForm*>());
}

void TableDesk::filter(const QString& text) {
    control(Qt::Key_F);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
}

void TableDesk::clickOn(std::string_view row, const std::string& column, Qt::KeyboardModifiers held) {
    const QModelIndex at = table().sheet().indexOf(placeOf(pack(), place().table, row, column));
    QVERIFY(at.isValid() && !table().isColumnHidden(at.column()));
    table().scrollTo(at);
    QTest::mouseClick(table().viewport(), Qt::LeftButton, held, table().visualRect(at).center());
    table().setFocus();
}

void TableDesk::clickHeader(const std::string& column) {
    QHeaderView* const header = table().horizontalHeader();
    const int section = table().sheet().indexOf({place().table, place().row, column}).column();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(section) + header->sectionSize(section) / 2, 8});
}

void TableDesk::chooseTable(const QString& name) {
    auto* const list = window().workshop().editor()->findChild<QListWidget*>("tableList");
    const QList<QListWidgetItem*> entries = list->findItems(name, Qt::MatchEndsWith | Qt::MatchCaseSensitive);
    QVERIFY(!entries.isEmpty());
    list->scrollToItem(entries.front());
    clickAt(*list->viewport(), list->visualItemRect(entries.front()).center());
    press(Qt::Key_Return);
}

void TableDesk::enter(const QString& text) {
    for (const QChar typed : text) {
        // A list of completions takes the keyboard while it is open.
        if (QWidget* const popup = QApplication::activePopupWidget())
            QTest::keyClicks(popup, typed);
        else
            type(typed);
    }
    if (QWidget* const popup = QApplication::activePopupWidget())
        QTest::keyClick(popup, Qt::Key_Return);
    else
        press(Qt::Key_Return);
    activate();
}

QStringList TableDesk::names() {
    const TableSchema& schema = table().sheet().table();
    QStringList listed;
    for (const int id : table().sheet().keys())
        listed << toQt(schema.nameAt(pack(), schema.rowWithId(pack(), id).value_or(0)));
    return listed;
}

QString TableDesk::cell(std::string_view row, const std::string& column) {
    const std::optional<CellAt> at = cellAt(pack(), placeOf(pack(), place().table, row, column));
    return at ? toQt(at->table.cell(pack(), at->row, at->column)) : QString("no such cell");
}

double TableDesk::winsAgainst(std::string_view monster) {
    const auto& sheet = dynamic_cast<const RowSheet&>(table().sheet());
    const int id = placeOf(pack(), TableId::Monsters, monster, "name").row;
    RowSheet::WinChance chance;
    const auto known = [&] {
        chance = sheet.winChanceOf(id).value_or(RowSheet::WinChance{0, true});
        return !chance.stale;
    };
    if (!QTest::qWaitFor(known, patienceMs()))
        qFatal("The odds never came");
    return chance.share;
}

const Session& TableDesk::playtest() {
    const Session* const session = window().workshop().playtestSession();
    if (session == nullptr)
        qFatal("No playtest is in view");
    return *session;
}

GameState TableDesk::truth() {
    return readSave(playtest().path()).game.state();
}

QString TableDesk::story() {
    QString told;
    for (const Message& message : playtest().messages())
        told += toQt(message.text) + '\n';
    return told;
}

void TableDesk::playFrom(int depth, int seed) {
    Dialogs dialogs;
    dialogs.expect([&](const QDialog& dialog) {
        QTest::keyClicks(dialog.focusWidget(), QString::number(depth));
        auto* const box = dialog.findChild<QLineEdit*>("trialSeed");
        QTest::keyClicks(box, QString::number(seed));
        QTest::keyClick(box, Qt::Key_Return);
    });
    control(Qt::Key_F5);
}

void TableDesk::attack() {
    const GameState state = truth();
    const Direction way = directionOf(state.level->monsters.back().at - state.hero.at);
    type(toQt(keymapOf(playtest().view()).keyFor({Action::Step, way}).value_or(KeyCode{}).code));
}

} // namespace yendor::test
