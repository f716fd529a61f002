#pragma once

#include "editor/tables/sheet_view.h"
#include "tests/editor/form_hands.h"
#include "tests/window/pack_desk.h"

namespace yendor::test {

/// A desk at which a copy of a pack is edited and tried, with keys and mouse alone. It starts on Monsters.
class TableDesk : public PackDesk {
public:
    explicit TableDesk(const Home& home, const std::shared_ptr<const Pack>& model = nullptr);

    SheetView& table();
    FormHands form();

    /// Replaces the filter, and goes back to the table.
    void filter(const QString& text);
    /// Scrolls to the cell of a row that passes the filter, and clicks it.
    void clickOn(std::string_view row, const std::string& column, Qt::KeyboardModifiers held = {});
    void clickHeader(const std::string& column);
    /// Clicks an entry of the list beside the table.
    void chooseTable(const QString& name);
    /// Types over the current cell, and presses Enter.
    void enter(const QString& text);

    /// The names of the rows, as they are listed.
    QStringList names();
    /// A cell of the table in front.
    QString cell(std::string_view row, const std::string& column);
    /// The "Hero wins" figure, from 0 to 1, once it is up to date.
    double winsAgainst(std::string_view monster);
    int steps() { return document().history().index(); }

    bool inPlaytest() { return window().workshop().playtestSession() != nullptr; }
    const Session& playtest();
    /// The whole state of the playtest, read from its file.
    GameState truth();
    /// Every message of the playtest.
    QString story();
    /// Plays from a depth and a seed, through Ctrl+F5.
    void playFrom(int depth, int seed);
    /// Steps at, or strikes, the playtest's newest monster.
    void attack();
};

} // namespace yendor::test
