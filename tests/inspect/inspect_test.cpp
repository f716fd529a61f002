#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/draw/planning.h"
#include "engine/inspect/changes.h"
#include "engine/inspect/excerpt.h"
#include "engine/inspect/meddling.h"
#include "engine/inspect/repacking.h"
#include "engine/store/pack_file.h"
#include "engine/world/snapshot.h"
#include "tests/inspect/refusal.h"
#include "tests/support/monkey.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/random_pack.h"
#include "tests/support/stage.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr SubjectKey hero{Topic::Hero};

/// The hero beside a sleeping troll, with a bat out of sight, a potion on the floor and a hidden trap.
Game den(const std::string& more = "") {
    return buildStage("rogue-5.3", "map\n"
                                   "    -------   -----\n"
                                   "    |@T.p^|   |.B%|\n"
                                   "    -------   -----\n"
                                   "where T monster troll hp 40; item mace\n"
                                   "where B monster bat\n"
                                   "where p item potion/healing\n"
                                   "where ^ trap bear trap\n"
                                   "kit long sword +1 +2 equipped; poison x2\n"
                                   "hero hit_points = 500\n" +
                                       more)
        .begin();
}

const Subject* named(const Dossier& dossier, std::string_view name) {
    const auto found = std::ranges::find(dossier.subjects, name, &Subject::name);
    return found != dossier.subjects.end() ? &*found : nullptr;
}

SubjectKey keyOf(const Game& game, std::string_view name) {
    const Dossier dossier = dossierOf(game, Knowledge::Everything);
    const Subject* const subject = named(dossier, name);
    if (subject == nullptr)
        fail("nothing is named {}", name);
    return subject->key;
}

/// "gone" if there is no such thing.
QString factOf(const Game& game, std::string_view name, std::string_view fact) {
    const Dossier dossier = dossierOf(game, Knowledge::Everything);
    const Subject* const subject = named(dossier, name);
    return subject != nullptr ? QString::fromStdString(subject->fact(fact)->text) : "gone";
}

std::shared_ptr<const Pack> with(const Game& game, TableId table, std::string_view row,
                                 std::string_view column, std::string_view text) {
    auto pack = std::make_shared<Pack>(game.pack());
    const TableSchema& schema = schemaOf(table);
    schema.setCell(*pack, schema.rowNamed(*pack, row), *schema.column(column), text);
    return pack;
}

std::shared_ptr<const Pack> lacking(const Game& game, TableId table, std::string_view row) {
    auto pack = std::make_shared<Pack>(game.pack());
    const TableSchema& schema = schemaOf(table);
    removeRows(*pack, schema, std::array{schema.idAt(*pack, schema.rowNamed(*pack, row))});
    return pack;
}

Game wandered(std::shared_ptr<const Pack> pack, std::uint64_t seed) {
    Random random{seed};
    Player player(Game(std::move(pack), {.seed = seed, .depth = 1 + random.below(20)}));
    player.narrating = false;
    constexpr std::string_view keys = "hjklyubnHJKLsqrzabcdef>";
    for (int left = 150; left > 0; --left)
        player.type(keys.substr(static_cast<std::size_t>(random.below(static_cast<int>(keys.size()))), 1));
    return player.game;
}

} // namespace

