#include "engine/input/lookup/places.h"
#include "engine/input/orders/interaction.h"
#include "engine/input/orders/trading.h"
#include "engine/world/ways.h"
#include "tests/input/exploring_test.h"

#include <fmt/format.h>

using namespace yendor;
using namespace yendor::test;

namespace {

/// A generated level with no monsters, now or later.
Game emptied(const std::string& pack, int seed) {
    Game game(changedPack(pack, "[rules]\nwanderer_chance = 0\n"),
              {.seed = static_cast<std::uint64_t>(seed), .depth = 1 + 2 * seed % 19});
    alter(game, [](GameState& state) {
        Level& level = state.level.edit();
        level.monsters.clear();
        level.shop = {};
        state.hero.hp = state.hero.maxHp = 5000;
    });
    return game;
}

/// Fills the hero's stomach and its light.
void feed(Game& game) {
    alter(game, [&](GameState& state) {
        state.hero.food = game.pack().rules.hungryBelow + 1000;
        for (Item& item : state.hero.items)
            item.charges = std::max(item.charges, game.pack().items[item.kind].fuel);
    });
}

/// The cells that a walk reaches with no secret, trap, boulder, current or harmful ground on the way.
std::vector<Point> withinReach(const Game& game) {
    const Pack& pack = game.pack();
    const Level& level = *game.state().level;
    Map map = *level.map;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& terrain = terrainAt(pack, map, cell);
        if (terrain.hides || terrain.current != Direction::None || !terrain.effects.empty() ||
            level.trapAt(cell) != nullptr || itemWith(pack, level, cell, TraitWord::Bulky) != nullptr)
            map.terrain[cell] = pack.rules.rockTerrain;
    });
    return cellsJoinedTo(pack, map, game.state().hero.at);
}

/// Traps, secret doors and sleeping monsters, all where the hero has not looked.
void hideThings(const Pack& pack, GameState& state, const Level& original, Random& random) {
    Level& level = state.level.edit();
    const auto secret =
        std::ranges::find_if(pack.terrain, [](const Terrain& each) { return static_cast<bool>(each.hides); });
    level.map->terrain.bounds().forEach([&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        if (terrain.id == secret->looksLike && random.below(4) == 0)
            level.map.edit().terrain[cell] = secret->id;
        if (terrain.holdsItems && level.trapAt(cell) == nullptr && random.below(150) == 0)
            level.traps.push_back({pack.traps.row(0).id, cell});
    });
    for (const Creature& monster : original.monsters) {
        if (stepsBetween(monster.at, state.hero.at) > 30 && monster.stance == Stance::Hostile &&
            !monster.pose)
            level.monsters.push_back(monster);
    }
}

/// Fights the nearest enemy that is awake or in the way, or takes the stairs if exploring is done.
void meetTheStop(Player& player) {
    const QString said = QString::fromStdString(player.messages);
    const auto play = [&](const Order& order) {
        player.perform(order);
        player.finish();
        player.type("{Esc}");
    };
    if (said.contains("left to explore") && !said.contains("again")) {
        play({Action::TravelDown});
        play({Action::TravelDown});
    } else if (said.contains("confused") || said.contains("blind")) {
        play({Action::RestUntilHealed});
    }
    const auto distance = [&](const Thing& each) { return distance2(each.at, player.view().position()); };
    for (int left = 30; left > 0; --left) {
        std::vector<Thing> foes = player.view().monsters();
        std::erase_if(foes, [&](const Thing& each) {
            return each.stance != Stance::Hostile || !(each.awake || said.contains("blocked")) ||
                   stepsBetween(each.at, player.view().position()) > 4;
        });
        if (!foes.empty())
            play({.action = Action::Travel, .at = std::ranges::min(foes, {}, distance).at});
    }
}

} // namespace

void ExploringTest::addPacks() {
    QTest::addColumn<QString>("pack");
    for (const char* const name : gamePackNames)
        QTest::newRow(name) << name;
}

void ExploringTest::itTakesNothingFromAShop() {
    int shops = 0;
    for (std::uint64_t seed = 1; shops < 5; ++seed) {
        Player player(
            Game(changedPack("hack", "[rules]\nwanderer_chance = 0\n"), {.seed = seed, .depth = 3}));
        const Shop shop = player.game.state().level->shop;
        alter(player.game, [&](GameState& state) {
            std::erase_if(state.level.edit().monsters,
                          [&](const Creature& each) { return each.id != shop.keeper; });
            state.level.edit().traps.clear();
        });
        for (int left = shop ? 40 : 0; left > 0; --left) {
            feed(player.game);
            player.perform(Action::Explore);
            player.finish();
            QVERIFY(player.game.state().bill.empty());
        }
        shops += Senses(player.view()).shop().width() > 0 ? 1 : 0;
    }
}

