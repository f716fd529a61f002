#include "tests/window/pack_desk.h"

#include "engine/store/pack_file.h"
#include "tests/support/packs.h"

#include <QListWidget>
#include <QMimeData>

namespace yendor::test {

namespace fs = std::filesystem;

Place placeOf(const Pack& pack, TableId table, std::string_view row, const std::string& column) {
    const TableSchema& schema = schemaOf(table);
    return {table, schema.single() ? 0 : schema.idAt(pack, schema.rowNamed(pack, row)), column};
}

int trollLevel(const Pack& pack) {
    return pack.monsters[{placeOf(pack, TableId::Monsters, "troll", "").row}].level;
}

int trollLevel(const fs::path& file) {
    return trollLevel(readPackFile(file));
}

Author::Author() {
    Pack pack = copyWithNewId(*builtInPack("rogue-5.3"));
    pack.about.title = "Trolls";
    fs::create_directories(documents());
    writePackFile(pack, file());
}

std::vector<fs::path> Author::kept() const {
    std::vector<fs::path> files = filesIn(folder() / "kept", ".ypack");
    std::ranges::sort(files);
    return files;
}

PackDesk::PackDesk(const Home& home, const fs::path& file) : Desk(home) {
    window().open(file);
    activate();
    answer("editOpenedPack");
}

Place PackDesk::place() {
    const PackEditor* const editor = window().workshop().editor();
    return editor != nullptr && editor->isVisible() ? editor->place() : Place{};
}

void PackDesk::typeOver(const Place& place, const QString& text) {
    document().reveal(place);
    if (text.isEmpty()) {
        press(Qt::Key_F2);
        press(Qt::Key_Backspace);
    }
    type(text);
}

void PackDesk::setCell(TableId table, std::string_view row, const std::string& column, const QString& text) {
    typeOver(placeOf(pack(), table, row, column), text);
    press(Qt::Key_Return);
}

void PackDesk::setTrollLevel(int level) {
    setCell(TableId::Monsters, "troll", "level", QString::number(level));
}

void PackDesk::control(Qt::Key key, Qt::KeyboardModifiers more) {
    press(key, Qt::ControlModifier | more);
    // With no window manager, nothing else gives the keyboard back after a dialog.
    if (window().isVisible())
        activate();
}

void PackDesk::answer(const QString& button) {
    QVERIFY2(shows(button), qPrintable(button));
    click(button);
    activate();
}

bool PackDesk::drop(const fs::path& path, const QWidget& target) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(pathText(path))});
    const QPoint at = target.mapTo(&window(), target.rect().center());
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(at, offered, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QDragMoveEvent move(at, offered, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent release(at, offered, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    for (QEvent* event : std::array<QEvent*, 3>{&enter, &move, &release})
        QApplication::sendEvent(window().windowHandle(), event);
    if (!release.isAccepted())
        return false;
    QApplication::processEvents();
    activate();
    return release.dropAction() == Qt::CopyAction;
}

QStringList PackDesk::problems() {
    if (!QTest::qWaitFor([this] { return document().isChecked(); }, patienceMs()))
        qFatal("The pack was never checked");
    const QAbstractItemModel* const model =
        window().workshop().editor()->findChild<QListView*>("problems")->model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(); ++row)
        lines << model->index(row, 0).data().toString();
    return lines;
}

QStringList PackDesk::packsListed() const {
    const auto& list = find<QListWidget>("packs");
    QStringList titles;
    for (int row = 0; row < list.count(); ++row)
        titles << list.item(row)->text();
    return titles;
}

} // namespace yendor::test