/// Looking into a game, changing it by hand, and taking it to another pack.
class InspectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHerosDossierHoldsNoSecret() {
        const Game game = den();
        const Dossier known = dossierOf(game, Knowledge::Hero);
        QVERIFY(named(known, "troll") != nullptr);
        for (const char* const secret :
             {"bat", "bear trap", "mace", "potion of healing", "potion of poison"}) {
            QVERIFY2(named(known, secret) == nullptr, secret);
            QVERIFY2(factOf(game, secret, "kind") != "gone", secret);
        }
        Game other = withFact(game, keyOf(game, "bat"), "hit points", "77");
        other = withFact(other, keyOf(other, "long sword"), "plus", "9");
        other = withFact(other, hero, "food", "900");
        other = without(other, keyOf(other, "bear trap"));
        other.reseed(99);
        QVERIFY(dossierOf(other, Knowledge::Hero) == known);
        QVERIFY(dossierOf(other, Knowledge::Everything) != dossierOf(game, Knowledge::Everything));
    }

    void everythingGivesTheTruthBehindALook() {
        const Game game = den();
        const std::string look = game.state().lore->of(itemKindNamed(game.pack(), "potion/healing")).look;
        QCOMPARE(factOf(game, look + " potion", "kind"), "healing");
        QCOMPARE(factOf(game, "mace", "where"), "troll");
        QCOMPARE(factOf(game, "troll", "hit points"), "40");
    }

    void aRollShowsItsWorking() {
        std::set<std::string> verdicts;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Game before = den();
            before.reseed(seed);
            Game after = before;
            Trace trace;
            after.apply({CommandKind::Step, Direction::East}, &trace);
            const ShownRoll first = describe(trace.front(), before, after);
            const int die = trace.front().result;
            // Level 1, the troll's armour of 4, and the sword's +1.
            const bool hit = die + 6 >= 21;
            QCOMPARE(first.label + " " + first.formula, "to hit 1d20");
            QCOMPARE(first.result, fmt::format("{} + 1 level + 4 armour + 1 bonus {}", die,
                                               hit ? "≥ 21, a hit" : "< 21, a miss"));
            QCOMPARE(factOf(after, "troll", "hit points") != "40", hit);
            verdicts.insert(first.result.substr(first.result.rfind(' ')));
            const auto own =
                std::ranges::find_if(trace, [](const TracedRoll& roll) { return roll.actor != 0; });
            QVERIFY(own != trace.end());
            QCOMPARE(describe(*own, before, after).label, "troll, to hit");

            before.apply({CommandKind::Step, Direction::East});
            QVERIFY(before.state() == after.state());
        }
        QCOMPARE(verdicts.size(), 2U);
    }

    void changesAreNamedWithTheirValues() {
        const Game before = den();
        Game after = before;
        const Command command{CommandKind::Drop, Direction::None, {keyOf(before, "potion of poison").id}};
        after = without(withFact(after, keyOf(after, "troll"), "hit points", "3"), keyOf(after, "bat"));
        std::vector<std::string> lines;
        for (const Shift& shift :
             shiftsBetween(dossierOf(before, Knowledge::Everything), dossierOf(after, Knowledge::Everything)))
            lines.push_back(fmt::format("{}: {} > {}", shift.label, shift.before, shift.after));
        QCOMPARE(lines, (std::vector<std::string>{"troll, hit points: 40 > 3", "bat: 12,1 > "}));
        QCOMPARE(describe(command, before),
                 "drop " + before.state().lore->of(itemKindNamed(before.pack(), "poison")).look + " potion");
    }

    void anEditChangesOnlyWhatItNames() {
        const Game game = den();
        const Game edited = withFact(game, hero, "gold", "1234");
        GameState expected = game.state();
        expected.hero.gold = 1234;
        QVERIFY(edited.state() == expected);
    }

    void editsTakeEffectInPlay() {
        Game game = withFact(den(), hero, "conditions", "blind 3");
        QVERIFY(HeroView(game).monsters().empty());
        game = withFact(game, keyOf(game, "long sword"), "plus", "100");
        game = withFact(game, keyOf(game, "troll"), "hit points", "1");
        game.apply({CommandKind::Step, Direction::East});
        QCOMPARE(factOf(game, "troll", "kind"), "gone");

        const auto [moreMonsters, monster] =
            withMonster(game, game.pack().monsters.row(0).id, game.state().hero.at);
        QVERIFY(adjacent(moreMonsters.state().level->monsters.back().at, game.state().hero.at));
        QCOMPARE(moreMonsters.state().level->monsters.back().id.value, monster.id);
        const auto [moreItems, item] =
            withItem(game, {.kind = itemKindNamed(game.pack(), "dagger")}, std::nullopt);
        QCOMPARE(factOf(moreItems, "dagger", "where"), "pack, c");
        QCOMPARE(keyOf(moreItems, "dagger"), item);
    }

    void aBadEditIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QString>("fact");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("dead") << "troll" << "hit points" << "0" << "at least 1";
        QTest::newRow("wall") << "troll" << "place" << "0,0" << "where none can";
        QTest::newRow("off the map") << "Rodney" << "place" << "400,400" << "where none can";
        QTest::newRow("crowded") << "troll" << "place" << "1,1" << "share a cell";
        QTest::newRow("words") << "Rodney" << "gold" << "lots" << "lots";
        QTest::newRow("stat") << "Rodney" << "strength" << "99" << "from 3 to 31";
        QTest::newRow("none") << "potion of poison" << "count" << "0" << "count";
        QTest::newRow("fixed") << "troll" << "id" << "7" << "cannot be changed";
        QTest::newRow("slot") << "potion of poison" << "slot" << "body" << "slot";
    }

    void aBadEditIsRefusedWithItsCause() {
        QFETCH(QString, subject);
        QFETCH(QString, fact);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Game game = den();
        const QString refusal = refusalOf([&] {
            withFact(game, keyOf(game, subject.toStdString()), fact.toStdString(), text.toStdString());
        });
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void everyEditableFactReadsBackAsItself() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Random random{seed};
            const Game game =
                wandered(std::make_shared<Pack>(withSturdyHero(*builtInPack("rogue-3.6"), random)), seed);
            int tried = 0;
            for (const Subject& subject : dossierOf(game, Knowledge::Everything).subjects) {
                const bool changeable =
                    WordSet<Topic>{Topic::Hero, Topic::Monster, Topic::Item}.has(subject.key.topic);
                for (const Fact& fact : subject.facts) {
                    if (!fact.editable || !changeable)
                        continue;
                    const Dossier after =
                        dossierOf(withFact(game, subject.key, fact.name, fact.text), Knowledge::Everything);
                    QVERIFY2(*after.find(subject.key) == subject, (subject.name + ", " + fact.name).c_str());
                    ++tried;
                }
            }
            QVERIFY(tried > 100);
        }
    }

    void theSamePackChangesNothing() {
        for (const char* const name : builtInPackNames) {
            const Game game = wandered(builtInPack(name), 5);
            const Repacked same = repack(game, std::make_shared<Pack>(game.pack()));
            QCOMPARE(digestOf(same.game.state()), digestOf(game.state()));
            QVERIFY(same.notes.empty());
        }
    }

    void aMonsterFollowsItsChangedRow() {
        Game game = den();
        game = withFact(game, keyOf(game, "troll"), "hit points", "20");
        const Repacked weaker = repack(game, with(game, TableId::Monsters, "troll", "level", "3"));
        QCOMPARE(factOf(weaker.game, "troll", "level"), "3");
        QCOMPARE(factOf(weaker.game, "troll", "max hit points"), "20");
        QCOMPARE(factOf(weaker.game, "troll", "hit points"), "10");
        QCOMPARE(weaker.notes.size(), 1U);

        Game harmless = repack(game, with(game, TableId::Monsters, "troll", "attacks", "")).game;
        for (int blows = 0; blows < 3; ++blows) {
            harmless.apply({CommandKind::Step, Direction::East});
            game.apply({CommandKind::Step, Direction::East});
        }
        QCOMPARE(harmless.state().hero.hp, 500);
        QVERIFY(game.state().hero.hp < 500);
        QCOMPARE(factOf(repack(den(), with(game, TableId::Monsters, "troll", "name", "ogre")).game, "ogre",
                        "hit points"),
                 "40");
    }

    void whatLostItsRowIsGone() {
        const Game game = den();
        const Repacked noTroll = repack(game, lacking(game, TableId::Monsters, "troll"));
        QCOMPARE(factOf(noTroll.game, "troll", "kind"), "gone");
        QCOMPARE(factOf(noTroll.game, "mace", "kind"), "gone");
        QCOMPARE(factOf(noTroll.game, "bat", "kind"), "bat");
        QCOMPARE(noTroll.notes, std::vector<std::string>{
                                    "The new pack has no troll, so each is gone, with what it carried."});
        QCOMPARE(
            factOf(repack(game, lacking(game, TableId::Items, "poison")).game, "potion of poison", "kind"),
            "gone");
        QCOMPARE(factOf(repack(game, lacking(game, TableId::Traps, "bear trap")).game, "bear trap", "kind"),
                 "gone");

        const Game blind = withFact(game, hero, "conditions", "blind 9");
        const Game cured = repack(blind, lacking(game, TableId::Conditions, "blind")).game;
        QCOMPARE(HeroView(cured).monsters().size(), 1U);
        const Game unarmed =
            repack(game, lacking(game, TableId::Slots, factOf(game, "long sword", "slot").toStdString()))
                .game;
        QCOMPARE(factOf(unarmed, "long sword", "slot"), "");
    }

    void looksStayAndANewKindGetsAFreeOne() {
        const Game game = den();
        auto pack = std::make_shared<Pack>(game.pack());
        ItemKind fresh = pack->items[itemKindNamed(*pack, "poison")];
        fresh.id = {};
        fresh.name = "tea";
        const ItemKindId tea = pack->items.add(fresh).id;
        const Game after = repack(game, pack).game;
        QVERIFY(!after.state().lore->of(tea).look.empty());
        for (const ItemLore& lore : game.state().lore->items) {
            QCOMPARE(after.state().lore->of(lore.kind), lore);
            QVERIFY(pack->items[lore.kind].itemClass != fresh.itemClass ||
                    lore.look != after.state().lore->of(tea).look);
        }
    }

    void aLevelKeepsItsShapeWhenItsRowChangesOrGoes() {
        const Game game = den("level goal = kill all\n");
        const std::string level = game.pack().levels.row(0).name;
        const Game orphan = repack(game, lacking(game, TableId::Levels, level)).game;
        QCOMPARE(trueMapRows(orphan), trueMapRows(game));
        QCOMPARE(orphan.state().level->goal, Goal::None);
        const Game retasked = repack(game, with(game, TableId::Levels, level, "goal", "survive")).game;
        QCOMPARE(retasked.state().level->goal, Goal::Survive);
        QCOMPARE(trueMapRows(repack(game, with(game, TableId::Levels, level, "things", "")).game),
                 trueMapRows(game));
    }

    void terrainThatWentBecomesFloorAndSolidTerrainBuries() {
        const Game game = den();
        const Terrain& stairs = game.pack().terrain[game.pack().rules.stairsTerrain];
        const Game bare = repack(game, lacking(game, TableId::Terrain, stairs.name)).game;
        QCOMPARE(trueMapRows(bare)[1], "|@T.!^|   |.B.|");

        const Game standing = withFact(game, keyOf(game, "bat"), "place", "13,1");
        const auto solid = with(game, TableId::Terrain, stairs.name, "walkable", "no");
        QCOMPARE(factOf(repack(standing, solid).game, "bat", "kind"), "gone");
        QCOMPARE(factOf(repack(withFact(game, hero, "place", "13,1"), solid).game, "Rodney", "place"),
                 "11,1");
    }

    void rowsPairByNameWhenTheirIdsDiffer() {
        const Game game = den();
        auto pack = std::make_shared<Pack>(game.pack());
        pack->monsters = {};
        for (Monster monster : game.pack().monsters) {
            monster.id.value = 500 - monster.id.value;
            pack->monsters.add(monster);
        }
        const Game after = repack(game, pack).game;
        QCOMPARE(trueMapRows(after), trueMapRows(game));
        QVERIFY(after.state().level->monsters.front().kind.value > 400);
    }

    void anyGameGoesOnUnderAnyPack() {
        int played = 0;
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            Random random{seed};
            const auto anyPack = [&] {
                Pack pack =
                    withSturdyHero(*builtInPack(Roller(random).pick(builtInPackNames, "pack")), random);
                if (random.below(2) == 0)
                    pack = withRandomDungeon(withRandomWords(std::move(pack), random), random);
                return std::make_shared<const Pack>(std::move(pack));
            };
            const auto first = anyPack();
            const auto second = anyPack();
            if (hasErrors(checkPack(*first)) || hasErrors(checkPack(*second)))
                continue;
            const QString fault = refusalOf([&] {
                Coverage coverage;
                Monkey(repack(wandered(first, seed), second).game, coverage).play(150);
                played += coverage.turns > 0 ? 1 : 0;
            });
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
        }
        QVERIFY(played > 60);
    }

    void aLevelBecomesAScenarioThatStartsTheSame() {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Game game = wandered(builtInPack(builtInPackNames[seed % builtInPackNames.size()]), seed);
            if (game.state().status != Status::Playing)
                continue;
            auto pack = std::make_shared<Pack>(game.pack());
            const LevelPlanId level = addLevel(*pack, scenarioOf(game));
            const std::vector<Problem> problems = checkPack(*pack);
            QCOMPARE(hasErrors(problems) ? toText(*pack, problems.front()) : "", "");
            const Game again(pack, {.seed = 1, .level = level});
            QCOMPARE(trueMapRows(again), trueMapRows(game));
            const HeroSheet before = HeroView(game).sheet();
            const HeroSheet after = HeroView(again).sheet();
            QCOMPARE(std::tie(after.maxHp, after.level, after.gold, after.armor, after.load),
                     std::tie(before.maxHp, before.level, before.gold, before.armor, before.load));
            QCOMPARE(HeroView(again).scenario(), level);
        }
    }

    void aScenarioOfAnEditedGameCanBeStored() {
        Game game = withFact(den(), hero, "level", "2000");
        game = withFact(game, keyOf(game, "long sword"), "plus", "2000000");
        Pack pack = game.pack();
        const LevelPlanId level = addLevel(pack, scenarioOf(game));
        const Pack stored = packFromImage(packImage(pack), "It");
        QCOMPARE(stored.levels[level].heroLevel, 1000);
        QCOMPARE(stored.levels[level].kit.at(0).plus, largestPlus);
    }
};

QTEST_APPLESS_MAIN(InspectTest)
#include "inspect_test.moc"
