#pragma once

#include "editor/tables/table_workspace.h"
#include "tests/window/desk.h"
#include "tests/window/dialogs.h"

namespace yendor::test {

/// The cell of the row that has this name.
Place placeOf(const Pack& pack, TableId table, std::string_view row, const std::string& column);
int trollLevel(const Pack& pack);
int trollLevel(const std::filesystem::path& file);

/// A user with a pack of their own, outside Yendor's folders. Its troll has level 6.
class Author : public Home {
public:
    Author();

    /// Where they keep their documents.
    std::filesystem::path documents() const { return folder().parent_path() / "Zoë's packs"; }
    std::filesystem::path file() const { return documents() / "trolls.ypack"; }
    /// The versions that Yendor has set aside.
    std::vector<std::filesystem::path> kept() const;
};

/// A desk at which packs are opened, edited and saved.
class PackDesk : public Desk {
public:
    /// On the start page.
    explicit PackDesk(const Home& home) : Desk(home) {}
    /// Editing a file.
    PackDesk(const Home& home, const std::filesystem::path& file);

    PackDocument& document() { return window().workshop().document(); }
    const Pack& pack() { return document().pack(); }
    std::filesystem::path file() { return window().workshop().keeper().file(); }
    QString title() { return window().windowTitle(); }
    /// The editor in view, if it is one of tables.
    TableWorkspace* tables() { return qobject_cast<TableWorkspace*>(window().workshop().editor()); }
    /// The current cell.
    Place place();

    /// Types over a cell, and leaves its editor open.
    void typeOver(const Place& place, const QString& text);
    void setCell(TableId table, std::string_view row, const std::string& column, const QString& text);
    void setTrollLevel(int level);
    void save() { control(Qt::Key_S); }
    /// A key with Ctrl, which may open dialogs.
    void control(Qt::Key key, Qt::KeyboardModifiers more = {});
    /// Clicks a button, which may open dialogs.
    void answer(const QString& button);
    /// Drops a file from a file manager on a widget. Returns whether it was taken as a copy.
    bool drop(const std::filesystem::path& path, const QWidget& target);

    /// What the Problems dock lists, once it has caught up.
    QStringList problems();
    /// The titles on the start page.
    QStringList packsListed() const;
};

} // namespace yendor::test
