
#include "app/window/play/prompt_bar.h"
#include "editor/canvas/level_chart.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"
#include "tests/window/desk.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace yendor;
using namespace yendor::test;

namespace {

/// Armour to wear, a bat to shoot and then fight, and the prize in the far room.
std::shared_ptr<const Pack> errand() {
    return hallPack("8,3 monster bat; 5,5 item healing; 27,2 item two handed sword",
                    "[rules]\nvictory = find an item\nvictory_item = two handed sword\n"
                    "[monster: bat]\ntraits =\nspeed = 0\nhit_points = 25\nattacks =");
}

std::shared_ptr<const Pack> hackRoom(const std::string& kit) {
    return buildStage("hack", "room .@...}....\n[rules] wanderer_chance = 0\nhero pet =\nkit " + kit + '\n')
        .pack;
}

/// Counts the presses of keys and of buttons that reach the application.
class Witness : public QObject {
public:
    Witness() { qApp->installEventFilter(this); }

    int keys = 0;
    int clicks = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        keys += event->type() == QEvent::KeyPress ? 1 : 0;
        clicks += event->type() == QEvent::MouseButtonPress ? 1 : 0;
        return false;
    }
};

void waitForHero(const Desk& desk) {
    VERIFY_SOON(!desk.session().busy());
}

QMenu* openMenu() {
    return qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

QStringList entries() {
    QStringList texts;
    for (const QAction* entry : openMenu() != nullptr ? openMenu()->actions() : QList<QAction*>()) {
        if (entry->isEnabled() && !entry->isSeparator())
            texts << entry->text();
    }
    return texts;
}

void clickEntry(const QString& text) {
    QMenu* const menu = openMenu();
    QVERIFY2(menu != nullptr, qPrintable(text));
    for (QAction* const entry : menu->actions()) {
        if (entry->isEnabled() && entry->text().remove('&').startsWith(text)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
            QApplication::processEvents();
            return;
        }
    }
    QFAIL(qPrintable(text + " is not among " + entries().join(", ")));
}

void use(Desk& desk, const QString& thing, const QString& deed) {
    desk.clickRow("pack", thing);
    clickEntry(deed);
}

void rightClick(Desk& desk, const QWidget& widget, QPoint at) {
    QTest::mouseClick(desk.window().windowHandle(), Qt::RightButton, {}, widget.mapTo(&desk.window(), at));
    QApplication::processEvents();
}

void rightClick(Desk& desk, Point cell) {
    rightClick(desk, desk.map(), desk.map().rectOf(cell).center().toPoint());
}

void clickKeys(Desk& desk, const QStringList& keys) {
    const QList<QToolButton*> buttons = desk.find<QWidget>("typingPad").findChildren<QToolButton*>();
    for (const QString& key : keys) {
        const auto button = std::ranges::find(buttons, key, &QToolButton::text);
        QVERIFY2(button != buttons.end() && (*button)->isVisible(), qPrintable(key));
        desk.clickAt(**button, (*button)->rect().center());
    }
}

std::vector<Point> marked(const Desk& desk, MarkStyle style) {
    std::vector<Point> cells;
    for (const Mark& mark : desk.map().marks()) {
        if (mark.style == style)
            cells.push_back(mark.at);
    }
    return cells;
}

bool playing(const Desk& desk) {
    return desk.view().status() == Status::Playing;
}

constexpr Point bat{8, 3};
constexpr int patience = 60;

} // namespace

