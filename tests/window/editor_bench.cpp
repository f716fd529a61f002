// Times the editors, each from a key or a click until its result is painted.
// It uses whatever display Qt is given; QT_QPA_PLATFORM=offscreen needs none.
// Arguments choose some of its parts: tables, drawing, crowd.
#include "editor/tables/row_sheet.h"
#include "editor/theme/settings.h"
#include "engine/draw/planning.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/window/level_desk.h"
#include "tests/window/timing.h"

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int manyMonsters = 50'000;
constexpr int runs = 11;
/// Between two samples, as between two of a user's actions. Whatever works in the background goes on.
constexpr int pauseMs = 150;

class Timing {
public:
    explicit Timing(std::string title) : title_(std::move(title)) {}

    void time(const std::function<void()>& work, int pause = pauseMs) {
        QTest::qWait(pause);
        QElapsedTimer timer;
        timer.start();
        work();
        QApplication::processEvents();
        samples_.push_back(millisecondsOf(timer));
    }

    void report() const {
        fmt::print("{}: median {:.1f} ms, slowest {:.1f} ms ({} samples)\n", title_, percentile(samples_, 50),
                   percentile(samples_, 100), samples_.size());
    }

private:
    std::string title_;
    std::vector<double> samples_;
};

void require(bool held, const char* what) {
    if (!held)
        fail("{} did not happen", what);
}

/// Rogue's monsters over and over, with names and numbers of their own.
Pack crowdedPack() {
    Pack pack = copyWithNewId(*builtInPack("rogue-5.3"));
    const TableSchema& table = schemaOf(TableId::Monsters);
    const std::size_t kinds = pack.monsters.size();
    Random luck = Random::stream(1, "crowd");
    Roller roll(luck);
    for (std::size_t row = kinds; row < manyMonsters; ++row) {
        Monster& monster = pack.monsters.edit(pack.monsters.row(table.addCopy(pack, row % kinds)).id);
        monster.name += fmt::format(" {}", roll.below(1'000'000, "name"));
        monster.level = 1 + roll.below(20, "level");
        monster.experience = roll.below(10'000, "experience");
    }
    return pack;
}

void timeOpening(const Home& home, const std::filesystem::path& file) {
    Timing opening("Open 50,000 monsters");
    for (int run = 0; run < runs; ++run) {
        PackDesk desk(home);
        opening.time([&] { desk.window().workshop().edit(file); });
        require(desk.tables()->view().sheet().rowCount() == manyMonsters, "opening");
    }
    opening.report();
}

void timePalette(TableDesk& desk) {
    Timing opening("Open the command palette");
    Timing typing("A key in the command palette");
    for (int run = 0; run < runs; ++run) {
        opening.time([&] { desk.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); });
        require(desk.shows("commandPalette"), "opening the palette");
        for (const QChar letter : QString("trl 5"))
            typing.time([&] { desk.type(letter); }, 0);
        desk.press(Qt::Key_Escape);
    }
    opening.report();
    typing.report();
}

void timeSorting(TableDesk& desk) {
    for (const std::string column : {"name", "level", "attacks", "traits"}) {
        Timing sorting("Sort by " + column);
        for (int run = 0; run < runs + 1; ++run)
            sorting.time([&] { desk.clickHeader(column); });
        sorting.report();
    }
}

void timeFiltering(TableDesk& desk) {
    for (const QString text : {"regenerates", "level > 15", "attacks: drain"}) {
        Timing filtering(fmt::format("Each key of the filter '{}'", text.toStdString()));
        desk.control(Qt::Key_F);
        for (const QChar key : text)
            filtering.time([&] { desk.type(key); });
        require(desk.table().sheet().rowCount() > 0 && desk.table().sheet().rowCount() < manyMonsters,
                "filtering");
        filtering.time([&] { desk.press(Qt::Key_Escape); });
        filtering.report();
    }
}

void timeEditing(TableDesk& desk) {
    Timing editing("Edit a cell");
    Timing undoing("Undo it");
    Timing adding("Duplicate a row");
    Timing unadding("Undo that");
    const auto undo = [&] { desk.press(Qt::Key_Z, Qt::ControlModifier); };
    desk.clickOn("troll", "level");
    for (int run = 0; run < runs; ++run) {
        editing.time([&] {
            desk.type("9");
            desk.press(Qt::Key_Return);
        });
        require(trollLevel(desk.pack()) == 9, "editing");
        undoing.time(undo);
        adding.time([&] { desk.press(Qt::Key_D, Qt::ControlModifier); });
        unadding.time(undo);
        require(desk.steps() == 0, "undoing");
        desk.clickOn("troll", "level");
    }
    for (const Timing* timing : {&editing, &undoing, &adding, &unadding})
        timing->report();
}

void timeCrowd() {
    const Author author;
    writePackFile(crowdedPack(), author.file());
    timeOpening(author, author.file());
    TableDesk desk(author);
    desk.window().workshop().edit(author.file());
    desk.activate();
    timePalette(desk);
    timeSorting(desk);
    timeFiltering(desk);
    timeEditing(desk);
}

