#include "app/window/frame/drawer.h"
#include "app/window/keys/keyboard.h"
#include "app/window/keys/platform_keys.h"
#include "app/window/palette/fuzzy.h"
#include "app/window/settings/settings_panel.h"
#include "tests/support/packs.h"
#include "tests/window/desk.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QSplitter>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr Qt::KeyboardModifiers ctrl = Qt::ControlModifier;
constexpr Qt::KeyboardModifiers ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

/// Opens the page of keys, and goes to a row.
void goTo(Desk& desk, const QString& row) {
    if (!desk.shows("keyFilter")) {
        desk.press(Qt::Key_Comma, ctrl);
        desk.find<SettingsPanel>().showPage(SettingsPanel::Page::Keys);
    }
    desk.click("keyFilter");
    desk.press(Qt::Key_A, ctrl);
    desk.type(row);
    desk.press(Qt::Key_Down);
}

void rebind(Desk& desk, const QString& row) {
    goTo(desk, row);
    desk.press(Qt::Key_Return);
}

QString keysShown(Desk& desk) {
    return desk.find<QTreeWidget>("keyTable").currentItem()->text(1);
}

void search(Desk& desk, const QString& typed) {
    desk.press(Qt::Key_P, ctrlShift);
    desk.type(typed);
}

QString bestFinding(Desk& desk) {
    const QListWidgetItem* const item = desk.find<QListWidget>("paletteFindings").currentItem();
    return item != nullptr ? item->data(Qt::AccessibleTextRole).toString() : QString();
}