void ExploringTest::itKnocksAtNoDoorInTown() {
    Player player(Game(builtInPack("imoria"), {.seed = 1}));
    alter(player.game, [](GameState& state) { state.level.edit().monsters.clear(); });
    int shops = 0;
    player.view().bounds().forEach([&](Point door) {
        const Building* const building = buildingBehind(player.game.pack(), player.view().cell(door).terrain);
        if (building == nullptr)
            return;
        Player visitor = player;
        visitor.perform({.action = Action::Travel, .at = door});
        visitor.finish();
        QCOMPARE(visitor.view().position() == door, building->service != Service::House);
        shops += interactionHere(visitor.view()).action == Action::Buy ? 1 : 0;
    });
    QVERIFY(shops > 0);
}

void ExploringTest::exploringEndsWithAllSeenAndNoTrapTrodden() {
    QFETCH(QString, pack);
    for (int seed = 1; seed <= 12; ++seed) {
        Player player(emptied(pack.toStdString(), seed));
        alter(player.game, revealTraps);
        const std::string which = fmt::format("seed {}", seed);
        bool done = false;
        for (int presses = 0; !done; ++presses) {
            QVERIFY2(presses < 400, (which + ": " + player.messages).c_str());
            feed(player.game);
            player.messages.clear();
            do {
                const Point before = player.view().position();
                exploreAStep(player);
                const Point now = player.view().position();
                const bool adrift = Senses(player.view()).ground().current != Direction::None;
                QVERIFY2(now == before || adrift || player.game.state().level->trapAt(now) == nullptr,
                         which.c_str());
            } while (player.controller.busy(player.view()));
            const QString said = QString::fromStdString(player.messages);
            done = said.contains("left to explore") && !said.contains("Explore again");
        }
        for (const Point cell : withinReach(player.game))
            QVERIFY2(player.controller.bearings().note(cell).charted,
                     fmt::format("{}: {},{}: {}", which, cell.x, cell.y, player.messages).c_str());
    }
}

void ExploringTest::exploringAloneFindsTheWayDown() {
    QFETCH(QString, pack);
    for (int seed = 21; seed <= 32; ++seed) {

        Player player(emptied(pack.toStdString(), seed));
        alter(player.game, [](GameState& state) {
            state.level.edit().traps.clear();
            state.level.edit().items.clear();
        });
        const int depth = player.view().depth();
        for (int presses = 0; player.view().depth() == depth && player.prompt().kind == PromptKind::None;
             ++presses) {
            QVERIFY2(presses < 200, fmt::format("seed {}: {}", seed, player.messages).c_str());
            feed(player.game);
            player.messages.clear();
            for (const Action action : {Action::Explore, Action::TravelDown, Action::TravelDown}) {
                player.perform(action);
                player.finish();
            }
        }
    }
}

void ExploringTest::whatIsHiddenChangesNoCommand() {
    QFETCH(QString, pack);
    std::size_t compared = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        Player player(emptied(pack.toStdString(), seed));
        Player twin = player;
        const Game peopled(player.game.sharedPack(),
                           {.seed = player.game.state().seed, .depth = player.view().depth()});
        Random random = Random::stream(player.game.state().seed, "twin");
        alter(twin.game,
              [&](GameState& state) { hideThings(peopled.pack(), state, *peopled.state().level, random); });
        const auto looksAlike = [&] {
            return player.view().mapRows() == twin.view().mapRows() && player.view().hp() == twin.view().hp();
        };
        for (int left = 200; left > 0 && looksAlike() && player.messages == twin.messages; --left) {
            exploreAStep(player);
            exploreAStep(twin);
            QVERIFY(player.commands == twin.commands);
        }
        compared += player.commands.size();
    }
    QVERIFY2(compared > 200, qPrintable(QString::number(compared)));
}

void ExploringTest::exploringEndsThoughTheMapFades() {
    Player player(emptied("crown", 3));
    player.game =
        Game(changedPack("crown", "[rules]\nwanderer_chance = 0\nfade_turns = 80\n"), player.game.state());
    for (int presses = 0; player.messages.find("what has faded") == std::string::npos; ++presses) {
        QVERIFY(presses < 100);
        player.perform(Action::Explore);
        player.finish();
    }
    const int turn = player.view().turn();
    player.perform(Action::Explore);
    QVERIFY(player.view().turn() > turn);
}

void ExploringTest::amongMonstersEveryStopIsExplained() {
    QFETCH(QString, pack);
    int descents = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Player player(Game(builtInPack(pack.toStdString()), {.seed = seed, .heroLevel = 12}));
        player.narrating = false;
        for (int left = 150; left > 0 && player.view().status() == Status::Playing; --left) {
            feed(player.game);
            const int depth = player.view().depth();
            player.messages.clear();
            player.perform(Action::Explore);
            player.finish();
            QVERIFY(!player.messages.empty() || player.prompt().kind != PromptKind::None ||
                    player.view().status() != Status::Playing);
            meetTheStop(player);
            descents += player.view().depth() > depth ? 1 : 0;
        }
    }
    QVERIFY2(descents >= 6, qPrintable(QString::number(descents)));
}
