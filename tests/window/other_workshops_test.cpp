#include "editor/forms/cell_hints.h"
#include "editor/odds/exhibits.h"
#include "editor/tables/new_rows.h"
#include "editor/theme/theme.h"
#include "tests/support/packs.h"
#include "tests/window/level_desk.h"
#include "tests/window/saves_desk.h"
#include "tests/window/table_desk.h"

using namespace yendor;
using namespace yendor::test;

namespace {

std::shared_ptr<const Pack> den(const std::string& things) {
    return changedPack("hack", "[level 1: den]\nmap = <...>\nthings = " + things);
}

QString hint(const char* packName, TableId id, const char* row, const char* column) {
    const Pack& pack = *builtInPack(packName);
    const TableSchema& table = schemaOf(id);
    return hintFor(pack, {table, table.rowNamed(pack, row), *table.column(column)});
}

/// The hint for one field of a monster that has these fields.
QString impHint(const std::string& fields, const char* column) {
    const auto pack = changedPack("imoria", "[monster: imp]\n" + fields);
    const TableSchema& table = schemaOf(TableId::Monsters);
    return hintFor(*pack, {table, table.rowNamed(*pack, "imp"), *table.column(column)});
}

} // namespace

/// What Hack and Imoria bring to the editors and the inspector: piles, rooms, crowds, other scales and a
/// town.
class OtherWorkshopsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void theSideFormEditsAWholePile() {
        const Home home;
        LevelDesk desk(home, den("2,0 item ice box; 2,0 item mace"));
        desk.type("s");
        desk.dab({2, 0});
        const FormHands form = desk.levelForm();
        QCOMPARE(form.text("item.heading"), "mace at 2, 0");
        form.type("item.item.plus", "3");
        form.pick("beneath.0", "whistle");
        form.pick("beneath.add", "flail");
        QCOMPARE(desk.field("things"), "2,0 item flail; 2,0 item whistle; 2,0 item mace +3");
    }

    void aFieldThatThePackIgnoresSaysSo() {
        QCOMPARE(hint("hack", TableId::Monsters, "dragon", "rank"), "first met at depth 19");
        QCOMPARE(hint("hack", TableId::Monsters, "dragon", "depths"),
                 "not used, since monsters are drawn by rank");
        VERIFY_HAS(hint("rogue-5.3", TableId::Monsters, "dragon", "rank"), "not used");
        QCOMPARE(hint("rogue-5.3", TableId::Monsters, "dragon", "depths"), "");
        VERIFY_HAS(hint("hack", TableId::Rooms, "shop", "chance"), "not used");
        QCOMPARE(hint("hack", TableId::Rooms, "zoo", "chance"), "14.3%");
    }

    void whatIsNeverDrawnSaysWhatNamesIt() {
        const Pack& pack = *builtInPack("hack");
        const auto noteOn = [&](const char* name) {
            return whereItAppears(pack, pack, std::ranges::find(pack.monsters, name, &Monster::name)->id)
                .note;
        };
        VERIFY_HAS(noteOn("giant eel"), "It is named by the swamp (dwellers).");
        VERIFY_HAS(noteOn("minotaur"), "the rules (maze guardian)");
        VERIFY_HAS(noteOn("little dog"), "(pet), and 3 more.");
    }

    void roomsAreLegibleAndShowAnAverageLevel() {
        const Home home;
        TableDesk desk(home, builtInPack("hack"));
        desk.control(Qt::Key_5);
        desk.chooseTable("Rooms");
        const QModelIndex dwellers =
            desk.table().sheet().indexOf({TableId::Rooms, desk.place().row, "dwellers"});
        QVERIFY(desk.table().columnWidth(dwellers.column()) >
                QFontMetrics(theme::font()).horizontalAdvance("ghost, wraith, zombie"));
        QVERIFY(desk.shows("survey.depth.1"));
    }

    void theRepeatedRollsOfDistantMonstersAreCounted() {
        const Home home;
        playInto(home, "Ada", "sQy",
                 hallPack("24,2 monster bat awake", "wanderers = no\n[monster: bat]\nspeed = 600"));
        SavesDesk desk(home);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Right);
        VERIFY_HAS(desk.shown("changes"), "bat, erratic step (50%)  12 rolls");
        desk.control(Qt::Key_B);
        QVERIFY(!desk.shown("changes").contains(" rolls"));
        QVERIFY(desk.shown("changes").count("bat, ") >= 12);
    }

    void aNumberSaysWhatItMeansOnThePacksScale() {
        QCOMPARE(impHint("speed = -1", "speed"), "one action in 3 turns");
        QCOMPARE(impHint("speed = 2", "speed"), "2 actions a turn");
        QCOMPARE(impHint("level = 0", "level"), "met in the town");
        QCOMPARE(impHint("level = 9", "level"), "first met at depth 9");
        QCOMPARE(impHint("level = 9\ntraits = summoned only", "level"), "never at random");
        QCOMPARE(impHint("", "depths"), "not used, since monsters are drawn by level");
        QCOMPARE(impHint("spells = beckon\ncast_odds = 6\ncast_inverted = yes", "cast_odds"),
                 "it casts on 5 in 6 actions");
        QCOMPARE(impHint("attacks = claw 1d6 x2 as plain; touch 9d9 as life-draining", "attacks"),
                 "2 to 12, mean 7");
    }

    void whatIsNotDrawnInTheDungeonSaysWhereItIsMet() {
        const Pack& pack = *builtInPack("imoria");
        const auto noteOn = [&](const char* name) {
            return whereItAppears(pack, pack, std::ranges::find(pack.monsters, name, &Monster::name)->id)
                .note;
        };
        VERIFY_HAS(noteOn("lamplighter"), "It lives in the town");
        VERIFY_HAS(noteOn("town guard"), "only when it is sent for");
        VERIFY_HAS(noteOn("King Under the River"), "From depth 100 each level has one boss");
    }

    void aNewMonsterOrRoleIsFitToPlay() {
        Pack pack = *builtInPack("imoria");
        const MonsterId monster{addRows(pack, schemaOf(TableId::Monsters), 1, {}).front()};
        const HeroId role{addRows(pack, schemaOf(TableId::Heroes), 1, {}).front()};
        QCOMPARE(pack.monsters[monster].speed, 1);
        QCOMPARE(pack.blows[pack.monsters[monster].attacks.at(0).kind].name, "plain");
        QVERIFY(pack.heroes[role].fight > 0 && !pack.heroes[role].kit.empty());
        QVERIFY(checkPack(pack).empty());
    }

    void theMonstersTableShowsTheColumnsThatMatter() {
        const Home home;
        TableDesk desk(home, builtInPack("imoria"));
        const auto shows = [&](const char* column) {
            return !desk.table().isColumnHidden(
                desk.table().sheet().indexOf({TableId::Monsters, desk.place().row, column}).column());
        };
        QVERIFY(shows("speed") && shows("spells") && shows("level"));
        QVERIFY(!shows("depths") && !shows("rank"));
        QVERIFY(desk.shows("assumedRace"));
    }
};

QTEST_MAIN(OtherWorkshopsTest)
#include "other_workshops_test.moc"
