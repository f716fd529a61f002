#pragma once

#include "app/window/docks/row_list.h"
#include "app/window/main_window.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/map_canvas.h"
#include "tests/support/patience.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QTest>

namespace yendor::test {

/// Gives the application the program's theme. Returns whether its fonts loaded, since without them every
/// other check would still pass on a window full of boxes.
bool dressApplication();

/// A user with no games yet, who has switched off animation, the health warning and the dropping of keys.
class Home {
public:
    /// Empty for a newcomer.
    explicit Home(const QString& lastPack = "rogue-3.6");

    std::filesystem::path folder() const { return toPath(folder_.path()) / "Zoë's \"data\""; }
    Profile profile() const { return Profile(folder()); }
    Shelf shelf() const;
    /// For running the real program as this user.
    QProcessEnvironment environment() const;

private:
    QTemporaryDir folder_;
};

/// A pack with one drawn level: a lit hall with the hero at 3,3, and a corridor east to a second room.
/// `things` are placed in it, and `changes` are more pack text.
std::shared_ptr<const Pack> hallPack(const std::string& things = "", const std::string& changes = "",
                                     const std::string& base = "rogue-5.3");

/// A window, and the hands and eyes of someone at it.
class Desk {
public:
    /// On the start page.
    explicit Desk(const Home& home);
    /// In a new game, on the pack's first drawn level if it has one.
    Desk(const Home& home, const std::shared_ptr<const Pack>& pack, const std::string& heroName = "Rodney");

    MainWindow& window() { return window_; }
    /// Brings the window to the front.
    void activate();
    /// Plays on from a game that has been set up, in no file.
    void play(const Game& game);

    void type(const QString& keys);
    /// Types one key and lets no timer run, so that what it starts has only just begun, on any machine.
    void start(QChar key);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// One of the presses that a key sends while it is held down.
    void repeat(Qt::Key key, const QString& text = {});
    void clickAt(const QWidget& widget, QPoint at);
    void click(const QString& name);
    void clickRow(const QString& list, const QString& text);
    void clickCell(Point cell);
    /// Clicks the button under the map that stands for a key.
    void clickAnswer(char32_t key);
    void hoverCell(Point cell);
    /// Triggers the menu entry whose text starts so. Returns its whole text, or nothing if there is none.
    QString choose(const QString& entry);
    /// Chooses the entry for one of the game's actions.
    void perform(Action action);

    /// Ends the test run if there is no such widget, as nothing sensible could follow.
    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        auto* found = window_.findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("The window has no %s named '%s'", Widget::staticMetaObject.className(), qPrintable(name));
        return *found;
    }
    bool shows(const QString& name) const;
    QString label(const QString& name) const;
    /// A line for each row.
    QString listed(const QString& list) const;
    QString lastMessage() const;
    MapCanvas& map() const { return find<MapCanvas>("map"); }
    QColor colorAt(Point cell) const;
    QImage greyAt(Point cell) const;

    bool inGame() const { return window_.play().session() != nullptr; }
    const Session& session() const;
    HeroView view() const { return session().view(); }

private:
    void show();

    MainWindow window_;
};

} // namespace yendor::test

/// Verifies that some text holds a phrase, and shows the text if it does not.
#define VERIFY_HAS(text, phrase) QVERIFY2((text).contains(phrase), qPrintable('[' + (text) + ']'))

/// Verifies that a label comes to hold a phrase, and shows its text if it does not.
#define VERIFY_SHOWS(desk, name, phrase)                                                                     \
    QTRY_VERIFY2_WITH_TIMEOUT((desk).label(name).contains(phrase),                                           \
                              qPrintable('[' + (desk).label(name) + ']'), yendor::test::patienceMs())
