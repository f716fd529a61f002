// What the auto-player does about meals, pets, shops, weight, wards and boulders, each on a small level of
// Hack.
#include "engine/play/trade/shops.h"
#include "engine/world/burden.h"
#include "tests/bot/watched_game.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::uint64_t seeds = 8;

/// A hero who is alone, and kills at a blow.
constexpr const char* slayer = "hero pet =\nhero hit_points = 60\n"
                               "kit long sword +40 known equipped; pair of gloves known equipped\n";

Stage hackStage(const std::string& setUp) {
    return buildStage("hack", fmt::format("level wanderers = no\n[rules] spoil_chance = 0\n{}", setUp));
}

/// A room in which each `M` is a harmless monster of a kind, and is sure to leave its corpse.
Stage larder(const std::string& kind, const std::string& room = "@M...>") {
    return hackStage(fmt::format("{2}[monster: {0}] drop_chance = 100%\n"
                                 "[monster: {0}] corpse_chance = 100%\n"
                                 "[monster: {0}] attacks = bite 1d1\n"
                                 "[monster: {0}] hit_points = 1\n"
                                 "[monster: {0}] experience = 0\n"
                                 "room {1}\nwhere M monster {0} awake\n",
                                 kind, room, slayer));
}

/// The same on generated levels that have a shop, with nobody on them but the hero and the keeper.
template <typename Check>
void forEachShop(const Check& check) {
    const Stage stage = buildStage("hack", std::string(slayer) + "[rules] wanderer_chance = 0\ndepth 2\n");
    for (std::uint64_t seed = 1, left = seeds; left > 0 && !QTest::currentTestFailed(); ++seed) {
        WatchedGame play(stage, seed);
        if (!play.level().shop)
            continue;
        --left;
        play.arrange([](GameState& state) {
            Level& level = state.level.edit();
            std::erase_if(level.monsters, [&](const Creature& each) { return each.id != level.shop.keeper; });
            level.traps.clear();
            std::erase_if(level.items, [&](const Item& each) { return !isInShop(level, each.at); });
            level.map.edit().terrain[level.shop.door] = state.level->map->terrain[level.shop.post];
            state.hero.at = level.shop.door;
            state.hero.food = 5000;
        });
        check(play);
    }
}

/// Makes it a general store with just one thing for sale, on the first shelf, and has the hero enter.
ItemId stock(WatchedGame& play, std::string_view kind, int gold) {
    const Shop shop = play.level().shop;
    ItemId id;
    play.arrange([&](GameState& state) {
        Level& level = state.level.edit();
        Region& room = level.map.edit().regions[shop.room.value - 1];
        room.wares = {};
        room.entered = true;
        id = newId<ItemId>(state);
        state.hero.gold = gold;
        level.items = {{.id = id,
                        .kind = itemKindNamed(play.game.pack(), kind),
                        .at = shop.post + (shop.post - shop.door)}};
    });
    for (int turn = 0; turn < 3; ++turn)
        play.perform({CommandKind::Rest});
    return id;
}

/// The same, and then it walks in and picks that up.
ItemId takeGoods(WatchedGame& play, std::string_view kind, int gold) {
    const Shop shop = play.level().shop;
    const ItemId id = stock(play, kind, gold);
    while (play.hero().at != play.level().items.front().at) {
        const bool barred = play.level().monsterAt(play.hero().at + (shop.post - shop.door)) != nullptr;
        play.perform(barred ? Command{CommandKind::Rest}
                            : Command{CommandKind::StepOver, directionOf(shop.post - shop.door)});
    }
    play.perform({.kind = CommandKind::PickUp, .item = id});
    return id;
}

bool struckAFriend(const WatchedGame& play) {
    return std::ranges::any_of(play.events, [](const Event& event) {
        const bool blow = event.kind == EventKind::Hit || event.kind == EventKind::Missed;
        return event.kind == EventKind::Angered || (blow && event.actor.hero && event.target.tame);
    });
}

std::ptrdiff_t blowsAtHero(const WatchedGame& play) {
    return std::ranges::count_if(play.events, [](const Event& event) {
        return event.target.hero && (event.kind == EventKind::Hit || event.kind == EventKind::Missed);
    });
}

void setFood(WatchedGame& play, int food) {
    play.arrange([&](GameState& state) { state.hero.food = food; });
    play.player.decide(play.view());
}

} // namespace

class HackTacticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eatsOnlyTheCorpsesThatDoGood_data() {
        QTest::addColumn<int>("meals");
        for (const char* kind : {"hobgoblin", "centaur", "wraith"})
            QTest::newRow(kind) << 1;
        for (const char* kind : {"cockatrice", "kobold", "large dog", "leprechaun"})
            QTest::newRow(kind) << 0;
    }
    void eatsOnlyTheCorpsesThatDoGood() {
        QFETCH(int, meals);
        forEachSeed(larder(QTest::currentDataTag()), [&](WatchedGame& play) {
            setFood(play, 140);
            QVERIFY(play.reachesDepth(100, 2));
            QCOMPARE(play.count(EventKind::Killed), 1);
            QCOMPARE(play.count(Intent::Feast), meals);
        });
    }

    void leavesACorpseThatMayHaveGoneBad() {
        for (const int age : {30, 55}) {
            forEachSeed(larder("hobgoblin"), [&](WatchedGame& play) {
                setFood(play, 140);
                QVERIFY(play.playUntil(20, [&] { return play.count(EventKind::Killed) > 0; }));
                for (int turn = 0; turn < age; ++turn)
                    play.perform({CommandKind::Rest});
                QVERIFY(play.reachesDepth(100, 2));
                QCOMPARE(play.count(Intent::Feast), age < 50 ? 1 : 0);
            });
        }
    }

    void leavesACorpseThatItDidNotSeeDie() {
        forEachSeed(larder("hobgoblin"), [](WatchedGame& play) {
            QVERIFY(play.playUntil(20, [&] { return play.count(EventKind::Killed) > 0; }));
            setFood(play, 140);
            QVERIFY(play.reachesDepth(100, 2));
            QCOMPARE(play.count(Intent::Feast), 0);
        });
    }

    void stopsEatingBeforeItWouldChoke() {
        forEachSeed(larder("centaur", "@MMMM>"), [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(200, 2));
            QCOMPARE(play.count(EventKind::Killed), 4);
            QVERIFY(play.count(Intent::Feast) >= 1 && play.count(Intent::Feast) <= 2);
        });
        forEachSeed(larder("wraith"), [](WatchedGame& play) {
            setFood(play, 1600);
            QVERIFY(play.reachesDepth(200, 2));
            QCOMPARE(play.count(Intent::Feast), 0);
        });
    }

    void eatsFromItsPackOnlyWhenHungry() {
        forEachSeed(hackStage("room @..\nkit food ration x2\n"), [](WatchedGame& play) {
            QVERIFY(play.playUntil(900, [&] { return play.count(EventKind::GotHungry) > 0; }));
            QCOMPARE(play.count(Intent::Eat), 0);
            play.play(100);
            QCOMPARE(play.count(Intent::Eat), 1);
        });
    }

    void drinksACureForWhatWouldKillIt() {
        const Stage stage = hackStage("room @....>\nkit extra healing known\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.arrange([&](GameState& state) {
                const Table<Condition>& conditions = play.game.pack().conditions;
                state.hero.conditions.push_back(
                    {std::ranges::find(conditions, "sick", &Condition::name)->id, 4});
            });
            QVERIFY(play.reachesDepth(50, 2));
            QCOMPARE(play.decisions.front().intent, Intent::Cure);
        });
    }

    void getsPastItsDogWithoutABlow() {
        const Stage stage = hackStage("map\n"
                                      "                 ----\n"
                                      "                 |..|\n"
                                      "     @d##########+..|\n"
                                      "                 |.>|\n"
                                      "                 ----\nwhere d monster little dog awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.arrange([](GameState& state) {
                Creature& dog = state.level.edit().monsters.front();
                dog.stance = Stance::Tame;
                dog.food = 1000;
            });
            QVERIFY(play.reachesDepth(600, 2));
            QVERIFY(!struckAFriend(play));
            QCOMPARE(play.decisions.front().intent, Intent::Wait);
        });
    }

    void keepsOutOfAShopWithAnEmptyPurse() {
        forEachShop([](WatchedGame& play) {
            QVERIFY(play.reachesDepth(5000, 3));
            QVERIFY(!struckAFriend(play));
            QCOMPARE(play.count(EventKind::Priced), 0);
        });
    }

    void buysWhatItNeedsAndNothingElse() {
        for (const std::string_view kind : {"plate mail", "dagger"}) {
            forEachShop([&](WatchedGame& play) {
                stock(play, kind, 2000);
                QVERIFY(play.reachesDepth(5000, 3));
                QCOMPARE(play.count(EventKind::Paid), kind == "dagger" ? 0 : 1);
                QCOMPARE(play.carried(kind) != nullptr, kind != "dagger");
                QCOMPARE(play.count(EventKind::Robbed), 0);
            });
        }
    }

    void sellsTrinketsForFood() {
        forEachShop([](WatchedGame& play) {
            play.arrange([&](GameState& state) {
                state.hero.food = 900;
                state.hero.items.push_back({.id = newId<ItemId>(state),
                                            .kind = itemKindNamed(play.game.pack(), "piece of red glass"),
                                            .count = 10,
                                            .letter = 9});
            });
            stock(play, "food ration", 0);
            QVERIFY(play.playUntil(30, [&] { return play.count(EventKind::Paid) > 0; }));
            QCOMPARE(play.count(Intent::Sell), 1);
            QVERIFY(play.carried("food ration") != nullptr);
        });
    }

    void putsBackWhatIsUnpaid() {
        forEachShop([](WatchedGame& play) {
            const ItemId goods = takeGoods(play, "plate mail", 0);
            QVERIFY(debtOf(play.game.state()) > 0);
            QVERIFY(play.reachesDepth(5000, 3));
            QVERIFY(findItem(play.hero().items, goods) == nullptr);
            QVERIFY(!struckAFriend(play));
            QCOMPARE(play.count(EventKind::Robbed), 0);
        });
    }

    void paysForWhatHasBeenUsedUp() {
        forEachShop([](WatchedGame& play) {
            play.perform({.kind = CommandKind::Use, .item = takeGoods(play, "fruit juice", 900)});
            QVERIFY(play.reachesDepth(5000, 3));
            QCOMPARE(play.decisions.front().command.kind, CommandKind::Pay);
            QCOMPARE(play.count(EventKind::Robbed), 0);
        });
    }

    void shedsWhatIsWorthLeastForItsWeight() {
        const Stage stage = hackStage("room @....>\n"
                                      "kit long sword known equipped; ice box; iron ball; food ration x2\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.arrange([](GameState& state) { state.hero.stats.front().value = 8; });
            QVERIFY(spareCapacity(play.game.pack(), play.hero()) < 0);
            QVERIFY(play.reachesDepth(50, 2));
            QVERIFY(play.carried("ice box") == nullptr);
            QVERIFY(play.carried("long sword") != nullptr && play.carried("food ration") != nullptr);
            QCOMPARE(play.count(EventKind::Overloaded) + play.count(EventKind::Tumbled), 0);
        });
    }

    void leavesWhatIsNotWorthItsWeight() {
        const Stage stage =
            hackStage(std::string(slayer) + "room @abc>\nwhere a item ice box\nwhere b item food ration\n"
                                            "where c item dagger\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(50, 2));
            QVERIFY(play.carried("food ration") != nullptr);
            QVERIFY(play.carried("ice box") == nullptr);
        });
    }

    void meetsACockatriceFromTheWardWord() {
        const Stage stage =
            hackStage("kit long sword +3 known equipped\n"
                      "room\n    .......\n    .@...c.\n    ......>\nwhere c monster cockatrice awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(600, 2));
            QVERIFY(play.count(Intent::Ward) > 0);
            QCOMPARE(blowsAtHero(play), 0);
        });
    }

    void stepsOutOfADragonsLine() {
        const Stage stage =
            hackStage("room\n    .........\n    .@.....D.\n    .........\nwhere D monster dragon awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            play.play(3);
            QVERIFY(play.count(Intent::Evade) > 0);
            QCOMPARE(play.count(EventKind::BoltFired), 0);
        });
    }

    void putsItsSwordAwayToHitAnAcidBlob() {
        const Stage stage = hackStage("hero hit_points = 200\nkit long sword known equipped\n"
                                      "room @.a.>\nwhere a monster acid blob awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(400, 2));
            QCOMPARE(play.count(EventKind::Killed), 1);
            QCOMPARE(play.count(EventKind::Unequipped), 1);
            QCOMPARE(play.carried("long sword")->plus, 0);
        });
    }

    void neverStrikesBlindlyIntoAPool() {
        const Stage stage =
            hackStage("hero hit_points = 500\n[monster: giant eel] traits = aquatic, invisible\n"
                      "[monster: giant eel] attacks = bite 1d1\n"
                      "room\n    }e}}}}\n    @....>\n    }}}}}}\nwhere e monster giant eel awake; on }\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(400, 2));
            QVERIFY(blowsAtHero(play) > 0);
        });
    }

    void walksRoundAFloatingEye() {
        const Stage stage = hackStage("room\n    .....\n    @.E.>\n    .....\n"
                                      "where E monster floating eye awake\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(50, 2));
            QCOMPARE(play.count(EventKind::Hit) + play.count(EventKind::Missed), 0);
        });
    }

    void sparesAUnicornThatIsInItsWay() {
        const Stage stage = hackStage(fmt::format("{}room @u>\nwhere u monster unicorn awake\n", slayer));
        forEachSeed(stage, [](WatchedGame& play) {
            play.play(30);
            QVERIFY(play.count(Intent::Wait) > 0);
            QCOMPARE(play.count(EventKind::Killed), 0);
        });
    }

    void pushesABoulderOutOfTheWay() {
        const Stage stage = hackStage("map\n"
                                      "    -----    ------\n"
                                      "    |.@.+#b##+....|\n"
                                      "    -----    |...>|\n"
                                      "             ------\nwhere b item boulder\n");
        forEachSeed(stage, [](WatchedGame& play) {
            QVERIFY(play.reachesDepth(300, 2));
            QVERIFY(play.count(EventKind::Pushed) > 0);
        });
    }

    void digsDownWhereThereAreNoStairs() {
        forEachSeed(hackStage("room @..\nkit pick-axe known equipped\n"), [](WatchedGame& play) {
            QVERIFY(play.playUntil(800, [&] { return play.level().depth > 1; }));
            QVERIFY(play.count(Intent::Dig) > 0);
        });
    }
};

QTEST_APPLESS_MAIN(HackTacticsTest)
#include "hack_tactics_test.moc"
