// The Lab's tab, by keys and mouse.

#include "editor/charts/bar_list.h"
#include "editor/charts/chart.h"
#include "editor/lab/lab_workspace.h"
#include "editor/lab/sorted_table.h"
#include "editor/saves/saves_workspace.h"
#include "editor/theme/theme.h"
#include "engine/lab/sim/results_file.h"
#include "tests/lab/short_games.h"
#include "tests/store/support.h"
#include "tests/window/pack_desk.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSignalSpy>
#include <QSpinBox>

using namespace yendor;
using namespace yendor::test;

namespace {

using State = StudyRunner::State;

/// Editing a pack whose hobgoblins end most games soon.
class LabDesk : public PackDesk {
public:
    explicit LabDesk(const Author& author) : PackDesk(author, written(author)) {}

    LabWorkspace& lab() { return find<LabWorkspace>(); }
    State state() { return lab().runner().state(); }

    void fill(const QString& box, int number) {
        find<QSpinBox>(box).setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(QString::number(number));
    }
    void pick(const QString& box, const QString& start) {
        find<QComboBox>(box).setFocus();
        type(start);
    }
    /// Runs whatever is set up, from the Lab's tab.
    bool run(int games) {
        fill("labGames", games);
        press(Qt::Key_F5);
        return finishes();
    }
    bool finishes() {
        return QTest::qWaitFor([&] { return state() != State::Running; }, patienceMs()) &&
               state() == State::Finished;
    }
    QStringList column(const QString& table, int column) {
        const QAbstractItemModel& model = *find<SortedTable>(table).model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, column).data().toString();
        return texts;
    }

private:
    static std::filesystem::path written(const Author& author) {
        writePackFile(copyWithNewId(*shortGames()), author.file());
        return author.file();
    }
};

} // namespace

class LabTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void oneClickSaysWhatAnEditDid() {
        const Author author;
        LabDesk desk(author);
        desk.control(Qt::Key_7);
        QVERIFY(desk.shows("noStudy"));
        QVERIFY(!desk.find<QWidget>("compareEdits").isEnabled());
        desk.fill("labGames", 30);

        desk.setCell(TableId::Monsters, "hobgoblin", "attacks", "hit 1d2");
        desk.control(Qt::Key_7);
        QCOMPARE(desk.label("labEdits"), "hobgoblin, attacks: hit 3d8 → hit 1d2");
        desk.click("compareEdits");
        QVERIFY(desk.finishes());
        VERIFY_SHOWS(desk, "labHeadline", "Easier: the auto-player gets ");
        VERIFY_SHOWS(desk, "labSubject", "as saved  →  with my edits");
        const Plot& survival = desk.find<ChartView>("survival").plot();
        QCOMPARE(survival.series.size(), 2U);
        QVERIFY(survival.series[1].bands.at(2).low > survival.series[0].points.at(2));
        desk.press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(desk.column("figures", 1).front(), "real");

