#include "app/window/docks/message_log.h"
#include "app/window/play/prompt_bar.h"
#include "app/window/settings/settings_panel.h"
#include "editor/base/accessible.h"
#include "editor/base/announce.h"
#include "editor/base/tab_order.h"
#include "editor/charts/chart.h"
#include "editor/lab/lab_workspace.h"
#include "editor/transfer/level_transfer.h"
#include "editor/transfer/transfer.h"
#include "tests/support/packs.h"
#include "tests/window/audit.h"
#include "tests/window/dialogs.h"
#include "tests/window/level_desk.h"
#include "tests/window/reader.h"
#include "tests/window/saves_desk.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace yendor;
using namespace yendor::test;

namespace {

QStringList obstaclesIn(QWidget& window) {
    return unnamedIn(window) + tabFaultsIn(window);
}

} // namespace

/// From Qt 6.8, announcements go straight to the platform, where no test can overhear them.
#define NEEDS_NOTIFICATIONS()                                                                                \
    if (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))                                                             \
    QSKIP("Announcements cannot be overheard")

/// Names, the order of Tab, and what a screen reader is told.
class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void theAuditFindsWhatIsWrong() {
        QDialog dialog;
        auto* const column = new QVBoxLayout(&dialog);
        dialog.setWindowTitle("Faults");
        const auto add = [&](QWidget* widget, const char* name) {
            widget->setObjectName(name);
            column->insertWidget(0, widget);
            return widget;
        };
        add(new QLineEdit, "bare");
        add(new QPushButton("▶"), "sign");
        add(new QPushButton("Named"), "named");
        add(new QPushButton("Skipped"), "skipped")->setFocusPolicy(Qt::NoFocus);
        expose(add(new QWidget, "painted"), QAccessible::Grouping,
               [] { return std::vector<SpokenPart>{{"", QAccessible::Button}}; });
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QStringList unnamed = unnamedIn(dialog);
        unnamed.sort();
        QCOMPARE(unnamed, QStringList({"Unnamed: QLineEdit bare", "Unnamed: QPushButton sign",
                                       "Unnamed: a part of QWidget painted"}));
        const QString faults = tabFaultsIn(dialog).join('\n');
        VERIFY_HAS(faults, "Tab misses QPushButton skipped");
        VERIFY_HAS(faults, "Tab goes back from QLineEdit bare to QPushButton sign");
    }

    void pagesBeforeAndAfterAGame() {
        const Home home("imoria");
        playInto(home, "Ada", "s");
        Desk desk(home);
        Audit audit(desk, obstaclesIn);
        audit.see();
        audit.open([&] { desk.click("begin"); });
        QVERIFY(!desk.inGame());
        desk.press(Qt::Key_Escape);
        audit.open([&] { desk.window().open(YENDOR_BUILD_DIR "/packs/puzzles.ypack"); });
        audit.open([&] { desk.window().open(dieInto(home)); });
        QCOMPARE(desk.view().status(), Status::Dead);
        VERIFY_FAULTLESS(audit);
    }

    void playInEveryPack() {
        const Home home;
        for (const PackListing& listing : home.shelf().packs().list()) {
            Desk desk(home);
            desk.window().play().play(home.shelf().begin(builtInPack(listing.name), 1, {}));
            Audit audit(desk, obstaclesIn);
            audit.see();
            for (const Action action : {Action::Help, Action::Recall, Action::History, Action::Journal,
                                        Action::Overview, Action::Drop, Action::Look, Action::Quit}) {
                if (!desk.session().keymap().offers(action))
                    continue;
                audit.open([&] { desk.perform(action); });
                desk.press(Qt::Key_Escape);
                desk.press(Qt::Key_Escape);
            }
            VERIFY_FAULTLESS(audit);
        }
    }

    void aShop() {
        const Home home;
        Desk desk(home);

        const Game town(builtInPack("imoria"), {.seed = 1});
        GameState state = town.state();
        const Grid<TerrainId>& cells = state.level->map->terrain;
        cells.bounds().forEach([&](Point at) {
            if (town.pack().terrain[cells[at]].name == "general store door")
                state.hero.at = at;
        });
        desk.window().play().play(Session::begin(Game(town.sharedPack(), state), {}));
        Audit audit(desk, obstaclesIn);
        audit.open([&] { desk.type("."); });
        QVERIFY(desk.shows("counter"));
        VERIFY_FAULTLESS(audit);
    }

    void settingsPaletteAndHelp() {
        const Home home;
        Desk desk(home);
        Audit audit(desk, obstaclesIn);
        audit.open([&] { desk.press(Qt::Key_Comma, Qt::ControlModifier); });
        audit.seeTabs(*desk.find<SettingsPanel>().findChild<QTabBar*>());
        desk.press(Qt::Key_Escape);
        audit.open([&] { desk.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); });
        desk.press(Qt::Key_Escape);
        audit.open([&] { desk.press(Qt::Key_F1); });
        QVERIFY(desk.shows("helpSearch"));
        VERIFY_FAULTLESS(audit);
    }

    void everyTableAndItsForm_data() {
        QTest::addColumn<QString>("pack");
        for (const char* const pack : {"imoria", "crown"})
            QTest::newRow(pack) << pack;
    }
    void everyTableAndItsForm() {
        QFETCH(QString, pack);
        const Home home;
        TableDesk desk(home, builtInPack(pack.toStdString()));
        Audit audit(desk, obstaclesIn);
        for (const Qt::Key tab : {Qt::Key_2, Qt::Key_3, Qt::Key_5}) {
            desk.control(tab);
            audit.see();
            auto* const tables = desk.tables()->findChild<QListWidget*>("tableList");
            for (int row = 0; tables != nullptr && row < tables->count(); ++row) {
                tables->setCurrentRow(row);
                audit.see();
            }
        }
        VERIFY_FAULTLESS(audit);
    }

    void theDialogsOfTheTables() {
        const Home home;
        TableDesk desk(home);
        Audit audit(desk, obstaclesIn);
        audit.openEveryDialog();
        audit.open([&] { desk.choose("&New pack"); });
        audit.open([&] { desk.window().workshop().compare(); });
        audit.open([&] {
            importText(&desk.window(), desk.document(), TableId::Monsters, "name,level\ntroll,x\nimp,2");
        });
        audit.open([&] { desk.press(Qt::Key_F1); });
        for (const char* const dialog : {"importDialog", "exportDialog", "copyDialog", "compareDialog"})
            QVERIFY2(audit.dialogs().contains(dialog), dialog);
        VERIFY_FAULTLESS(audit);
    }

    void theLevelEditorAndThePlan() {
        const Home home;
        LevelDesk desk(home, builtInPack("crown"));
        Audit audit(desk, obstaclesIn);
        audit.seeTabs(*desk.find<QTabWidget>("levelForms").tabBar());
        desk.find<QTabWidget>("levelForms").setCurrentIndex(0);
        audit.openEveryDialog();
        audit.open([&] { importLevelText(&desk.window(), desk.document(), "#####\n#.@.#\n#####"); });
        for (const char* const dialog :
             {"newLevelDialog", "generateDialog", "resizeDialog", "solveDialog", "levelImportDialog"})
            QVERIFY2(audit.dialogs().contains(dialog), dialog);
        VERIFY_FAULTLESS(audit);
    }

    void saves() {
        const Home home;
        playInto(home, "Ada", "sssl");
        SavesDesk desk(home);
        Audit audit(desk, obstaclesIn);
        audit.seeTabs(desk.find<QTabBar>("inspectorTabs"));
        audit.openEveryDialog();
        audit.open([&] { desk.press(Qt::Key_F4); });
        for (const char* const dialog : {"renameDialog", "forkDialog", "confirmDialog"})
            QVERIFY2(audit.dialogs().contains(dialog), dialog);
        desk.save().setKnowledge(Knowledge::Everything);
        audit.open([&] { desk.save().setEditing(true); });
        VERIFY_FAULTLESS(audit);
    }

    void theLab() {
        const Home home;
        TableDesk desk(home, builtInPack("rogue-3.6"));
        desk.control(Qt::Key_7);
        Audit audit(desk, obstaclesIn);
        for (const char* const kind : {"labSweep", "labMeasure", "labCompare"})
            audit.open([&] { desk.click(kind); });
        NEEDS_NOTIFICATIONS();
        Listener reader;
        desk.find<QSpinBox>("labGames").setValue(2);
        desk.press(Qt::Key_F5);
        VERIFY_SOON(desk.find<LabWorkspace>().runner().state() == StudyRunner::State::Finished);
        const QString heard = reader.heard();
        VERIFY_HAS(heard, desk.label("labHeadline"));
        VERIFY_HAS(partsOf(desk.find<ChartView>("survival")).value(0), "Depth 1, ");
        audit.seeTabs(desk.find<QTabBar>("labPages"));
        VERIFY_FAULTLESS(audit);
    }

    void eachKeysNewsIsAnnouncedOnce() {
        const Home home;
        NEEDS_NOTIFICATIONS();
        Listener reader;
        Desk desk(home, trollHall());
        reader.heard();
        desk.type("l");
        QCOMPARE(reader.heard(), "");
        desk.type("l");
        const QString blow = reader.heard();
        VERIFY_HAS(blow, "troll");
        QCOMPARE(blow.count(toQt(desk.session().messages().back().text)), 1);
        desk.type("w");
        const QString question = reader.heard();
        VERIFY_HAS(question, toQt(desk.session().prompt().text));
        VERIFY_HAS(question, "d, +1,+0 short bow");
        QVERIFY(!question.contains("troll") && !question.contains("ring mail"));
    }

    void listsAndCardsAreReadOut() {
        const Home home;
        NEEDS_NOTIFICATIONS();
        Listener reader;
        Desk desk(home, trollHall());
        const QString opening = reader.heard();
        VERIFY_HAS(opening, "In view: troll, 2 east.");
        desk.type("i");
        const QString pack = reader.heard();
        VERIFY_HAS(pack, "ring mail");
        desk.press(Qt::Key_Tab);
        const QString card = reader.heard().toLower();
        VERIFY_HAS(card, "2 east: troll");
    }

    void surroundingsAreShownAndSaid() {
        const Home home;
        NEEDS_NOTIFICATIONS();
        Listener reader;
        Desk desk(home, trollHall());
        reader.heard();
        desk.perform(Action::Surroundings);
        const QString heard = reader.heard();
        VERIFY_HAS(heard, "Troll, 2 east: asleep.");
        VERIFY_HAS(desk.lastMessage(), "Troll, 2 east: asleep.");
        QCOMPARE(desk.view().turn(), 0);
        QCOMPARE(QAccessible::queryAccessibleInterface(&desk.map())->text(QAccessible::Description), heard);
    }

    void paintedControlsCanBeReadAndPressed() {
        const Home home;
        Desk desk(home, trollHall());
        QVERIFY(partsOf(desk.find<QWidget>("hero")).contains("Hit points: 12 / 12"));
        VERIFY_HAS(partsOf(desk.find<QWidget>("inView")).value(0), "troll, asleep");
        desk.type("w");
        QVERIFY(pressPart(desk.find<PromptBar>(), "Cancel"));
        QCOMPARE(desk.session().prompt().kind, PromptKind::None);
        desk.type("w");
        QVERIFY(pressPart(desk.find<QWidget>("pack"), "bow"));
        VERIFY_HAS(partsOf(desk.find<MessageLog>()).back(), "bow");
    }

    void nothingIsMadeForNoReader() {
        const Home home;
        Desk desk(home, trollHall());
        desk.type("ll");
        announce(&desk.window(), "Unheard");
        QVERIFY(desk.window().findChild<QObject*>("announcer") == nullptr);
    }

    void theEditorsSpeak() {
        const Home home;
        LevelDesk desk(home, trollHall());
        NEEDS_NOTIFICATIONS();
        Listener reader;
        desk.canvas().setFocus();
        desk.cursorTo({5, 3});
        const QString cell = reader.heard();
        VERIFY_HAS(cell, "troll on floor, lit at 5, 3");
        desk.type("§");
        const QString refusal = reader.heard();
        VERIFY_HAS(refusal, "Nothing in this pack has the glyph §");

        Dialogs dialogs;
        dialogs.expectFileDialog(home.folder().parent_path() / "hall.txt");
        desk.control(Qt::Key_E);
        VERIFY_SHOWS(desk, "exported", "hall.txt");
        const QString news = reader.heard();
        VERIFY_HAS(news, "The export is in");
    }

    void theTimelineSpeaksAndLeavesControlsTheirKeys() {
        const Home home;
        dieInto(home);
        SavesDesk desk(home);
        NEEDS_NOTIFICATIONS();
        Listener reader;
        desk.press(Qt::Key_Left);
        const QString moment = reader.heard();
        VERIFY_HAS(moment, QString("Turn %1: depth 1").arg(desk.turn()));
        QVERIFY(pressPart(desk.find<QWidget>("timeline"), "Died"));
        QVERIFY(desk.save().atEnd());

        desk.find<QTabBar>("inspectorTabs").setFocus();
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.find<QTabBar>("inspectorTabs").currentIndex(), 1);
        desk.find<QPushButton>("stepBackButton").setFocus();
        const std::int64_t last = desk.save().command();
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.save().command(), last - 1);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
