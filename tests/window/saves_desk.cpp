#include "tests/window/saves_desk.h"

#include <QAbstractButton>
#include <QListWidget>

namespace yendor::test {
namespace {

QString lineOf(const QAbstractItemModel& model, int row) {
    QStringList cells;
    for (int column = 0; model.index(row, column).isValid(); ++column)
        cells << model.index(row, column).data().toString();
    return cells.join("  ").trimmed();
}

} // namespace

std::shared_ptr<const Pack> trollHall(const std::string& changes) {
    return hallPack("5,3 monster troll hp 60; 24,2 monster bat; 2,2 item potion/healing",
                    "wanderers = no\n[monster: troll]\ntraits =\n" + changes);
}

std::filesystem::path playInto(const Home& home, const std::string& heroName, std::string_view keys,
                               const std::shared_ptr<const Pack>& pack) {
    const auto session = home.shelf().begin(pack, 1, {.heroName = heroName, .level = pack->levels.row(0).id});
    for (const char key : keys)
        session->press({.code = static_cast<char32_t>(key)});
    return session->path();
}

std::filesystem::path dieInto(const Home& home, const std::string& heroName) {
    return playInto(home, heroName, std::string(20, 's') + std::string(40, 'l'));
}

SavesDesk::SavesDesk(const Home& home) : PackDesk(home) {
    press(Qt::Key_6, Qt::ControlModifier);
    awaitSave();
}

void SavesDesk::awaitSave() {
    VERIFY_SOON(save().path().empty() || !save().problem().isEmpty() ||
                (save().isOpen() && save().verdict()));
}

void SavesDesk::chooseSave(const QString& title) {
    clickLine("saves", title);
    awaitSave();
}

QStringList SavesDesk::savesListed() const {
    const auto& list = find<QListWidget>("saves");
    QStringList entries;
    for (int row = 0; row < list.count(); ++row) {
        if (!list.isRowHidden(row))
            entries << list.item(row)->text() + ": " + list.item(row)->data(Qt::UserRole).toString();
    }
    return entries;
}

QString SavesDesk::shown(const QString& view) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
    QString lines;
    for (int row = 0; shows(view) && row < model.rowCount(); ++row)
        lines += lineOf(model, row) + '\n';
    return lines;
}

void SavesDesk::clickLine(const QString& view, const QString& text) {
    auto& rows = find<QAbstractItemView>(view);
    for (int row = 0; row < rows.model()->rowCount(); ++row) {
        if (!lineOf(*rows.model(), row).contains(text))
            continue;
        rows.scrollTo(rows.model()->index(row, 0));
        return clickAt(*rows.viewport(), rows.visualRect(rows.model()->index(row, 0)).center());
    }
    QFAIL(qPrintable("No line says " + text + " in:\n" + shown(view)));
}

void SavesDesk::clickOnMap(Point cell) {
    const auto& canvas = find<MapCanvas>("saveMap");
    clickAt(canvas, canvas.rectOf(cell).center().toPoint());
}

void SavesDesk::setFact(const QString& view, const QString& label, const QString& text) {
    clickLine(view, label);
    type(text);
    press(Qt::Key_Return);
    QApplication::processEvents();
}

void SavesDesk::reply(const QString& button) {
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
    activate();
}

} // namespace yendor::test