        // The same from the editor, for an edit that these games never meet.
        desk.setCell(TableId::Monsters, "hobgoblin", "attacks", "hit 3d8");
        desk.setCell(TableId::Monsters, "dragon", "experience", "7");
        desk.press(Qt::Key_F12);
        QVERIFY(desk.lab().isVisible() && desk.finishes());
        VERIFY_SHOWS(desk, "labHeadline", "No difference");
    }

    void aChartLeadsToAGameInSaves() {
        const Author author;
        LabDesk desk(author);
        desk.control(Qt::Key_7);
        QVERIFY(desk.run(30));
        desk.find<ChartView>("survival").setFocus();
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Return);
        VERIFY_SHOWS(desk, "gamesListed", "whose deepest level was 2");
        QCOMPARE(desk.column("games", 1).count("2"), desk.column("games", 1).size());
        desk.click("showAllGames");
        QCOMPARE(desk.label("gamesListed"), "30 games");

        desk.press(Qt::Key_1, Qt::AltModifier);
        const auto& killers = desk.find<BarList>("killers");
        desk.clickAt(killers, killers.boxOf(0).center());
        VERIFY_SHOWS(desk, "gamesListed", "ended by a hobgoblin");
        const QHeaderView& header = *desk.find<SortedTable>("games").horizontalHeader();
        desk.clickAt(*header.viewport(), {header.sectionViewportPosition(3) + 20, 8});
        const QStringList turns = desk.column("games", 3);
        QVERIFY(std::ranges::is_sorted(turns, {}, [](QString text) { return text.remove(',').toInt(); }));

        const QSignalSpy opened(&desk.lab(), &LabWorkspace::saveMade);
        const QString seed = desk.column("games", 0).at(1);
        desk.press(Qt::Key_Home, Qt::ControlModifier);
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
        QVERIFY(!desk.lab().isVisible());
        const SavedGame saved = readSave(filesIn(author.shelf().savesFolder(), ".ysave").at(0));
        QCOMPARE(QString::number(saved.game.state().seed), seed);
        QCOMPARE(grouped(saved.game.state().turn), turns.at(1));
    }

    void lookingAtAGameLeavesTheOpenPackAlone() {
        const Home home;
        PackDesk desk(home);
        desk.control(Qt::Key_2);
        const std::shared_ptr<const Pack> open = desk.document().sharedPack();
        const auto game = home.shelf().begin(hallPack(), 1, {}, {GameMark::AutoPlayed});
        desk.window().inspect(game->path());
        VERIFY_SOON(desk.window().saves().save().isOpen());
        desk.control(Qt::Key_2);
        QCOMPARE(desk.document().sharedPack(), open);
    }

    void cancelKeepsTheGamesThatEnded() {
        const Author author;
        LabDesk desk(author);
        desk.control(Qt::Key_7);
        desk.fill("labGames", 100'000);
        desk.click("runStudy");
        QVERIFY(desk.shows("labProgress"));
        VERIFY_SOON(!desk.lab().runner().endings().empty());
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.state(), State::Cancelled);
        QVERIFY(!desk.shows("labProgress"));
        VERIFY_SHOWS(desk, "labSubject", "cancelled");
        QVERIFY(desk.run(3));
        QCOMPARE(desk.lab().runner().endings().size(), 3U);
    }

    void aSweepIsPlottedAndExported() {
        const Author author;
        LabDesk desk(author);
        desk.control(Qt::Key_7);
        desk.click("labSweep");
        desk.pick("sweepRow", "hob");
        desk.pick("sweepField", "Att");
        QCOMPARE(desk.find<QComboBox>("sweepField").currentText(), "Attacks: hit [3]d8");
        desk.fill("sweepTo", 500);
        desk.press(Qt::Key_F5);
        VERIFY_SHOWS(desk, "labRefusal", "from 2 to 25 values");
        desk.fill("sweepTo", 9);
        desk.fill("sweepStep", 4);
        QVERIFY(desk.run(20));
        const std::map<int, double> depths = desk.find<ChartView>("sweptDepth").plot().series.at(0).points;
        QCOMPARE(depths.size(), 3U);
        QVERIFY(depths.at(1) > depths.at(9));

        Dialogs dialogs;
        dialogs.expectFileDialog(author.documents() / "sweep.csv");
        desk.control(Qt::Key_E);
        VERIFY_SAYS(bytesOf(author.documents() / "sweep.csv"),
                    fmt::format("\n5,depth,,{:.6f},", depths.at(5)));
        dialogs.expectFileDialog(author.documents() / "sweep.png");
        desk.control(Qt::Key_P);
        const QImage picture(pathText(author.documents() / "sweep.png"));
        int onLine = 0;
        for (int y = 0; y < picture.height(); ++y)
            onLine += picture.pixelColor(picture.width() / 4, y) == theme::blue ? 1 : 0;
        QVERIFY(onLine > 0);
    }

    void aPackWithErrorsSaysWhy() {
        const Author author;
        LabDesk desk(author);
        desk.document().edit("break", {}, [](Pack& pack) { pack.rules.floorTerrain = TerrainId{999}; });
        desk.control(Qt::Key_7);
        QVERIFY(!desk.run(5));
        VERIFY_SHOWS(desk, "labDetail", "floor_terrain");
    }

    void aResultsFileIsShown() {
        const Author author;
        LabDesk desk(author);
        const std::filesystem::path path = author.documents() / "night.ysim";
        {
            sim::ResultsFile file(path, sim::originOf(shortGames()));
            sim::playBatch({{shortGames()}, {11, 20}}, [&](auto results) { file.add(results.front()); });
            file.flush();
        }
        desk.window().open(path);
        desk.activate();
        QVERIFY(desk.finishes());
        VERIFY_SHOWS(desk, "labSubject", "night.ysim   ·   seeds 11 to 20");
        desk.press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(desk.column("monsterFigures", 0).contains("hobgoblin"));
    }
};

QTEST_MAIN(LabTabTest)
#include "lab_tab_test.moc"
