#include "engine/generate/realms.h"
#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"
#include "engine/world/geography.h"
#include "tests/generate/crown_levels.h"

#include <QTest>

#include <map>
#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int firstPlane = 26;
constexpr int underworld = 30;
constexpr int hell = 31;

/// One game's true maps, walked with no search, wading or harm.
class Expedition {
public:
    Expedition(const Pack& pack, int seed) : pack_(pack) {
        state_.seed = static_cast<std::uint64_t>(seed);
        hero_.role = pack.heroes.row(0).id;
        refresh(pack, hero_);
    }

    /// Goes wherever stairs and gates lead from a level's way in, and takes each placed item. Returns the
    /// depths met.
    std::set<int> exploreFrom(int first) {
        std::set<int> met{first};
        for (std::vector<int> open{first}; !open.empty();) {
            const int depth = open.back();
            open.pop_back();
            for (const int next : waysFrom(depth)) {
                if (met.insert(next).second)
                    open.push_back(next);
            }
        }
        return met;
    }

    void putOnWhatWasFound() {
        for (const auto& [kind, depth] : found)
            hero_.items.push_back({.kind = kind});
        refresh(pack_, hero_);
    }

    std::map<ItemKindId, int> found; ///< With its depth.
    int gateDepth = 0;
    bool escapes = false; ///< It has come to the stairs out of the first level.

private:
    struct Visit {
        Arrival arrival;
        Mask reached;
    };

    const Visit& visit(int depth) {
        if (!visits_.contains(depth)) {
            Arrival arrival = generateLevel(pack_, state_, depth);
            Mask reached = plainWalk(pack_, *arrival.level.map, arrival.start);
            visits_.emplace(depth, Visit{std::move(arrival), std::move(reached)});
        }
        return visits_.at(depth);
    }

    /// A gate leads on only if its other end is joined to the way in of that level.
    std::vector<int> waysFrom(int depth) {
        const Visit& here = visit(depth);
        const Level& level = here.arrival.level;
        std::vector<int> ways;
        here.reached.bounds().forEach([&](Point cell) {
            if (here.reached[cell] != 0 && terrainAt(pack_, *level.map, cell).stairs)
                ways.push_back(depth + (terrainAt(pack_, *level.map, cell).leads == Leads::Down ? 1 : -1));
        });
        for (const Item& item : level.items) {
            const Region* const room = level.map->roomAt(item.at);
            if (pack_.items[item.kind].placedOn.first > 0 && here.reached[item.at] != 0 &&
                (room == nullptr || !pack_.rooms[room->use].keeper))
                found[item.kind] = depth;
        }
        for (const GateEnd& gate : level.gates) {
            gateDepth = level.realm ? gateDepth : depth;
            for (const Crossing& crossing : crossingsFrom(pack_, state_.seed, hero_, depth, gate)) {
                if (isUsable(here, gate) && isUsable(visit(crossing.depth), crossing.end))
                    ways.push_back(crossing.depth);
            }
        }
        escapes = std::erase(ways, 0) > 0 || escapes;
        return ways;
    }

    bool isUsable(const Visit& there, const GateEnd& end) const {
        const Level& level = there.arrival.level;
        return std::ranges::any_of(level.gates, [&](const GateEnd& gate) {
            return gate.isSameAs(end) && there.reached[gate.at] != 0 &&
                   level.map->terrain[gate.at] == pack_.rules.gateTerrain;
        });
    }

    const Pack& pack_;
    GameState state_;
    Creature hero_;
    std::map<int, Visit> visits_;
};

std::string faultInRealm(const Pack& pack, const Arrival& arrival) {
    const Level& level = arrival.level;
    const Map& map = *level.map;
    const Realm& realm = pack.realms[level.realm];
    if (level.gates.empty() || level.gates.front().at != arrival.start)
        return "it does not start on its first gate";
    const Mask anyhow = walkOver(pack, map, arrival.start, [](const Terrain&, Point) { return true; });
    const Mask plainly = plainWalk(pack, map, arrival.start);
    std::string fault;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& ground = terrainAt(pack, map, cell);
        if (ground.stairs)
            fault = "it has stairs";
        if (ground.walkable && (anyhow[cell] == 0 || !map.terrain.bounds().grown(-1).contains(cell)))
            fault = "a cell is cut off, or on the edge";
        if (ground.id == realm.ground && plainly[cell] == 0)
            fault = "some ground has no safe way to it";
    });
    for (const Creature& monster : level.monsters) {
        const Terrain& ground = terrainAt(pack, map, monster.at);
        if (!ground.effects.empty() || (needsWater(pack.monsters[monster.kind]) && !ground.wet))
            fault = "a monster is out of its element";
    }
    return fault;
}

} // namespace

class RealmsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inAThousandGamesTheCrownCanBeFetchedAndBroughtOut() {
        const Pack& pack = *crown();
        const ItemKindId prize = idOf<TableId::Items>(pack, "Crown of Yendor");
        std::set<int> gateDepths;
        std::set<std::vector<RealmId>> orders;
        for (int seed = 0; seed < 1000; ++seed) {
            const QByteArray game = QByteArray::number(seed);
            Expedition expedition(pack, seed);
            QVERIFY2(expedition.exploreFrom(1).size() == hell, game);
            std::set<int> depths;
            for (const auto& [kind, depth] : expedition.found)
                depths.insert(depth);
            QVERIFY2((depths == std::set{22, 23, 24, 25, hell}) && expedition.found[prize] == hell, game);
            QVERIFY2(expedition.exploreFrom(hell).size() == 1, game);

            expedition.putOnWhatWasFound();
            expedition.escapes = false;
            expedition.exploreFrom(hell);
            QVERIFY2(expedition.escapes, game);

            gateDepths.insert(expedition.gateDepth);
            std::vector<RealmId> order;
            for (int depth = firstPlane; depth < underworld; ++depth)
                order.push_back(realmAt(pack, static_cast<std::uint64_t>(seed), depth)->id);
            orders.insert(order);
        }
        QVERIFY((gateDepths == std::set{17, 18, 19, 20, 21}));
        QCOMPARE(orders.size(), 24U);
    }

    void everyRealmIsSoundAndJoinedUp_data() {
        QTest::addColumn<QString>("changes");
        QTest::newRow("the crown's") << "";
        QTest::newRow("smallest") << "[rules]\nmap_width = 32\nmap_height = 21";
        QTest::newRow("large") << "[rules]\nmap_width = 131\nmap_height = 50";
    }

    void everyRealmIsSoundAndJoinedUp() {
        QFETCH(const QString, changes);
        const auto pack = crown(changes.toStdString());
        for (int seed = 0; seed < 30; ++seed) {
            for (int depth = firstPlane; depth <= hell; ++depth) {
                VERIFY_NO_FAULT(faultInRealm(*pack, levelOf(*pack, seed, depth)), seed, depth);
                VERIFY_NO_FAULT(unsoundnessOf(*pack, seed, depth), seed, depth);
            }
        }
    }

    void aNaturalLandscapeFitsTheSmallestMapAndABuiltOneIsGivenUp() {
        const auto pack = crown("[rules]\nmap_width = 8\nmap_height = 8");
        for (int seed = 0; seed < 100; ++seed)
            VERIFY_NO_FAULT(faultInRealm(*pack, levelOf(*pack, seed, firstPlane)), seed, firstPlane);
        try {
            levelOf(*pack, 1, hell);
            QFAIL("it was made");
        } catch (const Error& error) {
            QCOMPARE(error.what(), "hell cannot be made: the landscape 'court' needs a map_width of at least "
                                   "32 and a map_height of at least 21");
        }
    }

    void eachRealmIsMadeOfItsOwnStuffAndHasItsOwnDwellers() {
        const Pack& pack = *crown();
        for (const Realm& realm : pack.realms) {
            std::set<TerrainId> met;
            std::set<MonsterId> kinds;
            for (int seed = 0; seed < 40; ++seed) {
                const Level level =
                    levelOf(pack, seed, depthOfRealm(pack, static_cast<std::uint64_t>(seed), realm.id)).level;
                QVERIFY(level.realm == realm.id && std::ssize(level.monsters) >= realm.population.lowest());
                QVERIFY(std::ssize(level.items) >= realm.items.lowest());
                met.insert(level.map->terrain.cells().begin(), level.map->terrain.cells().end());
                for (const Creature& monster : level.monsters)
                    kinds.insert(monster.kind);
            }
            for (const TerrainId stuff :
                 {realm.ground, realm.walls, realm.expanse, realm.fringe, realm.feature})
                QVERIFY2(met.contains(stuff), realm.name.c_str());
            kinds.erase(realm.ruler);
            QVERIFY2(kinds == std::set(realm.dwellers.begin(), realm.dwellers.end()), realm.name.c_str());
        }
    }

    void aRealmIsDarkIfItsRowSaysSo() {
        const auto isLit = [](const Pack& pack) {
            return std::ranges::any_of(levelOf(pack, 1, hell).level.map->regions, &Region::lit);
        };
        QVERIFY(isLit(*crown()) && !isLit(*crown("[realm: hell]\nlit = no")));
    }

    void hellCanBeGoneRoundEitherWay() {
        const Pack& pack = *crown();
        for (int seed = 0; seed < 100; ++seed) {
            const Arrival arrival = levelOf(pack, seed, hell);
            const Map& map = *arrival.level.map;
            const Creature& ruler = arrival.level.monsters.front();
            const Item& prize = arrival.level.items.front();
            const Region* const hall = map.roomAt(ruler.at);
            QVERIFY(pack.monsters[ruler.kind].name == "Iuz" && !ruler.active &&
                    pack.items[prize.kind].name == "Crown of Yendor");
            QVERIFY(hall->bounds.width() * hall->bounds.height() > 800 && map.regions.size() > 16);
            QVERIFY(map.roomAt(prize.at) != hall && map.roomAt(arrival.start) != hall);
            QVERIFY(stepsBetween(prize.at, arrival.start) >= hall->bounds.height());
            QVERIFY(plainWalk(pack, map, arrival.start)[ruler.at] != 0);
            // Whichever one door is blocked, there is still a way that keeps out of the hall.
            for (const Point blocked : map.roomAt(arrival.start)->exits) {
                const Mask reached = walkOver(pack, map, arrival.start, [&](const Terrain& each, Point cell) {
                    return cell != blocked && !hall->bounds.contains(cell) && each.effects.empty();
                });
                QVERIFY(reached[prize.at] != 0);
            }
        }
    }

    void aRulerWhoIsAbroadIsNotMadeAgain() {
        const Pack& pack = *crown();
        const MonsterId ruler = idOf<TableId::Monsters>(pack, "Iuz");
        GameState state;
        state.pursuers.emplace().edit().list.push_back({.monster = {.kind = ruler}, .depth = 3});
        QCOMPARE(std::ranges::count(generateLevel(pack, state, hell).level.monsters, ruler, &Creature::kind),
                 0);
    }

    void whatComesLaterToARealmIsOneOfItsDwellers() {
        const Pack& pack = *crown();
        const Realm& realm = *realmAt(pack, 0, underworld);
        GameState state;
        state.level.edit().depth = underworld;
        Random random = Random::stream(1, "test");
        Spawner spawn(pack, state, Roller(random));
        Mean firsts;
        for (int draw = 0; draw < 2000; ++draw) {
            // A summons that reaches for a deeper level still gets the realm's own.
            const MonsterId kind = spawn.randomKind(underworld + draw % 2, false);
            QVERIFY(std::ranges::count(realm.dwellers, kind) == 1);
            firsts.add(kind == realm.dwellers.front());
        }
        COMPARE_MEAN(firsts,
                     sharesByDepth(pack, realm.dwellers.front(), {underworld, underworld}).front().placed);
    }

    void aDrawnRealmUsesItsOwnGatesAndGetsItsRulerAndPrizeButNoStairs() {
        const auto pack = crown(
            "[level: lobby]\nstart = 1,1\nmap = ---------\n  | |.._.._.|\n  | |......_|\n  | ---------\n"
            "[stretch: lobbies]\ndepths = 30..31\nlevels = lobby");
        const Arrival above = levelOf(*pack, 1, underworld);
        QCOMPARE(above.level.gates.size(), 2U);
        QVERIFY((above.start == Point{3, 1} && !above.level.gates[0].onward &&
                 above.level.gates[1].at == Point{6, 1}));
        const Level below = levelOf(*pack, 1, hell).level;
        QVERIFY(below.realm && below.gates.size() == 1 && below.items.size() == 1 &&
                below.monsters.size() == 1);
        QVERIFY(cellsOf(*pack, *below.map, "stairs up").empty() &&
                cellsOf(*pack, *below.map, "stairs down").empty());
    }

    void aDrawnLevelWithNoGateIsGivenItsOwnWhereTheHeroCanWalk() {
        const auto pack =
            crown("[level: bare]\ndepth = 27\nstart = 1,1\nmap = --------------------------------\n"
                  "  | |.....................|........|\n  | --------------------------------\n"
                  "things = 21,1 random gold");
        GameState state;
        const Arrival arrival = buildLevel(*pack, state, pack->levels[idOf<TableId::Levels>(*pack, "bare")]);
        const std::vector<GateEnd>& gates = arrival.level.gates;
        QVERIFY((arrival.start == Point{1, 1} && gates.size() == 2));
        QVERIFY((gates[0].at == Point{20, 1} && gates[1].at == Point{4, 1}));
        QCOMPARE(cellsOf(*pack, *arrival.level.map, "gate").size(), 2U);
    }

    void everyLayoutGetsItsGateAndItsPlacedItem_data() {
        QTest::addColumn<QString>("rules");
        QTest::newRow("grid") << "layout = grid";
        QTest::newRow("chained") << "layout = chained\nroom_columns = 4";
        QTest::newRow("maze") << "mazes_from = 1\nmazes_always_from = 1";
    }

    void everyLayoutGetsItsGateAndItsPlacedItem() {
        QFETCH(const QString, rules);
        const auto pack =
            crown("[rules]\n" + rules.toStdString() + "\n[gate: out of the dungeon]\nfrom = 25..25");
        for (int seed = 0; seed < 40; ++seed) {
            const Arrival arrival = levelOf(*pack, seed, 25);
            const std::vector<Point> reached = cellsJoinedTo(*pack, *arrival.level.map, arrival.start);
            const auto item = std::ranges::find(
                arrival.level.items, itemsPlacedOn(*pack, static_cast<std::uint64_t>(seed), 25).at(0),
                &Item::kind);
            QVERIFY(item != arrival.level.items.end() && std::ranges::count(reached, item->at) == 1);
            QVERIFY(arrival.level.gates.size() == 1 &&
                    std::ranges::count(reached, arrival.level.gates[0].at) == 1);
            QVERIFY(arrival.level.trapAt(arrival.level.gates[0].at) == nullptr);
        }
    }

    void theLabsChartsReachTheRealms() {
        const Pack& pack = *crown();
        QVERIFY((depthsOfNote(pack) == Depths{1, hell}));
        const std::vector<MonsterShare> shares =
            sharesByDepth(pack, idOf<TableId::Monsters>(pack, "air elemental"), {firstPlane, hell + 1});
        QVERIFY(shares[0].placed > 0.1 && shares[0].placed < 0.25 && shares[0] == shares[3]);
        QVERIFY(shares[4] == MonsterShare{} && shares[6] == MonsterShare{});
        const auto small = crown("[rules]\nlast_depth = 1\n[realm: hell]\ndepths = 2..2\n[item: Crown of "
                                 "Yendor]\nplaced_on = 2..2");
        QVERIFY((findingChances(*small, idOf<TableId::Items>(*small, "Crown of Yendor"), 2) ==
                 std::vector<double>{0, 1}));
    }

    void badGroundIsNamed_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("problem");
        QTest::newRow("size") << "[rules]\nmap_height = 20" << "error landscape: the landscape 'court' needs";
        QTest::newRow("ground") << "[realm: hell]\nground = lava"
                                << "error ground: lava must be a room's floor";
        QTest::newRow("fringe") << "[realm: hell]\nfringe = sky"
                                << "error fringe: sky must be walkable and harmless";
        QTest::newRow("expanse") << "[realm: hell]\nexpanse = stairs down"
                                 << "error expanse: stairs down must be";
        QTest::newRow("feature") << "[realm: hell]\nfeature = stairs up"
                                 << "error feature: stairs up must be no stairs";
        QTest::newRow("walls") << "[realm: hell]\ncorners = floor" << "error corners: floor must be a wall";
    }

    void badGroundIsNamed() {
        QFETCH(const QString, changes);
        QFETCH(const QString, problem);
        const QString found = QString::fromStdString(problemsOf(*crown(changes.toStdString())));
        QVERIFY2(found.contains(problem), qPrintable(found));
    }
};

QTEST_APPLESS_MAIN(RealmsTest)
#include "realms_test.moc"
