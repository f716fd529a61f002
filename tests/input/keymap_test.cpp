#include "engine/store/session.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr Meaning nothing{Action::Redraw, Direction::North};

Meaning meant(const Keymap& keymap, char32_t code) {
    return keymap.meaningOf({code}).value_or(nothing);
}

std::unique_ptr<Session> inRoom(const KeyChoices& choices) {
    const Stage stage = buildStage("rogue-5.3", "room .@.........\n[rules] wanderer_chance = 0");
    std::unique_ptr<Session> session = Session::begin(stage.pack, {.seed = 1, .level = stage.level}, {});
    session->setKeymap(choices);
    return session;
}

} // namespace

class KeymapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyActionKeepsAKey_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<KeyChoices>("choices");
        for (const char* const pack : gamePackNames) {
            for (const KeyPresetEntry& preset : words<KeyPreset>)
                QTest::addRow("%s %s", pack, std::string(preset.name).c_str())
                    << pack << KeyChoices{preset.value};
            QTest::addRow("%s azerty", pack) << pack << KeyChoices{KeyPreset::Laptop, U"azeqsdwxc"};
            QTest::addRow("%s qwertz", pack) << pack << KeyChoices{KeyPreset::Laptop, U"qweasdyxc"};
        }
    }
    void everyActionKeepsAKey() {
        QFETCH(QString, name);
        QFETCH(KeyChoices, choices);
        const auto pack = builtInPack(name.toStdString());
        const Keymap keymap(*pack, choices);
        for (const Meaning meaning : keymap.offered()) {
            QVERIFY2(!keymap.keysFor(meaning).empty(), std::string(nameOf(meaning.action)).c_str());
            for (const KeyCode key : keymap.keysOf(meaning)) {
                QVERIFY(meant(keymap, key.code) == meaning);
                QVERIFY(keyCalled(keyName(key)) == key);
            }
        }
        for (char32_t digit = U'0'; digit <= U'9'; ++digit)
            QVERIFY(!keymap.meaningOf({digit}));
    }

    void classicLeavesThePacksKeysAlone() {
        for (const char* const name : gamePackNames) {
            const auto pack = builtInPack(name);
            const Keymap bare(*pack);
            const Keymap classic(*pack, {});
            for (const Meaning meaning : bare.offered()) {
                for (const KeyCode key : bare.keysOf(meaning))
                    QVERIFY(meant(classic, key.code) == meaning ||
                            (key.code == U'x' && bare.keysOf(meaning).size() > 1));
            }
            QVERIFY(!bare.keyFor({Action::Explore}));
            QVERIFY(meant(classic, Key::withAlt | U'x').action == Action::Explore);
        }
        QCOMPARE(Keymap(*builtInPack("hack"), {}).keysFor({Action::Explore}), "x");
        QCOMPARE(Keymap(*builtInPack("imoria"), {}).keysFor({Action::Explore}), "O");
        QCOMPARE(Keymap(*builtInPack("crown"), {}).keysFor({Action::Explore}), "x");
        QCOMPARE(Keymap(*builtInPack("crown"), {}).keysFor({Action::Look}), ";");
    }

    void arrowsHasTheSameLettersEverywhere() {
        std::map<Meaning, std::set<std::string>> names;
        for (const char* const name : gamePackNames) {
            const auto pack = builtInPack(name);
            const Keymap keymap(*pack, {KeyPreset::Arrows});
            for (const Meaning meaning : keymap.offered()) {
                if (keymap.keyFor(meaning))
                    names[meaning].insert(keymap.keysFor(meaning));
            }
        }
        for (const auto& [meaning, keys] : names)
            QVERIFY2(keys.size() == 1, std::string(nameOf(meaning.action)).c_str());
        QCOMPARE(*names[{Action::Eat}].begin(), "e");
    }

    void arrowsGoDiagonallyWithCtrl() {
        const auto pack = builtInPack("hack");
        const Keymap keymap(*pack, {KeyPreset::Arrows});
        using enum Direction;
        for (const auto& [pressed, taken] : {std::pair(North, NorthEast), std::pair(East, SouthEast),
                                             std::pair(South, SouthWest), std::pair(West, NorthWest)})
            QVERIFY(keymap.meaningOf({.direction = pressed, .careful = true}) ==
                    Meaning(Action::Step, taken));
        QVERIFY(Keymap(*pack, {}).meaningOf({.direction = North, .careful = true}) ==
                Meaning(Action::CarefulRun, North));
        QCOMPARE(keymap.keysFor({Action::Run, NorthEast}), "Shift+PgUp");
    }

    void theLaptopsBlockGoesByPosition() {
        const auto pack = builtInPack("hack");
        const Keymap french(*pack, {KeyPreset::Laptop, U"azeqsdwxc"});
        QVERIFY(meant(french, U'z') == Meaning(Action::Step, Direction::North));
        QVERIFY(meant(french, U'W') == Meaning(Action::Run, Direction::SouthWest));
        QVERIFY(meant(french, U's').action == Action::Search);
        QVERIFY(meant(french, U'u').action == Action::Quaff);
        const Keymap dvorak(*pack, {KeyPreset::Laptop, U"',.aoe;qj"});
        QVERIFY(meant(dvorak, U'w') == Meaning(Action::Step, Direction::North));
    }

    void aChosenKeyIsTakenFromItsHolder() {
        const auto pack = builtInPack("rogue-5.3");
        const Keymap keymap(*pack, {.rebound = {{{Action::Eat}, {{U'q'}, {Key::f1 + 5}}},
                                                {{Action::Search}, {}},
                                                {{Action::Pray}, {{U'r'}}},
                                                {{Action::Drop}, {{Key::escape}}}}});
        QVERIFY(meant(keymap, U'q').action == Action::Eat);
        QVERIFY(meant(keymap, Key::f1 + 5).action == Action::Eat);
        QVERIFY(!keymap.keyFor({Action::Quaff}));
        for (const char32_t freed : {U'e', U's', Key::escape})
            QVERIFY(!keymap.meaningOf({freed}));
        // This pack has no praying.
        QVERIFY(meant(keymap, U'r').action == Action::Read);
    }

    void keysHaveNames() {
        for (const char* const name : {"a", "A", "+", "F", "é", "Space", "Enter", "Shift+Tab", "F12",
                                       "Ctrl+R", "Alt+X", "Alt++", "Ctrl+Shift+K", "Ctrl+Alt+Delete"})
            QCOMPARE(keyName(keyCalled(name).value_or(KeyCode{})), name);
        for (const char* const name : {"", "Ctrl+", "F0", "F36", "F-1", "Shift+a", "Hyper+X", "\n"})
            QVERIFY2(!keyCalled(name), name);
    }

    void promptsAndNoticesUseTheChosenKeys() {
        const auto session = inRoom({.rebound = {{{Action::Step, Direction::East}, {{U','}, {Key::f1 + 5}}},
                                                 {{Action::Help}, {{Key::withAlt | U'k'}}}}});
        const Point start = session->view().position();
        session->press({U'l'});
        QCOMPARE(session->messages().back().text,
                 "The key l does nothing here. Press Alt+K for the list of keys.");
        for (const char32_t code : {U';', U',', char32_t{Key::f1 + 5}})
            session->press({code});
        QVERIFY(session->prompt().cursor == start + Point(2, 0));
        session->press({Key::escape});
        session->press({U','});
        QVERIFY(session->view().position() == start + Point(1, 0));
    }
};

QTEST_APPLESS_MAIN(KeymapTest)
#include "keymap_test.moc"
