// What a session has to show of missiles, bolts, blasts and blows.
#include "engine/play/spectacles.h"
#include "engine/store/session.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr auto props = "[monster: dummy] glyph = d\n"
                       "[monster: dummy] hit_points = 1000\n"
                       "[monster: dummy] armor = 40\n"
                       "[monster: dummy] speed = 0\n"
                       "[item: probe] class = wand\n"
                       "[item: probe] charges = 9\n"
                       "hero hit_points = 5000\n"
                       "room @...D..\n"
                       "where D monster dummy awake\n";

/// The hero is at 1,1 and the dummy at 5,1, unless the set-up draws something else.
class Watcher {
public:
    explicit Watcher(const std::string& setUp, const std::string& pack = "rogue-5.3")
        : session(Session::begin(buildStage(pack, props + setUp).begin(), {})) {}

    /// With the first thing in the pack, to the east.
    std::vector<Spectacle> use(Action action) const {
        session->perform(Order{
            .action = action, .direction = Direction::East, .item = session->view().inventory().front().id});
        return session->takeSpectacles();
    }

    std::vector<Spectacle> step() const {
        session->perform(Action::Step, Direction::East);
        return session->takeSpectacles();
    }

    bool wasTold(std::string_view words) const {
        return std::ranges::any_of(session->messages(), [&](const Message& message) {
            return message.text.find(words) != std::string::npos;
        });
    }

    std::unique_ptr<Session> session;
};

/// Empty if there is none of that kind.
std::vector<Point> cellsOf(const std::vector<Spectacle>& shown, SpectacleKind kind) {
    const auto found = std::ranges::find(shown, kind, &Spectacle::kind);
    return found != shown.end() ? found->cells : std::vector<Point>();
}

const std::vector<Point> toTheDummy = cellsAlong({1, 1}, {5, 1});

} // namespace

class SpectaclesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThrownThingFliesToItsMarkInEveryPack() {
        for (const char* pack : gamePackNames) {
            const Watcher watcher("[item: probe] class = weapon\n[item: probe] charges = 0\nkit probe\n",
                                  pack);
            const std::vector<Spectacle> shown = watcher.use(Action::Throw);
            QVERIFY2(cellsOf(shown, SpectacleKind::Missile) == toTheDummy, pack);
            QVERIFY(shown.front().glyph != 0);
            QVERIFY(watcher.session->takeSpectacles().empty());
        }
    }

    void aBoltIsShownWithItsBounce() {
        const Watcher watcher("room @..\n[item: probe] use = bolt range 3 + damage 1 as fire\nkit probe\n");
        const std::vector<Spectacle> shown = watcher.use(Action::Zap);
        QVERIFY(cellsOf(shown, SpectacleKind::Bolt) ==
                std::vector<Point>({{1, 1}, {2, 1}, {3, 1}, {4, 1}, {3, 1}}));
        QCOMPARE(watcher.session->view().pack().elements[shown.front().element].name, "fire");
    }

    void aBallFliesAndBurstsAndIsCalledABall() {
        const Watcher watcher("[item: probe] use = ball range 9 + damage 9 as fire\nkit probe\n", "crown");
        const std::vector<Spectacle> shown = watcher.use(Action::Zap);
        QVERIFY(cellsOf(shown, SpectacleKind::Missile) == toTheDummy);
        const std::vector<Point> blast = cellsOf(shown, SpectacleKind::Blast);
        QVERIFY(blast.size() >= 5 && blast.front() == Point(5, 1));
        QVERIFY(cellsOf(shown, SpectacleKind::Blow) == std::vector<Point>({{5, 1}}));
        QVERIFY(watcher.wasTold("You loose a ball of fire") && watcher.wasTold("The ball of fire strikes"));
        QVERIFY(!watcher.wasTold("bolt"));
    }

    void anUnknownWandsRayIsNotSeen() {
        for (const std::string delivery : {"ray", "beam"}) {
            const std::string wand =
                "[item: probe] use = " + delivery + " + inflict confused 5 as fire\nkit probe";
            QVERIFY(Watcher(wand + "\n").use(Action::Zap).empty());
            QVERIFY(!cellsOf(Watcher(wand + " known\n").use(Action::Zap), SpectacleKind::Bolt).empty());
        }
    }

    void nothingPointsToAnUnseenMonster() {
        const std::string breather =
            "room @....B\nwhere B monster breather awake\n[monster: breather] level = 40\n"
            "[monster: breather] attacks = missile + damage 1 as fire\n";
        const std::vector<Spectacle> seen = Watcher(breather).step();
        QVERIFY(cellsOf(seen, SpectacleKind::Missile) == cellsAlong({6, 1}, {2, 1}));
        const std::vector<Spectacle> unseen =
            Watcher(breather + "[monster: breather] traits = invisible\n").step();
        QVERIFY(unseen == std::vector<Spectacle>({{SpectacleKind::Wound, {{2, 1}}}}));
        QVERIFY(Watcher("[monster: dummy] traits = invisible\nkit dart\n").use(Action::Throw).empty());
    }

    void onlyCellsInSightAreShown() {
        QVERIFY(cellsOf(Watcher("dark D\nkit dart\n").use(Action::Throw), SpectacleKind::Missile) ==
                cellsAlong({1, 1}, {2, 1}));
        QVERIFY(Watcher("hero traits = blind\nkit dart\n").use(Action::Throw).empty());
    }

    void aTrapShootsFromTheWall() {
        for (const char* pack : {"rogue-5.3", "hack"}) {
            const std::vector<Spectacle> shown =
                Watcher("room @x...\nwhere x trap arrow trap\n[trap: arrow trap] avoid_chance = 0\n", pack)
                    .step();
            QVERIFY2(cellsOf(shown, SpectacleKind::Missile) == cellsAlong({6, 1}, {2, 1}), pack);
        }
    }

    void aKillKeepsItsGlyph() {
        const std::vector<Spectacle> shown = Watcher("room @D\n[monster: dummy] hit_points = 1\n").step();
        QVERIFY(!shown.empty() && shown.back().kind == SpectacleKind::Kill && shown.back().glyph == U'd');
    }

    void whatNobodyTakesDoesNotPileUp() {
        const Watcher watcher(
            "[item: probe] charges = 500\n[item: probe] use = missile + damage 1\nkit probe\n");
        for (int zap = 0; zap < 200; ++zap)
            watcher.session->perform(Order{.action = Action::Zap,
                                           .direction = Direction::East,
                                           .item = watcher.session->view().inventory().front().id});
        QCOMPARE(watcher.session->takeSpectacles().size(), 64U);
    }
};

QTEST_APPLESS_MAIN(SpectaclesTest)
#include "spectacles_test.moc"
