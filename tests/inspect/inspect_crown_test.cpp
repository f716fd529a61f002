// A game with realms, charts and a chase: seen, edited, saved, and taken to another pack.
#include "engine/content/edits.h"
#include "engine/inspect/changes.h"
#include "engine/inspect/meddling.h"
#include "engine/inspect/repacking.h"
#include "engine/store/query.h"
#include "engine/store/salvage.h"
#include "engine/store/save_list.h"
#include "engine/store/story.h"
#include "tests/inspect/refusal.h"
#include "tests/store/chases.h"
#include "tests/store/saves.h"
#include "tests/store/support.h"
#include "tests/support/monkey.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

const Game& chase() {
    static const Game game = fullChase(1, 12);
    return game;
}

std::ptrdiff_t countOf(const Dossier& dossier, Topic topic) {
    return std::ranges::count(dossier.subjects, topic, [](const Subject& each) { return each.key.topic; });
}

SubjectKey keyOf(const Pursuer& pursuer) {
    return {Topic::Pursuer, pursuer.monster.id.value};
}

/// As the save's table should have them.
std::string rowsOf(const GameState& state) {
    std::map<CreatureId, std::string> rows;
    for (const Pursuer& each : pursuersOf(state))
        rows[each.monster.id] =
            fmt::format("{} {} {} {}", each.monster.id.value, each.depth, nameOf(each.journey), each.due);
    std::string all;
    for (const auto& [id, row] : rows)
        appendListed(all, row, " ");
    return all;
}

} // namespace

class InspectCrownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelAndPursuerIsListedButNotForTheHero() {
        const Dossier whole = dossierOf(chase(), Knowledge::Everything);
        QCOMPARE(countOf(whole, Topic::KeptLevel), 30);
        QCOMPARE(whole.find({Topic::KeptLevel, 31})->name, "hell");
        QVERIFY(countOf(whole, Topic::Pursuer) > 100);
        QCOMPARE(countOf(whole, Topic::Pursuer), std::ssize(pursuersOf(chase().state())));
        const Dossier known = dossierOf(chase(), Knowledge::Hero);
        QCOMPARE(countOf(known, Topic::Pursuer) + countOf(known, Topic::KeptLevel), 0);
        QCOMPARE(known.find({Topic::Game})->fact("chased")->text, "yes");
    }

    void aKeptLevelShowsItsOwnThingsAndThoseCrossingIt() {
        int drawn = 0;
        for (const int depth : depthsOf(chase().state())) {
            const Level& level = *levelAt(chase().state(), depth);
            const Dossier dossier = dossierAt(chase(), depth);
            QCOMPARE(dossier.depth, depth);
            QCOMPARE(countOf(dossier, Topic::Monster), std::ssize(level.monsters));
            QCOMPARE(dossier.find({Topic::Hero})->at.has_value(), depth == 12);
            for (const Pursuer& pursuer : pursuersOf(chase().state())) {
                const std::optional<Point> at = dossier.find(keyOf(pursuer))->at;
                QCOMPARE(at.has_value(), pursuer.depth == depth);
                QVERIFY(!at || terrainAt(chase().pack(), *level.map, *at).walkable);
                drawn += at ? 1 : 0;
            }
        }
        QVERIFY(drawn > 100);
    }

    void aPursuerCanBeEditedOrRemoved() {
        const Pursuer& first = pursuersOf(chase().state()).front();
        const Game later = withFact(chase(), keyOf(first), "due", "9999");
        const std::vector<Shift> shifts =
            shiftsBetween(dossierOf(chase(), Knowledge::Everything), dossierOf(later, Knowledge::Everything));
        QCOMPARE(shifts.size(), 1U);
        QCOMPARE(shifts.front().after, "9999");
        QCOMPARE(
            pursuersOf(withFact(chase(), keyOf(first), "hit points", "777").state()).front().monster.maxHp,
            777);
        QCOMPARE(refusalOf([&] { withFact(chase(), keyOf(first), "hit points", "0"); }),
                 "hit points must be at least 1");
        QCOMPARE(pursuersOf(without(chase(), keyOf(first)).state()).size(),
                 pursuersOf(chase().state()).size() - 1);
    }

    void aChaseIsSavedResumedAndRecovered() {
        const Folder folder;
        const std::filesystem::path file = folder / "a.ysave";
        Game game = chase();
        {
            const auto session = Session::begin(game, file);
            Random random = Random::stream(1, "steps");
            for (int turn = 0; turn < 120; ++turn) {
                const Command step = anyStep(game, random);
                game.apply(step);
                session->obey(step);
            }
        }
        QVERIFY(rowsOf(game.state()) != rowsOf(chase().state()));
        QCOMPARE(sql(file, "SELECT id, depth, journey, due FROM pursuers ORDER BY id"), rowsOf(game.state()));
        QVERIFY(readSave(file).game.state() == game.state());
        QCOMPARE(flawIn(file), "");
        VERIFY_SAYS(errorOf([&] { runQuery(History(file), "SELECT * FROM pursuers", Knowledge::Hero); }),
                    "does not know");
        sql(file, "DELETE FROM latest_parts");
        salvageSave(file, folder / "b.ysave");
        QCOMPARE(digestIn(folder / "b.ysave"), digestOf(game.state()));
    }

    void aRealmGoesByItsName() {
        const Folder folder;
        Session::begin(Game(builtInPack("crown"), {.seed = 1, .depth = 30}), folder / "a.ysave");
        QCOMPARE(describeSave(folder / "a.ysave").realm, "the underworld");
        VERIFY_SAYS(storyOf(History(folder / "a.ysave")), "In the underworld after");
    }

    void itsOwnPackChangesNothing() {
        const Repacked same = repack(chase(), chase().sharedPack());
        QVERIFY(same.notes.empty() && same.game.state() == chase().state());
    }

    void pursuersFollowTheirRows() {
        const MonsterId kind = pursuersOf(chase().state()).front().monster.kind;
        const auto pack = std::make_shared<Pack>(chase().pack());
        removeRows(*pack, schemaOf(TableId::Monsters), {{kind.value}});
        removeRows(*pack, schemaOf(TableId::Gates), {{6}});
        const Game after = repack(chase(), pack).game;
        const auto isOfKind = [&](const Pursuer& each) { return each.monster.kind == kind; };
        QCOMPARE(std::ssize(pursuersOf(after.state())),
                 std::ssize(pursuersOf(chase().state())) -
                     std::ranges::count_if(pursuersOf(chase().state()), isOfKind));
        QVERIFY(levelAt(after.state(), 31)->gates.empty());
    }

    void aGameGoesOnInAndOutOfTheCrown() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const auto other = builtInPack(std::array{"hack", "rogue-5.3", "imoria"}.at(seed % 3));
            const QString fault = refusalOf([&] {
                Coverage coverage;
                const Game own = seed < 3 ? chase() : Game(builtInPack("crown"), {.seed = seed, .depth = 28});
                Monkey(repack(own, other).game, coverage).play(100);
                Monkey(repack(Game(other, {.seed = seed, .depth = 19}), builtInPack("crown")).game, coverage)
                    .play(100);
            });
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
        }
    }
};

QTEST_APPLESS_MAIN(InspectCrownTest)
#include "inspect_crown_test.moc"