void timeOdds(TableDesk& desk) {
    Timing refreshing("The hobgoblin's odds, 10,000 duels");
    desk.clickOn("hobgoblin", "experience");
    const auto& sheet = dynamic_cast<const RowSheet&>(desk.table().sheet());
    for (int run = 0; run < runs; ++run) {
        desk.type("1" + QString::number(run));
        desk.winsAgainst("hobgoblin");
        refreshing.time([&] {
            desk.type("0");
            while (sheet.winChanceOf(desk.place().row).value_or(RowSheet::WinChance{}).stale)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
        desk.press(Qt::Key_Return);
    }
    refreshing.report();
}

void timePlaytests(TableDesk& desk) {
    for (const auto& [tab, title] : {std::pair(Qt::Key_2, "a monster"), std::pair(Qt::Key_3, "an item")}) {
        Timing starting(fmt::format("F5 on {} to its first frame", title));
        desk.control(tab);
        for (int run = 0; run < runs; ++run) {
            starting.time([&] { desk.press(Qt::Key_F5); });
            require(desk.inPlaytest() && !desk.playtest().path().empty(), "a saved playtest");
            desk.press(Qt::Key_Escape);
        }
        starting.report();
    }
}

/// The largest map: halls with a door in each wall, every other one dark, and a monster in each.
std::shared_ptr<const Pack> vastPack() {
    constexpr int hall = 16;
    const auto pack = std::make_shared<Pack>(*builtInPack("rogue-5.3"));
    Drawing drawing = blankDrawing(*pack, {longestMapSide, longestMapSide});
    drawing.bounds().forEach([&](Point cell) {
        const Point within{cell.x % hall, cell.y % hall};
        const bool wall = within.x == 0 || within.y == 0;
        const bool door = wall && within.x + within.y == hall / 2;
        drawing.symbols[cell] = door ? U'+' : wall ? U'-' : U'.';
        drawing.lighting[cell] = !wall && (cell.x / hall) % 2 == 0 ? Lighting::Dark : Lighting::Lit;
        if (within == Point{3, 3})
            drawing.things.push_back({.at = cell, .random = Chosen::Monster});
    });
    drawing.start = Point{1, 1};
    LevelPlan plan{.name = "halls"};
    store(*pack, drawing, plan);
    addLevel(*pack, plan);
    plan = {.name = "plain"};
    store(*pack, blankDrawing(*pack, drawing.size()), plan);
    addLevel(*pack, plan);
    return pack;
}

void timeStrokes(LevelDesk& desk, const std::string& view) {
    constexpr int frames = 20;
    constexpr int frameMs = 16;
    Timing frame("A frame of a brush stroke, " + view);
    Timing ending("The end of the stroke, " + view);
    Timing undoing("Undo it, " + view);
    desk.takeUp("corridor");
    for (int run = 0; run < runs; ++run) {
        Point cell{longestMapSide / 2 - frames, longestMapSide / 2 + run};
        desk.mouseDown(cell);
        for (int step = 0; step < frames; ++step) {
            cell = cell + Point{2, step % 2 == 0 ? 1 : -1};
            frame.time([&] { desk.mouseTo(cell); }, frameMs);
        }
        ending.time([&] { desk.mouseUp(cell); });
        require(desk.steps() == 1, "a stroke");
        undoing.time([&] { desk.press(Qt::Key_Z, Qt::ControlModifier); });
    }
    for (const Timing* timing : {&frame, &ending, &undoing})
        timing->report();
}

void timeFills(LevelDesk& desk, const std::string& view) {
    Timing filling("Fill all 262,144 cells, " + view);
    Timing undoing("Undo it, " + view);
    desk.takeUp("floor");
    desk.type("f");
    for (int run = 0; run < runs; ++run) {
        filling.time([&] { desk.dab({longestMapSide / 2, longestMapSide / 2}); });
        require(desk.level().plan().map.back() == '.', "a fill");
        undoing.time([&] { desk.press(Qt::Key_Z, Qt::ControlModifier); });
    }
    filling.report();
    undoing.report();
}

void timeDrawing() {
    constexpr int stepsToReadable = 8;
    const Home home;
    LevelDesk desk(home, vastPack());
    Timing checking("The reachability check, 512 x 512");
    for (int run = 0; run < runs; ++run)
        checking.time([&] { accessOf(desk.pack(), desk.level().plan(), desk.level().drawing().symbols); });
    checking.report();
    for (const auto& timeTool : {timeStrokes, timeFills}) {
        desk.canvas().goTo({longestMapSide / 2, longestMapSide / 2});
        desk.canvas().reveal(Rect::around(desk.pen().cursor(), 32));
        timeTool(desk, "zoomed out");
        desk.canvas().zoomBy(stepsToReadable);
        desk.canvas().reveal(Rect::around(desk.pen().cursor(), 24));
        timeTool(desk, "zoomed in");
        desk.press(Qt::Key_PageDown, Qt::AltModifier);
    }
}

void timeThemes(TableDesk& desk) {
    for (int tab = Qt::Key_1; tab <= Qt::Key_7; ++tab)
        desk.control(static_cast<Qt::Key>(tab));
    desk.control(Qt::Key_2);
    Timing changing("Change the theme, with every tab open");
    for (int run = 0; run < 2; ++run) {
        for (const theme::Scheme scheme : {theme::Scheme::Light, theme::Scheme::Dark})
            changing.time([&] { theme::chooseScheme(scheme); });
    }
    changing.report();
}

void timeTables() {
    const Home home;
    TableDesk desk(home);
    timeOdds(desk);
    timePlaytests(desk);
    timeThemes(desk);
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (!dressApplication())
        fail("the DejaVu fonts did not load");
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const auto& [name, timePart] :
         {std::pair("tables", &timeTables), {"drawing", &timeDrawing}, {"crowd", &timeCrowd}}) {
        if (wanted.isEmpty() || wanted.contains(name))
            timePart();
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