QString described(const std::optional<Key>& key) {
    if (!key || key->code != 0)
        return key ? QString::fromStdString(keyName({key->code})) : "none";
    const std::string way(key->direction == Direction::None ? "centre" : nameOf(key->direction));
    return QString::fromStdString(key->run ? "run " + way : way);
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void aKeyIsReboundInEveryWindowAndKept() {
        const Home home;
        Desk other(home, hallPack());
        Desk desk(home, hallPack());
        rebind(desk, "list the keys");
        desk.press(Qt::Key_F12);
        QCOMPARE(keysShown(desk), "F12");
        desk.press(Qt::Key_Return, Qt::ShiftModifier);
        desk.type("é");
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("drawer"));
        desk.press(Qt::Key_F12);
        QVERIFY(desk.listed("pack").contains("F12 List the keys é"));
        QCOMPARE(other.choose("List the keys"), "List the keys\tF12");
        const Desk later(home, builtInPack("hack"));
        QCOMPARE(later.session().keymap().keysFor({Action::Help}), "F12");
    }

    void aConflictIsToldAndCanBeTakenOver() {
        const Home home;
        Desk desk(home, hallPack());
        const Keymap& keymap = desk.session().keymap();
        rebind(desk, "quaff");
        desk.type("r");
        QVERIFY(desk.label("keyMessage").startsWith("r is the key for “Read”."));
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("drawer"));
        QCOMPARE(keymap.keysFor({Action::Quaff}), "q");

        desk.press(Qt::Key_Return);
        desk.type("r");
        desk.press(Qt::Key_Return);
        QCOMPARE(keymap.keysFor({Action::Quaff}), "r");
        QCOMPARE(keymap.keysFor({Action::Read}), "");
        goTo(desk, "read");
        QCOMPARE(desk.label("keyMessage"), "Its usual key, r, now goes to “Quaff”.");
        goTo(desk, "quaff");
        desk.press(Qt::Key_Backspace);
        QCOMPARE(keymap.keysFor({Action::Read}), "r");
        desk.press(Qt::Key_Delete);
        QCOMPARE(keymap.keysFor({Action::Quaff}), "");
        desk.click("resetKeys");
        desk.click("agreeToKey");
        QCOMPARE(keymap.keysFor({Action::Quaff}), "q");
    }

    void theGameAndTheMenusContendForKeys() {
        const Home home;
        Desk desk(home);
        rebind(desk, "quaff");
        desk.press(Qt::Key_F2);
        QVERIFY(desk.label("keyMessage").startsWith("F2 is the key for “Classic look”."));
        desk.press(Qt::Key_Return);
        rebind(desk, "full screen");
        desk.press(Qt::Key_Tab);
        QVERIFY(desk.label("keyMessage").startsWith("Lists and forms need Tab."));
        desk.type("s");
        QVERIFY(desk.label("keyMessage").startsWith("s is the key for “Search”."));

        Desk game(home, hallPack());
        game.press(Qt::Key_F2);
        QVERIFY(game.map().look() == MapLook::Drawn);
        QVERIFY(!game.lastMessage().contains("does nothing"));
        QCOMPARE(game.session().keymap().keysFor({Action::Quaff}), "F2");
    }

    void anEditorsShortcutIsRebound() {
        const Home home;
        Desk desk(home);
        desk.press(Qt::Key_2, ctrl);
        rebind(desk, "duplicate");
        desk.press(Qt::Key_J, ctrlShift);
        desk.press(Qt::Key_Escape);
        const Pack before = desk.window().workshop().document().pack();
        desk.press(Qt::Key_D, ctrl);
        desk.press(Qt::Key_J, ctrlShift);
        QCOMPARE(desk.window().workshop().document().pack().monsters.size(), before.monsters.size() + 1);
        QCOMPARE(QSettings().value("keys/menus/editors/duplicate").toStringList(), {"Ctrl+Shift+J"});
    }

    void hintsNameTheKeysInForce() {
        const Home home;
        Desk desk(home, hallPack());
        const auto textOf = [&](const char* button) { return desk.find<QAbstractButton>(button).text(); };
        desk.type("Qy");
        QCOMPARE(textOf("retry"), "Retry (F5)");
        chooseKeys({}, {{"play/F5", {Qt::Key_F10}}, {"window/goToSaves", {}}, {"editors/playThis", {}}});
        QCOMPARE(textOf("retry"), "Retry (F10)");
        QCOMPARE(textOf("lookBack"), "Look back");

        desk.press(Qt::Key_2, ctrl);
        QCOMPARE(textOf("playtest"), "Playtest");
        desk.press(Qt::Key_F7);
        QCOMPARE(desk.label("playtestRefusal"), "There is no playtest to resume. “Play this” starts one.");
    }

    void everyMenuEntryCanBeGivenAKey() {
        const Home home;
        Desk desk(home, builtInPack("crown"));
        QStringList faults;
        for (int tab = 0; tab < 7; ++tab) {
            desk.press(static_cast<Qt::Key>(Qt::Key_1 + tab), ctrl);
            std::set<QString> ids;
            for (const MenuEntry& entry : desk.window().menuEntries()) {
                const bool legend = !entry.action->isEnabled() && entry.action->text().contains('\t');
                if (!legend && (entry.id.isEmpty() || !ids.insert(entry.id).second))
                    faults << entry.menu + ": " + entry.title;
                for (const QKeySequence& key : entry.action->shortcuts()) {
                    if (entry.action->shortcutContext() == Qt::WindowShortcut && entry.action->isEnabled() &&
                        !ids.insert(key.toString()).second)
                        faults << key.toString() + " twice: " + entry.title;
                }
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void aPresetTakesEffectAtOnce() {
        const Home home;
        Desk desk(home, hallPack());
        desk.press(Qt::Key_Comma, ctrl);
        desk.find<SettingsPanel>().showPage(SettingsPanel::Page::Keys);
        desk.find<QComboBox>("keyPreset").setFocus();
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Escape);
        const Point start = desk.view().position();
        desk.type("dc");
        QVERIFY(desk.view().position() == start + Point(2, 1));
    }

    void damagedSettingsAreIgnored() {
        const Home home;
        QSettings settings;
        settings.setValue("keys/preset", 7);
        settings.setValue("keys/game/quaff", "Hyper+Nonsense");
        settings.setValue("keys/game/read", QRect(1, 2, 3, 4));
        settings.setValue("keys/game/eat", "Esc");
        settings.setValue("keys/game/step", "z");
        settings.setValue("keys/menus/window/findAnything", "no such key");
        settings.setValue("palette/recent", QStringList{"monsters:", "rules:none", "monsters:#99999"});
        Desk desk(home, hallPack());
        for (const auto& [action, key] :
             {std::pair(Action::Quaff, "q"), {Action::Read, "r"}, {Action::Eat, "e"}, {Action::Zap, "z"}})
            QCOMPARE(desk.session().keymap().keysFor({action}), key);
        search(desk, "");
        QVERIFY(desk.shows("commandPalette"));
    }

    void theMenusFitALowScreen() {
        const Home home;
        for (const char* const name : {"crown", "imoria", "hack"}) {
            Desk desk(home, builtInPack(name));
            for (const QAction* const title : desk.window().menuBar()->actions())
                QVERIFY2(title->menu()->sizeHint().height() <= 600, qPrintable(title->text()));
        }
    }

    /// As Qt reports them under X11, but for the row with Ctrl+Alt.
    void keysOfOtherLayouts_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("held");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("meant");
        const auto row = [](const char* name, Qt::Key key, Qt::KeyboardModifiers held, const QString& text,
                            const QString& meant) {
            QTest::newRow(name) << int{key} << static_cast<int>(held.toInt()) << text << meant;
        };
        constexpr auto pad = Qt::KeypadModifier;
        constexpr auto shift = Qt::ShiftModifier;
        row("de AltGr+8", Qt::Key_BracketLeft, Qt::GroupSwitchModifier, "[", "[");
        row("de AltGr+ß", Qt::Key_Backslash, Qt::GroupSwitchModifier, "\\", "\\");
        row("AltGr as Ctrl+Alt", Qt::Key_At, ctrl | Qt::AltModifier, "@", "@");
        row("de dead ^", Qt::Key_Dead_Circumflex, {}, "", "^");
        row("de dead `", Qt::Key_Dead_Grave, shift, "", "`");
        row("de Alt+>", Qt::Key_Greater, shift | Qt::AltModifier, ">", "Alt+>");
        row("fr 1", Qt::Key_1, shift, "1", "1");
        row("fr AltGr+9", Qt::Key_AsciiCircum, Qt::GroupSwitchModifier, "^", "^");
        row("fr ?", Qt::Key_Question, shift, "?", "?");
        row("Ctrl+AltGr+[", Qt::Key_BracketLeft, ctrl | Qt::GroupSwitchModifier, "\x1b", "Ctrl+[");
        row("fr Ctrl+A", Qt::Key_A, ctrl, "\x01", "Ctrl+A");
        row("pad 4", Qt::Key_4, pad, "4", "west");
        row("pad 4, Num Lock off", Qt::Key_Left, pad, "", "west");
        row("Shift+pad 9", Qt::Key_PageUp, pad | shift, "", "run northeast");
        row("pad 5, Num Lock off", Qt::Key_Clear, pad, "", "centre");
        row("de pad comma", Qt::Key_Comma, pad, ",", ".");
        row("pad point, Num Lock off", Qt::Key_Delete, pad, "", ".");
        row("pad Enter", Qt::Key_Enter, pad, "\r", "Enter");
    }
    void keysOfOtherLayouts() {
        QFETCH(int, key);
        QFETCH(int, held);
        QFETCH(QString, text);
        QFETCH(QString, meant);
        const QKeyEvent press(QEvent::KeyPress, key, Qt::KeyboardModifiers(held), text);
        QCOMPARE(described(keyOf(press, false)), meant);
    }

    void azertysTopRowChoosesTabsWithoutShift() {
        const Home home;
        Desk desk(home, hallPack());
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Eacute, ctrl, 11, 0xE9, 4, "é");
        QApplication::sendEvent(desk.window().windowHandle(), &press);
        QVERIFY(desk.window().isEditing());
    }

    void aLayoutThatCannotBeAskedForIsGuessedFromTheLanguage() {
        QCOMPARE(toUtf8(usualLeftHandBlock(QLocale("fr_FR"))), "azeqsdwxc");
        QCOMPARE(toUtf8(usualLeftHandBlock(QLocale("fr_CH"))), "qweasdyxc");
        QCOMPARE(toUtf8(usualLeftHandBlock(QLocale("fr_CA"))), "qweasdzxc");
    }

    void closerMatchesComeFirst() {
        const FuzzyQuery query("RÉST");
        std::optional<int> last;
        for (const char* const name : {"reset", "forest", "long rest", "rest until healed", "rest"}) {
            const std::optional<int> score = query.score(name, "");
            QVERIFY2(score > last, name);
            last = score;
        }
        QVERIFY(!query.score("read", "arrest"));
        QVERIFY(FuzzyQuery("heal pot").score("healing", "items potion/healing"));
    }

    void thePaletteDoesWhatIsChosen() {
        const Home home;
        Desk desk(home, hallPack());
        search(desk, "srch");
        QCOMPARE(bestFinding(desk), "Search, Actions, s");
        desk.press(Qt::Key_Return);
        QVERIFY(!desk.shows("commandPalette"));
        QCOMPARE(desk.view().turn(), 1);
        search(desk, "");
        QCOMPARE(bestFinding(desk), "Search, Actions, s");
        desk.type("save as");
        QCOMPARE(desk.label("paletteHelp"), "This cannot be done now.");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Escape);
        desk.type("s");
        QCOMPARE(desk.view().turn(), 2);
    }

    void thePaletteOpensRowsAndRules() {
        const Home home;
        Desk desk(home, hallPack("", "[monster: troll]\nname = <b>T&roll %1"));
        Workshop& workshop = desk.window().workshop();
        const auto open = [&](const QString& typed) {
            search(desk, typed);
            desk.press(Qt::Key_Return);
            return workshop.editor() != nullptr
                       ? toText(workshop.document().pack(), workshop.editor()->place())
                       : "";
        };
        QVERIFY(open("t&roll").starts_with("monsters, <b>T&roll %1"));
        const std::string potion = open("pot extra heal");
        QVERIFY2(potion.starts_with("items") && potion.find("extra healing") != std::string::npos,
                 potion.c_str());
        QVERIFY(open("pack limit").ends_with("pack_limit"));
        search(desk, "zzzzqq");
        QCOMPARE(desk.label("paletteHelp"), "Nothing has such a name.");
    }

    void theLayoutIsKeptAndResetLive() {
        const Home home;
        const auto sizes = [](const Desk& desk) {
            return QList{desk.find<QSplitter>("formSplitter").sizes().last(),
                         desk.find<QTableView>().horizontalHeader()->sectionSize(1)};
        };
        Desk desk(home);
        desk.press(Qt::Key_2, ctrl);
        const QList<int> usual = sizes(desk);
        auto& splitter = desk.find<QSplitter>("formSplitter");
        splitter.setSizes({splitter.sizes().first() - 40, usual.first() + 40});
        Q_EMIT splitter.splitterMoved(0, 1);
        desk.find<QTableView>().horizontalHeader()->resizeSection(1, usual.last() + 50);
        const QList<int> chosen = sizes(desk);
        QVERIFY(chosen.first() != usual.first() && chosen.last() != usual.last());

        Desk later(home);
        later.press(Qt::Key_2, ctrl);
        QCOMPARE(sizes(later), chosen);
        later.press(Qt::Key_1, ctrl);
        later.press(Qt::Key_R, ctrlShift);
        desk.window().resize(1440, 860);
        COMPARE_SOON(sizes(desk), usual);
    }
};

QTEST_MAIN(KeysTest)
#include "keys_test.moc"