/// Play with the mouse alone, and with the keyboard alone.
class HandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aGameIsWonWithTheMouseAlone() {
        const Home home;
        Desk desk(home, errand());
        const Witness witness;
        use(desk, "bow", "Wield");
        rightClick(desk, bat);
        clickEntry("Throw at it");
        desk.clickRow("pack", "arrow");
        QCOMPARE(marked(desk, MarkStyle::Target), std::vector{bat});
        use(desk, "mace", "Wield");
        for (int clicks = 0; clicks < patience && !desk.view().monsters().empty(); ++clicks) {
            desk.clickCell(bat);
            waitForHero(desk);
        }
        QVERIFY(desk.view().monsters().empty());
        desk.clickRow("inView", "potion");
        waitForHero(desk);
        use(desk, "potion", "Quaff");
        QVERIFY(!desk.listed("pack").contains("potion"));
        for (int clicks = 0; clicks < patience && playing(desk); ++clicks) {
            desk.click("exploreButton");
            waitForHero(desk);
        }
        QCOMPARE(desk.view().status(), Status::Won);
        QCOMPARE(witness.keys, 0);
    }

    void aGameIsWonWithTheKeyboardAlone() {
        const Home home;
        Desk desk(home, errand());
        const Witness witness;
        desk.press(Qt::Key_F6);
        const std::vector<ListRow> rows = desk.find<RowList>("pack").rows();
        for (auto row = rows.begin(); !row->text.contains("arrow"); ++row)
            desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        QCOMPARE(entries().value(0), "Throw\tt");
        desk.type("t");
        desk.press(Qt::Key_Return);
        QCOMPARE(marked(desk, MarkStyle::Target), std::vector{bat});
        for (int blows = 0; blows < patience && !desk.view().monsters().empty(); ++blows)
            desk.press(Qt::Key_Right);
        QVERIFY(desk.view().monsters().empty());
        for (int presses = 0; presses < patience && playing(desk); ++presses) {
            desk.press(Qt::Key_X, Qt::AltModifier);
            waitForHero(desk);
        }
        QCOMPARE(desk.view().status(), Status::Won);
        QCOMPARE(witness.clicks, 0);
    }

    void hoveringShowsTheWayThatAClickTakes() {
        const Home home;
        Desk desk(home, hallPack());
        desk.hoverCell({9, 3});
        const std::vector<Point> route = marked(desk, MarkStyle::Route);
        QCOMPARE(route.size(), 6U);
        desk.clickCell({9, 3});
        waitForHero(desk);
        QCOMPARE(desk.view().position(), route.back());
    }

    void aClickOnlyStopsWhatIsGoingOn() {
        const Home home;
        Desk desk(home, hallPack("", "[rules]\nwanderer_chance = 0"));
        desk.type("9999");
        desk.start('s');
        QVERIFY(desk.session().busy());
        desk.clickCell({4, 3});
        QVERIFY(!desk.session().busy());
        QCOMPARE(desk.view().position(), (Point{3, 3}));
    }

    void tabPicksOutATargetAndKeepsTheKeyboard() {
        const Home home;
        Desk desk(home, hallPack("8,3 monster troll; 5,5 item healing"));
        const QWidget* const page = QApplication::focusWidget();
        desk.press(Qt::Key_Tab);
        QCOMPARE(desk.map().card().value_or(CellCard{}).title, "troll");
        QCOMPARE(desk.find<RowList>("inView").pickedRow(), 0U);
        desk.press(Qt::Key_Tab);
        QCOMPARE(desk.find<RowList>("inView").pickedRow(), 1U);
        desk.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget(), page);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.map().card() && !desk.find<RowList>("inView").pickedRow());
        desk.type("t");
        QCOMPARE(desk.find<PromptBar>().hint(), "Aiming at the troll.");
        QCOMPARE(marked(desk, MarkStyle::Target), std::vector{bat});
    }

    void f6GoesRoundTheDocksAndEscapeComesBack() {
        const Home home;
        Desk desk(home, hallPack("8,3 monster troll"));
        const QWidget* const page = QApplication::focusWidget();
        QStringList visited;
        for (desk.press(Qt::Key_F6); QApplication::focusWidget() != page; desk.press(Qt::Key_F6)) {
            visited << QApplication::focusWidget()->objectName();
            QVERIFY(visited.size() < 8);
            if (visited.back() == "inView")
                QCOMPARE(desk.map().card().value_or(CellCard{}).title, "troll");
        }
        QCOMPARE(visited, (QStringList{"pack", "inView", "messages", "exploreButton"}));
        desk.type("d");
        desk.press(Qt::Key_F6);
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.view().position(), (Point{3, 3}));
        desk.press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget(), page);
        QVERIFY(desk.session().prompt().kind == PromptKind::Item);
    }

    void everyThingOfEveryPackHasAMenuThatTheKeyboardSharesToo() {
        for (const char* name : builtInPackNames) {
            const Home home;
            Desk desk(home, builtInPack(name));
            for (const PackEntry& thing : desk.view().inventory()) {
                desk.clickRow("pack", toQt(thing.name));
                const QStringList clickable = entries();
                QVERIFY2(!clickable.empty(), name);
                const QString details = openMenu()->accessibleDescription();
                openMenu()->close();
                desk.activate();
                desk.choose(toQt(wordOf(Action::ItemMenu).help));
                desk.type(toQt(thing.letter));
                const QString listed = desk.listed("pack").simplified();
                for (const QString& entry : clickable)
                    QVERIFY2(listed.contains(entry.section('\t', 0, 0)), qPrintable(entry));
                QVERIFY2(listed.contains(details.simplified()), qPrintable(details));
                desk.press(Qt::Key_Escape);
            }
        }
    }

    void textIsTypedByClicking() {
        const Home home;
        Desk desk(home, hackRoom("mace"));
        const Witness witness;
        use(desk, "mace", "Give it a name");
        clickKeys(desk, {"Shift", "B", "o", "x", "Erase", "b", "Space", "2"});
        desk.clickAnswer(Key::enter);
        QVERIFY2(desk.listed("pack").contains("Bob 2"), qPrintable(desk.listed("pack")));
        QVERIFY(!desk.shows("typingPad"));
        desk.choose("Explain a symbol");
        clickKeys(desk, {"!"});
        QVERIFY(desk.lastMessage().contains("potion"));
        QCOMPARE(witness.keys, 0);
    }

    void aNumberIsTypedOrStepped() {
        const Home home;
        Desk desk(home,
                  hackRoom("potion/confusion known; scroll/teleportation known; teleport control equipped"));
        use(desk, "confusion", "Quaff");
        use(desk, "teleportation", "Read");
        QVERIFY(desk.session().prompt().kind == PromptKind::Number);
        clickKeys(desk, {"4"});
        desk.clickAnswer(PromptBar::more);
        desk.clickAnswer(Key::enter);
        QCOMPARE(desk.view().depth(), 5);
    }

    void aShopIsReachedFromTheOverviewAndDealtWithByItsMenus() {
        const Home home;
        Desk desk(home, changedPack("imoria", "[rules]\nday_folk = 0\nwater_folk = 0\nwanderer_chance = 0"));
        const Pack& pack = desk.view().pack();
        Point door;
        desk.view().bounds().forEach([&](Point cell) {
            if (pack.terrain[desk.view().cell(cell).terrain].name == "general store door")
                door = cell;
        });
        desk.click("chart");
        const auto& overview = desk.find<LevelChart>("overview");
        desk.clickAt(overview, overview.rectOf(door).center().toPoint() + QPoint(3, 3));
        waitForHero(desk);
        QVERIFY(desk.shows("map"));
        QCOMPARE(desk.view().position(), door);
        const auto& counter = desk.find<RowList>("counter");
        const auto ware = std::ranges::find_if(counter.rows(),
                                               [](const ListRow& row) { return row.text.contains("flask"); });
        QVERIFY(ware != counter.rows().end());
        rightClick(desk, *counter.viewport(),
                   counter.rectOf(static_cast<std::size_t>(ware - counter.rows().begin())).center());
        clickEntry("Buy 5");
        QVERIFY2(desk.listed("pack").contains("5 flasks"), qPrintable(desk.listed("pack")));
    }

    void aWishIsPickedFromAList() {
        const Home home;
        Desk desk(home, hackRoom("wand/wishing known"));
        use(desk, "wishing", "Zap");
        clickKeys(desk, {"2", "Space", "a", "p", "p"});
        desk.clickRow("pack", "apple");
        desk.clickAnswer(Key::enter);
        QVERIFY2(desk.listed("pack").contains("2 apples"), qPrintable(desk.listed("pack")));
    }

    void aCountIsSteppedAndSeveralAreTicked() {
        const Home home;
        Desk desk(home, hackRoom("dart x10; apple; pear"));
        desk.choose("Drop\t");
        for (const char32_t key : {PromptBar::more, PromptBar::all, PromptBar::more, PromptBar::more,
                                   PromptBar::more, PromptBar::more, PromptBar::fewer})
            desk.clickAnswer(key);
        desk.clickRow("pack", "darts");
        QCOMPARE(desk.view().underfoot().at(0).count, 3);
        desk.choose("Drop several");
        desk.clickRow("pack", "apple");
        desk.clickRow("pack", "pear");
        desk.clickAnswer(Key::enter);
        waitForHero(desk);
        QCOMPARE(desk.view().underfoot().size(), 3U);
        use(desk, "pear", "Pick up");
        QCOMPARE(desk.view().underfoot().size(), 2U);
    }

    void consentIsGivenByAButtonAndARightClickCancels() {
        const Home home;
        Desk desk(home, hackRoom("apple"));
        const Point shore = desk.view().position() + Point{3, 0};
        desk.clickCell(shore);
        waitForHero(desk);
        desk.clickCell(shore + Point{1, 0});
        QVERIFY(desk.session().prompt().kind == PromptKind::Consent);
        rightClick(desk, shore);
        QVERIFY(desk.session().prompt().kind == PromptKind::None && openMenu() == nullptr);
        const int turn = desk.view().turn();
        desk.clickCell(shore + Point{1, 0});
        desk.clickAnswer(U'y');
        QVERIFY(desk.view().turn() > turn || !playing(desk));
    }

    void aListAndAPanelAreClosedByAClick() {
        const Home home;
        Desk desk(home, hallPack("8,3 monster troll"));
        desk.click("keysButton");
        QVERIFY(!desk.listed("pack").contains("mace"));
        desk.click("packDockClose");
        QVERIFY(desk.listed("pack").contains("mace") && !desk.shows("packDockClose"));
        rightClick(desk, bat);
        clickEntry("Recall");
        QVERIFY(desk.shows("recall"));
        desk.click("recallDockClose");
        QVERIFY(!desk.shows("recall"));
    }

    void theButtonsFitAndSayWhatTheyWouldDo() {
        for (const char* name : builtInPackNames) {
            const Home home;
            Desk desk(home, builtInPack(name));
            desk.window().resize(1024, 640);
            COMPARE_SOON(desk.window().width(), 1024);
            for (const char* button : {"exploreButton", "restButton", "keysButton", "searchButton"}) {
                const auto& widget = desk.find<QWidget>(button);
                QVERIFY2(widget.isVisible() && widget.width() == widget.sizeHint().width(), name);
            }
        }
        const Home home;
        Desk desk(home, buildStage("rogue-5.3", "room @...%\n").pack);
        QVERIFY(!desk.shows("interactButton"));
        desk.click("stairsButton");
        waitForHero(desk);
        QCOMPARE(desk.find<QWidget>("interactButton").accessibleName(), "Go down the stairs");
        desk.click("interactButton");
        QCOMPARE(desk.view().depth(), 2);
    }

    void theLastLookAtTheMapEndsWithAClick() {
        const Home home;
        Desk desk(home, hallPack());
        desk.choose("Give up");
        desk.clickAnswer(U'y');
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.shows("map") && !desk.shows("exploreButton"));
        desk.click("continueButton");
        QVERIFY(desk.shows("headline"));
    }
};

QTEST_MAIN(HandsTest)
#include "hands_test.moc"
