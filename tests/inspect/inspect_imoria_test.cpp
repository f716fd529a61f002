// A game with a race, mana and a town: seen, edited, saved, and taken to another pack.
#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/draw/planning.h"
#include "engine/inspect/changes.h"
#include "engine/inspect/excerpt.h"
#include "engine/inspect/meddling.h"
#include "engine/inspect/repacking.h"
#include "engine/store/save_list.h"
#include "engine/world/hours.h"
#include "tests/inspect/refusal.h"
#include "tests/store/support.h"
#include "tests/support/monkey.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr SubjectKey hero{Topic::Hero};

Game elfMage(int depth = 0, std::uint64_t seed = 1) {
    const auto pack = builtInPack("imoria");
    return {pack,
            {.seed = seed,
             .hero = std::ranges::find(pack->heroes, "mage", &Hero::name)->id,
             .depth = depth,
             .heroLevel = 10,
             .race = std::ranges::find(pack->races, "elf", &Race::name)->id}};
}

std::string factOf(const Dossier& dossier, SubjectKey key, std::string_view name) {
    const Subject* const subject = dossier.find(key);
    const Fact* const fact = subject != nullptr ? subject->fact(name) : nullptr;
    return fact != nullptr ? fact->text : "(none)";
}

} // namespace

class InspectImoriaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void raceManaAndTheHourAreKnownButTheStockIsNot() {
        const Game game = elfMage();
        constexpr SubjectKey store{Topic::Shelf, 1};
        for (const Knowledge knowledge : {Knowledge::Hero, Knowledge::Everything}) {
            const Dossier dossier = dossierOf(game, knowledge);
            QCOMPARE(factOf(dossier, hero, "race"), "elf");
            QCOMPARE(factOf(dossier, hero, "mana"), std::to_string(game.state().hero.mana));
            QCOMPARE(factOf(dossier, {Topic::Game}, "daylight"), "yes");
            VERIFY_SAYS(factOf(dossier, store, "staples"),
                        knowledge == Knowledge::Hero ? "(none)" : "lantern");
        }
    }

    void aBurningLightKeepsItsName() {
        Game game = elfMage();
        const Dossier before = dossierOf(game, Knowledge::Hero);
        game.apply({CommandKind::Search});
        const std::vector<Shift> shifts = shiftsBetween(before, dossierOf(game, Knowledge::Hero));
        QCOMPARE(std::ranges::count(shifts, Topic::Item, [](const Shift& each) { return each.key.topic; }),
                 0);
        QCOMPARE(std::ranges::count(shifts, "fuel", &Shift::label), 1);
    }

    void manaAndSleepCanBeEdited() {
        const Game game = elfMage(5);
        QCOMPARE(withFact(game, hero, "mana", "1").state().hero.mana, 1);
        QVERIFY(refusalOf([&] { withFact(game, hero, "mana", "9999"); }).startsWith("mana goes from 0 to"));
        const SubjectKey sleeper{Topic::Monster, game.state().level->monsters.front().id.value};
        QCOMPARE(withFact(game, sleeper, "slumber", "77").state().level->monsters.front().slumber, 77);
    }

    void aSaveAndAScoreSayWhoTheHeroIs() {
        const Folder folder;
        const Game game = elfMage();
        const auto session = Session::begin(game, folder / "a.ysave");
        QCOMPARE(sql(folder / "a.ysave", "SELECT race, role, mana, mana = max_mana, depth FROM hero"),
                 fmt::format("elf mage {} 1 0", game.state().hero.mana));
        session->obey({CommandKind::Quit});
        const Score score = session->score().value();
        QCOMPARE(score.calling, "elf mage");
        QVERIFY(describeSave(folder / "a.ysave").score == score);
        QCOMPARE(Profile(folder.path()).record(score), "");
        QVERIFY(Profile(folder.path()).topTen(score.packId) == std::vector{score});
    }

    void itsOwnPackChangesNothing() {
        const Game game = elfMage();
        const Repacked same = repack(game, game.sharedPack());
        QVERIFY(same.notes.empty() && same.game.state() == game.state());
    }

    void aLostRaceOrBuildingIsSaid() {
        const Game game = elfMage();
        const auto pack = std::make_shared<Pack>(game.pack());
        removeRows(*pack, schemaOf(TableId::Races), std::array{game.state().hero.race.value});
        removeRows(*pack, schemaOf(TableId::Buildings), std::array{1});
        const Repacked after = repack(game, pack);
        QCOMPARE(pack->races[after.game.state().hero.race].name, "human");
        QCOMPARE(townOf(after.game.state()).shelves.size(), townOf(game.state()).shelves.size() - 1);
        QCOMPARE(after.notes.size(), 2U);
    }

    void aGameGoesOnInAndOutOfImoria() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const auto other = builtInPack(seed % 2 == 0 ? "hack" : "rogue-5.3");
            const QString fault = refusalOf([&] {
                Coverage coverage;
                const Game out = repack(elfMage(seed < 4 ? 0 : 20, seed), other).game;
                Monkey(out, coverage).play(100);
                const Game in = repack(Game(other, {.seed = seed, .depth = 3}), builtInPack("imoria")).game;
                Monkey(in, coverage).play(100);
                if (out.state().hero.race || !in.state().hero.race || in.state().hero.armor != 0)
                    fail("the hero has not taken on the new pack's race and armour");
            });
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void theTownOrALevelBecomesAScenario() {
        for (const int depth : {0, 30}) {
            const Game game = elfMage(depth);
            const auto pack = std::make_shared<Pack>(game.pack());
            const LevelPlanId level = addLevel(*pack, scenarioOf(game));
            QVERIFY(!hasErrors(checkPack(*pack)));
            QVERIFY(Game(pack, {.seed = 1, .level = level}).state().level->map->terrain ==
                    game.state().level->map->terrain);
        }
    }
};

QTEST_APPLESS_MAIN(InspectImoriaTest)
#include "inspect_imoria_test.moc"
