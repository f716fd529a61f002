#include "tests/window/level_desk.h"

namespace yendor::test {

LevelDesk::LevelDesk(const Home& home, const std::shared_ptr<const Pack>& model) : TableDesk(home, model) {
    control(Qt::Key_4);
}

QStringList LevelDesk::picture() const {
    return toQt(pictureOf(level().pack(), drawingOf(level().pack(), level().plan()))).split('\n');
}

QString LevelDesk::field(const std::string& column) const {
    const std::optional<CellAt> at = cellAt(level().pack(), {TableId::Levels, level().id().value, column});
    return at ? toQt(at->table.cell(level().pack(), at->row, at->column)) : QString("no such cell");
}

void LevelDesk::fillIn(const std::vector<std::pair<QString, QString>>& boxes) {
    for (const auto& [name, text] : boxes) {
        auto& box = find<QWidget>(name);
        QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&box, text);
    }
}

void LevelDesk::accept() {
    QWidget* const dialog = QApplication::activeModalWidget();
    QVERIFY(dialog != nullptr);
    QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    activate();
}

void LevelDesk::newLevel(const QString& name, Point size) {
    press(Qt::Key_Insert);
    fillIn(
        {{"newName", name}, {"newWidth", QString::number(size.x)}, {"newHeight", QString::number(size.y)}});
    accept();
}

QPoint LevelDesk::pixelOf(Point cell) {
    return canvas().mapTo(&window(), canvas().rectOf(cell).center().toPoint());
}

void LevelDesk::mouseDown(Point cell, Qt::MouseButton button) {
    QTest::mousePress(window().windowHandle(), button, {}, pixelOf(cell));
}

void LevelDesk::mouseTo(Point cell) {
    QTest::mouseMove(window().windowHandle(), pixelOf(cell));
}

void LevelDesk::mouseUp(Point cell, Qt::MouseButton button) {
    QTest::mouseRelease(window().windowHandle(), button, {}, pixelOf(cell));
    QCoreApplication::processEvents();
}

void LevelDesk::drag(Point from, Point to) {
    mouseDown(from);
    mouseTo(to);
    mouseUp(to);
}

void LevelDesk::takeUp(const QString& ink) {
    control(Qt::Key_F);
    type(ink);
    press(Qt::Key_Return);
}

void LevelDesk::cursorTo(Point cell) {
    const std::vector<Point> way = lineBetween(pen().cursor(), cell);
    for (std::size_t next = 1; next < way.size(); ++next) {
        const Point step = way[next] - way[next - 1];
        const Qt::Key across = step.x > 0 ? Qt::Key_Right : Qt::Key_Left;
        const Qt::Key along = step.y > 0 ? Qt::Key_Down : Qt::Key_Up;
        press(step.x != 0 ? across : along);
    }
}

} // namespace yendor::test
