// Duels, playtests and the solver's moves, under rules with races, magic, water and a town.
#include "engine/lab/arena.h"
#include "engine/lab/footprint.h"
#include "engine/lab/openings.h"
#include "engine/lab/sim/study.h"
#include "engine/lab/trial.h"
#include "engine/play/hero_view.h"
#include "tests/inspect/refusal.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr MonsterId foe{900};

/// With a monster that is easy to beat, unless its fields are changed.
std::shared_ptr<const Pack> withFoe(const std::string& fields, const std::string& more = "") {
    return changedPack("imoria",
                       fmt::format("[monster 900: foe]\nspeed = 1\narmor = 0\n{}\n{}", fields, more));
}

template <typename Row>
auto idNamed(const Table<Row>& table, std::string_view name) {
    return table.row(table.names().rowsNamed(name).at(0)).id;
}

DuelTally duel(const std::shared_ptr<const Pack>& pack, Contender contender = {.level = 10}) {
    return fight(pack, {foe, contender, 200});
}

} // namespace

class LabImoriaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMonsterGivesAFight() {
        const auto pack = builtInPack("imoria");
        const UsualLevels levels(*pack, {});
        for (const Monster& monster : pack->monsters) {
            const int depth = firstDepthOf(*pack, monster.id);
            const DuelTally tally =
                fight(pack, {monster.id, levels.suit({.kitDepth = depth}, depth), 10}, {}, 1);
            QVERIFY2(tally.heroBlows > 0 || tally.draws < tally.fights, monster.name.c_str());
        }
    }

    void aMonsterIsMetAtItsLevelOrAsABoss() {
        QCOMPARE(firstDepthOf(*withFoe("level = 17"), foe), 17);
        QCOMPARE(firstDepthOf(*withFoe("level = 0"), foe), 1);
        QCOMPARE(firstDepthOf(*withFoe("level = 17\ntraits = boss"), foe), 100);
    }

    void oneThatLivesInWaterFightsFromAPool() {
        const auto pack = withFoe(
            "hit_points = 9000\nattacks = bite 0d0 as plain\ntraits = lives in water, drowns, flounders 0");
        const DuelTally tally = duel(pack, {});
        QCOMPARE(tally.draws, tally.fights);
        QVERIFY(tally.monsterBlows > 100 * tally.fights);
    }

    void aCowedHeroWaitsAndThenWins() {
        const auto pack = withFoe("hit_points = 60\nattacks = gaze + inflict afraid 20");
        const DuelTally tally = duel(pack);
        QCOMPARE(tally.heroWins, tally.fights);
    }

    void aFoeThatBlinksIsFollowed() {
        const DuelTally tally = duel(withFoe("hit_points = 40\nspells = blink\ncast_odds = 3"));
        QVERIFY(tally.heroWins > tally.fights * 9 / 10);
    }

    void slayingWhatWinsTheGameWinsTheDuel() {
        const DuelTally tally = duel(withFoe("traits = wins game"));
        QCOMPARE(tally.heroWins, tally.fights);
    }

    void raceAndArmsBothCount() {
        const auto pack = withFoe("level = 12\nhit_points = 120\nattacks = claw 2d8 as plain");
        const auto winsOf = [&](const char* race, int kitDepth) {
            return duel(pack, {.level = 8, .race = idNamed(pack->races, race), .kitDepth = kitDepth})
                .heroWins;
        };
        QVERIFY(winsOf("half-troll", 0) > winsOf("elf", 0) + 20);
        QVERIFY(winsOf("elf", 30) > winsOf("elf", 0) + 20);
    }

    void aFootprintHoldsWhatAFightCanUse() {
        const std::string fields = "attacks = bite 1d4 as fiery\nspells = beckon";
        const Footprint footprint(withFoe(fields), {.monster = foe});
        for (const char* const change : {"[blow: fiery]\naim = 1", "[spell: beckon]\npowers = heal 1",
                                         "[race: human]\nfight = 9", "[kindred: evil]\nslay_times = 9"})
            QVERIFY2(!footprint.holdsIn(*withFoe(fields, change)), change);
        for (const char* const change : {"[blow: acidic]\naim = 1", "[spell: fear]\npowers = heal 1",
                                         "[race: elf]\nfight = 9", "[monster: cellar rat]\narmor = 99"})
            QVERIFY2(footprint.holdsIn(*withFoe(fields, change)), change);
    }

    void everySpellOfAHeroCanBeTriedAtOnce() {
        const auto pack = builtInPack("imoria");
        for (const Spell& spell : pack->spells) {
            if (spell.casters.empty())
                continue;
            const Game game = stage(pack, {.subject = {TableId::Spells, spell.id.value}, .seed = 2});
            const std::vector<SpellEntry> spells = HeroView(game).spells();
            const auto entry = std::ranges::find(spells, spell.id, &SpellEntry::id);
            QVERIFY2(entry != spells.end() && entry->known, spell.name.c_str());
            QCOMPARE(entry->whyNot, "");
        }
    }

    void aMonstersSpellIsTriedInTheArena() {
        const auto pack = withFoe("spells = hex", "[spell 900: hex]\npowers = heal 1\n[spell 901: jinx]");
        const Trial trial{.subject = {TableId::Spells, 900}};
        QCOMPARE(stage(pack, trial).state().level->monsters.at(0).kind, foe);
        QCOMPARE(describe(*pack, trial), "hex, from foe in the arena");
        QCOMPARE(refusalOf([&] { stage(pack, {.subject = {TableId::Spells, 901}}); }),
                 "no role or monster casts it");
    }

    void anOrdinaryTrialCanBeginInTownAsAnyRace() {
        const auto pack = builtInPack("imoria");
        const Trial trial{.depth = 0, .contender = {.race = idNamed(pack->races, "gnome")}};
        const Game game = stage(pack, trial);
        QCOMPARE(game.state().level->depth, 0);
        QCOMPARE(game.state().hero.race, trial.contender.race);
        QCOMPARE(describe(*pack, trial), "a game from the town");
    }

    void castingIsAmongTheOpenings() {
        const auto pack = withFoe("traits = stationary");
        const Game game = stage(pack, {.subject = {TableId::Monsters, foe.value},
                                       .contender = {.hero = idNamed(pack->heroes, "mage")}});
        std::vector<std::string> moves;
        for (const OpeningMove& move : movesWorthTrying(game))
            moves.push_back(describe(move, game));
        QCOMPARE(std::ranges::count(moves, "Cast magic missile east"), 1);
        QCOMPARE(std::ranges::count(moves, "Cast magic missile west"), 0);
    }

    void aStudyTakesARace() {
        sim::Study study{.variants = {{"imoria", builtInPack("imoria")}}, .seeds = {}};
        sim::chooseRace(study, "Dwarf");
        QCOMPARE(titleOf(*study.variants.front().pack, {}), "dwarf warrior");
        QVERIFY(refusalOf([&] { sim::chooseRace(study, "newt"); }).contains("Its races are: dwarf, human"));
    }
};

QTEST_APPLESS_MAIN(LabImoriaTest)
#include "lab_imoria_test.moc"
