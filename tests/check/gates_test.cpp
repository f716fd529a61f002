// Realms and gates as a designer meets them: their problems, their graph, and edits to it.
#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/content/free_letters.h"
#include "engine/draw/gate_edits.h"
#include "engine/lab/duel.h"
#include "engine/lab/trial.h"
#include "engine/world/geography.h"
#include "tests/support/packs.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

using Sort = Wayfarer::Sort;

const Pack& crown() {
    return *builtInPack("crown");
}

QString problemsOf(const Pack& pack) {
    QStringList lines;
    for (const Problem& problem : checkPack(pack))
        lines << QString::fromStdString(
            fmt::format("{}: {}", nameOf(problem.severity), toText(pack, problem)));
    return lines.join('\n');
}

/// The gates that a traveller can take, by the first depths of their stops: "17>26 30<>31".
QString waysOf(const Pack& pack, Wayfarer wayfarer = {}) {
    const GateGraph graph = gateGraphOf(pack, 1, wayfarer);
    QStringList ways;
    for (const Span& span : graph.spans) {
        if (!span.stairs && (span.forth || span.back))
            ways << QString("%1%2%3%4")
                        .arg(graph.stops[span.from].depths.first)
                        .arg(span.back ? "<" : "", span.forth ? ">" : "")
                        .arg(graph.stops[span.to].depths.first);
    }
    ways.sort();
    return ways.join(' ');
}

Stop stopAt(const Pack& pack, int depth) {
    const GateGraph graph = gateGraphOf(pack, 1, {});
    return graph.stops.at(graph.stopAt(depth).value());
}

template <typename Row>
auto idOf(const Table<Row>& table, std::string_view name) {
    const auto row = std::ranges::find(table, name, &Row::name);
    if (row == table.end())
        fail("there is no {}", name);
    return row->id;
}

} // namespace

class GatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachProblemIsFoundWithItsPlace_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* change, const char* problem) {
            QTest::newRow(problem) << change << problem;
        };
        row("[rules]\nlast_depth = 0", "error: realms, hell, depths: realms lie beyond last_depth");
        row("[realm: hell]\ndepths = 20..20",
            "error: realms, hell, depths: it must lie beyond the dungeon's last");
        row("[realm: hell]\ndepths = 31..",
            "error: realms, hell, depths: it needs a depth, or a range with an end");
        row("[realm: hell]\ndepths = 29..31", "error: realms, hell, depths: it overlaps the Plane of Air");
        row("[remove realm 4]", "each depth needs a realm, and the pack has 3 realms for depths 26 to 29");
        row("[realm: hell]\ndepths = 30..30", "2 realms for depth 30, so the last of them is never dealt");
        row("[rules]\ngate_terrain =", "error: rules, gate_terrain:");
        row("[gate 6]\nto = 32..32", "error: gates, into hell, to: there is no level at depth 32");
        row("[gate 6]\nto =", "warning: gates, into hell, to: it has no depth");
        row("[gate 6]\nto = 30..30", "into hell, to: it leads to the level that it starts from");
        row("[gate 9]\nfrom = 3..3", "from: monsters use the hero's gates, and none starts there");
        row("[gate 9]\none_way = yes", "one_way: it does nothing");
        row("[gate 1]\nkindred = others", "kindred: it does nothing");
        row("[remove gate 3]",
            "hell, depths: no gate leads the hero here; it holds Crown of Yendor, so the game");
        row("[gate 6]\nto = 30..31", "hell, depths: in some games, no gate leads the hero here");
        row("[item 1]\ntraits = ascends", "the underworld, depths: the hero has no way back");
        row("[item 1]\nplaced_on = 31..32",
            "placed_on: it may never be found: there is no level at depth 32");
        row("[realm: hell]\ndweller_shares = 1, 1, 1, 1, 1, 1, 1, 1, 1",
            "there are more shares than dwellers");
        row("[rules]\nletters =", "'deliver letter' does nothing without the rule letters");
        row("[rules]\nwizard_lock_terrain =", "'lock' does nothing without the rule wizard_lock_terrain");
    }

    void eachProblemIsFoundWithItsPlace() {
        QFETCH(QString, change);
        QFETCH(QString, problem);
        const QString found = problemsOf(*changedPack("crown", change.toStdString()));
        QVERIFY2(found.contains(problem), qPrintable(found));
    }

    void eachTravellerHasItsOwnWays() {
        const Pack& pack = crown();
        QCOMPARE(waysOf(pack), "17>26 26>27 27>28 28>29 29>30 30>31");
        QCOMPARE(waysOf(pack, {Sort::CrownedHero}), "17<>26 26<>27 27<>28 28<>29 29<>30 30<>31");
        QCOMPARE(waysOf(pack, {Sort::Monster, idOf(pack.kindreds, "elementals")}),
                 "17<>26 17<>27 17<>28 17<>29 26<>30 27<>30 28<>30 29<>30 30<>31");
        QCOMPARE(waysOf(pack, {Sort::Monster, idOf(pack.kindreds, "others")}), "17<>30 30<>31");
        QCOMPARE(waysOf(pack, {Sort::Roamer}).count("<>"), 7 * 6 / 2);
        QCOMPARE(wayfarersOf(pack).size(), 5U);
    }

    void theGraphIsThatOfTheGameWithItsSeed() {
        std::set<RealmId> firsts;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const GateGraph graph = gateGraphOf(crown(), seed, {});
            const Stop& plane = graph.stops.at(graph.stopAt(26).value());
            QCOMPARE(Game(builtInPack("crown"), {.seed = seed, .depth = 26}).state().level->realm,
                     plane.realm);
            const int gate = graph.stops.at(graph.stopAt(17).value()).gates.at(0);
            QCOMPARE(Game(builtInPack("crown"), {.seed = seed, .depth = gate}).state().level->gates.size(),
                     1U);
            firsts.insert(plane.realm);
        }
        QCOMPARE(firsts.size(), 4U);
        QCOMPARE(stopAt(crown(), 22).items.size(), 4U);
    }

    void aFifthPlaneJoinsTheDealAndTheChain() {
        Pack pack = crown();
        const RealmId fifth = addRealm(pack, stopAt(pack, 27));
        QCOMPARE(problemsOf(pack), "");
        QVERIFY((pack.realms[fifth].depths == Depths{26, 30}));
        QCOMPARE(waysOf(pack), "17>26 26>27 27>28 28>29 29>30 30>31 31>32");
        QCOMPARE(pack.items[idOf(pack.items, "Crown of Yendor")].placedOn.first, 32);
        QCOMPARE(waysOf(pack, {Sort::Monster, idOf(pack.kindreds, "others")}), "17<>31 31<>32");
    }

    void theChainIsJoinedUpRoundADeletedRealm() {
        Pack pack = crown();
        removeRealm(pack, idOf(pack.realms, "the Plane of Earth"));
        QVERIFY2(!problemsOf(pack).contains("realms,") && !hasErrors(checkPack(pack)),
                 qPrintable(problemsOf(pack)));
        QCOMPARE(waysOf(pack), "17>26 26>27 27>28 28>30 30>31");
        removeRealm(pack, idOf(pack.realms, "the underworld"));
        QCOMPARE(waysOf(pack), "17>26 26>27 27>28 28>31");
        QVERIFY(!hasErrors(checkPack(pack)));
    }

    void anyPackWithABottomTakesARealmThatPlays() {
        for (const char* const name : {"rogue-5.3", "hack", "imoria"}) {
            const auto pack = std::make_shared<Pack>(*builtInPack(name));
            pack->rules.lastDepth = 0;
            QVERIFY_THROWS_EXCEPTION(Error, addRealm(*pack, stopAt(*pack, 1)));
            pack->rules.lastDepth = 60;
            const RealmId realm = addRealm(*pack, Stop{{3, 3}});
            QVERIFY2(!hasErrors(checkPack(*pack)), qPrintable(problemsOf(*pack)));
            Game game = stage(pack, {.subject = {TableId::Gates, 1}, .seed = 5});
            QCOMPARE(game.apply({CommandKind::Descend}).refusal, "");
            QCOMPARE(game.state().level->realm, realm);
        }
    }

    void randomEditsLeaveNoError() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random = Random::stream(seed, "edits");
            Roller roll(random);
            Pack pack = crown();
            for (int step = 0; step < 12; ++step) {
                const GateGraph graph = gateGraphOf(pack, seed, {});
                const Stop& one = roll.pick(graph.stops, "stop");
                const Stop& other = roll.pick(graph.stops, "stop");
                const std::vector<Wayfarer> wayfarers = wayfarersOf(pack);
                if (const int edit = random.below(3); edit == 0 && one.realm)
                    removeRealm(pack, one.realm);
                else if (edit == 1 && one != other)
                    addGate(pack, one, other, roll.pick(wayfarers, "traveller"));
                else
                    addRealm(pack, one);
            }
            QVERIFY2(!hasErrors(checkPack(pack)), qPrintable(problemsOf(pack)));
            const Game game(std::make_shared<Pack>(pack), {.seed = seed, .depth = farthestDepth(pack)});
            QCOMPARE(brokenInvariant(pack, game.state()), "");
        }
    }

    void aRealmIsTriedWithWhatIsPlacedAboveIt() {
        const RealmId fire = idOf(crown().realms, "the Plane of Fire");
        const Trial trial{.subject = {TableId::Realms, fire.value}, .seed = 3};
        const GameState state = stage(builtInPack("crown"), trial).state();
        QCOMPARE(state.level->realm, fire);
        QCOMPARE(std::ranges::count(state.hero.items, idOf(crown().items, "talisman of fire"), &Item::kind),
                 1);
        QVERIFY(!state.hero.has(TraitWord::CommandsGates));
        QCOMPARE(describe(crown(), trial), "the Plane of Fire");
    }

    void makingIuzVanishWinsTheDuel() {
        const auto pack =
            changedPack("crown", "[monster: Iuz]\nhit_points = 1\narmor = 10\nattacks =\nspells =");
        const DuelTally tally =
            fight(pack, {.monster = idOf(pack->monsters, "Iuz"), .contender = {.level = 20}, .fights = 50});
        QCOMPARE(tally.heroWins, 50);
        QCOMPARE(firstDepthOf(crown(), idOf(crown().monsters, "Iuz")), 31);
    }

    void theNotesLettersAreLeftFree() { QCOMPARE(toUtf8(freeLetters(crown())), "LYoy34"); }
};

QTEST_APPLESS_MAIN(GatesTest)
#include "gates_test.moc"
