#include "editor/forms/cell_hints.h"
#include "editor/odds/exhibits.h"
#include "editor/tables/new_rows.h"
#include "tests/support/packs.h"
#include "tests/window/saves_desk.h"
#include "tests/window/table_desk.h"

using namespace yendor;
using namespace yendor::test;

namespace {

/// The hint for one field of a monster that has these fields.
QString hint(const std::string& fields, const char* column) {
    const auto pack = changedPack("imoria", "[monster: imp]\n" + fields);
    const TableSchema& table = schemaOf(TableId::Monsters);
    return hintFor(*pack, {table, table.rowNamed(*pack, "imp"), *table.column(column)});
}

} // namespace

/// What Imoria brings to the editors: other scales, more tables, and a town.
class ImoriaWorkshopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aNumberSaysWhatItMeansOnThePacksScale() {
        QCOMPARE(hint("speed = -1", "speed"), "one action in 3 turns");
        QCOMPARE(hint("speed = 2", "speed"), "2 actions a turn");
        QCOMPARE(hint("level = 0", "level"), "met in the town");
        QCOMPARE(hint("level = 9", "level"), "first met at depth 9");
        QCOMPARE(hint("level = 9\ntraits = summoned only", "level"), "never at random");
        QCOMPARE(hint("", "depths"), "not used, since monsters are drawn by level");
        QCOMPARE(hint("spells = beckon\ncast_odds = 6\ncast_inverted = yes", "cast_odds"),
                 "it casts on 5 in 6 actions");
        QCOMPARE(hint("attacks = claw 1d6 x2 as plain; touch 9d9 as life-draining", "attacks"),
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

QTEST_MAIN(ImoriaWorkshopTest)
#include "imoria_workshop_test.moc"
