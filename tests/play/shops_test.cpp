// Shops and strongrooms, played on generated levels of Hack.
#include "engine/play/hero_view.h"
#include "engine/play/trade/shops.h"
#include "engine/world/stats.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int purse = 9000;

/// A game in which the hero is alone on a level with a keeper, or with nobody.
class Visit {
public:
    /// On the first level from a seed on that passes a test, with the hero where `start(level)` says.
    template <typename Start>
    Visit(std::uint64_t seed, const Start& start) : game(pack(), NewGame{}) {
        for (seed *= 1000; !start(*game.state().level) || game.state().level->depth == 1; ++seed)
            game = Game(pack(), NewGame{.seed = seed, .depth = 2});
        change([&](GameState& state) {
            Level& level = state.level.edit();
            std::erase_if(level.monsters, [&](const Creature& each) { return each.id != level.shop.keeper; });
            std::erase_if(level.traps, [](const Trap& each) { return !each.once; });
            state.hero.at = start(level).value_or(Point{});
            state.hero.gold = purse;
            state.hero.hp = state.hero.maxHp = 5000;
        });
    }

    template <typename Change>
    void change(const Change& edit) {
        GameState state = game.state();
        edit(state);
        refresh(game.pack(), state.hero);
        game = Game(game.sharedPack(), std::move(state));
    }

    ItemId give(std::string_view name) {
        ItemId id;
        change([&](GameState& state) {
            id = newId<ItemId>(state);
            const int letter = static_cast<int>(state.hero.items.size()) + 20;
            state.hero.items.push_back(
                {.id = id, .kind = itemKindNamed(game.pack(), name), .charges = 5, .letter = letter});
        });
        return id;
    }

    Outcome play(const Command& command) {
        Outcome outcome = game.apply(command);
        if (const std::string broken = brokenInvariant(game.pack(), game.state()); !broken.empty())
            fail("{}", broken);
        for (const Event& event : outcome.events)
            happened.add(event.kind);
        return outcome;
    }

    void rest(int turns) {
        while (turns-- > 0)
            play({CommandKind::Rest});
    }

    /// One step, without picking up or attacking; or a rest, if none leads that way.
    void follow(Point target) {
        Distances distances;
        distances.aimAt(game.pack(), *level().map, target, {});
        const int here = distances.from(hero().at);
        const auto* const way = std::ranges::find_if(allDirections, [&](Direction each) {
            const Point cell = hero().at + stepOf(each);
            return distances.known(cell) < here && level().monsterAt(cell) == nullptr &&
                   canStep(game.pack(), *level().map, hero().at, cell);
        });
        play(way != allDirections.end() ? Command{CommandKind::StepOver, *way} : Command{CommandKind::Rest});
    }

    /// False if something stays in the way.
    bool walkTo(Point target) {
        for (int tries = 0; tries < 30 && hero().at != target; ++tries)
            follow(target);
        return hero().at == target;
    }

    /// Walks into the shop and picks up one of its goods, which is given this kind first.
    ItemId takeGoods(std::string_view name) {
        walkTo(level().shop.post);
        change([&](GameState& state) {
            std::vector<Item>& items = state.level.edit().items;
            std::erase_if(items, [&](const Item& each) { return each.at == shelf(); });
            items.push_back(
                {.id = newId<ItemId>(state), .kind = itemKindNamed(game.pack(), name), .at = shelf()});
        });
        const ItemId id = level().items.back().id;
        walkTo(shelf());
        play({CommandKind::PickUp});
        return id;
    }

    Point shelf() const { return level().shop.post + (level().shop.post - level().shop.door); }
    const Level& level() const { return *game.state().level; }
    const Creature& hero() const { return game.state().hero; }
    const Creature& keeper() const { return level().monsters.front(); }
    int debt() const { return debtOf(game.state()); }

    Game game;
    WordSet<EventKind> happened;

private:
    static std::shared_ptr<const Pack> pack() {
        static const auto calm =
            changedPack("hack", "[rules]\nwanderer_chance = 0\nsecret_door_chance = 0\nspoil_chance = 0\n");
        return calm;
    }
};

std::optional<Point> doorstep(const Level& level, bool general) {
    const Shop& shop = level.shop;
    if (!shop || general == static_cast<bool>((*level.map)[shop.room].wares))
        return std::nullopt;
    const Point outside = shop.door + (shop.door - shop.post);
    return level.map->regionAt.at(outside) ? std::optional(outside) : std::nullopt;
}

Visit atShop(std::uint64_t seed = 1, bool general = true) {
    return {seed, [&](const Level& level) { return doorstep(level, general); }};
}

Visit inStrongroom(std::uint64_t seed) {
    return {seed, [](const Level& level) -> std::optional<Point> {
                for (const Region& region : level.map->regions) {
                    if (region.sealed && region.kind == RegionKind::Room)
                        return Point{region.bounds.left, region.bounds.top};
                }
                return std::nullopt;
            }};
}

/// Takes goods, and teleports out with them.
Visit afterTheft(std::uint64_t seed, bool general) {
    Visit visit = atShop(seed, general);
    visit.takeGoods("mace");
    while (visit.debt() > 0)
        visit.play({.kind = CommandKind::Use, .item = visit.give("scroll/teleportation")});
    return visit;
}

Visit facingGuard(std::uint64_t seed) {
    Visit visit = inStrongroom(seed);
    for (int turns = 0; turns < 60 && !visit.game.state().question; ++turns)
        visit.rest(1);
    return visit;
}

/// Until the way has closed behind.
void followGuard(Visit& visit) {
    const Point exit = visit.level().escort.exit;
    for (int steps = 0; steps < 300 && !visit.level().escort.breaches.empty(); ++steps) {
        const Point last = visit.level().escort.breaches.back().at;
        const Point step = stepAlong((visit.hero().at == last ? exit : last) - visit.hero().at);
        if (visit.hero().at == last)
            visit.play({CommandKind::StepOver, directionOf(step.x != 0 ? Point{step.x, 0} : step)});
        else
            visit.follow(last);
    }
}

} // namespace

class ShopsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goodsAreBilledAndTheDoorIsBarredUntilTheyArePaidFor() {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Visit visit = atShop(seed);
            const Point outside = visit.hero().at;
            const ItemId mace = visit.takeGoods("mace");
            QVERIFY(visit.happened.has(EventKind::Welcomed));
            const int price = visit.debt();
            QVERIFY(price >= 10 && price <= 750 && price % 10 == 0);
            QCOMPARE(HeroView(visit.game).sheet().debt, price);
            QVERIFY(!visit.walkTo(outside));
            const int takings = visit.keeper().gold;
            QVERIFY(visit.play({CommandKind::Pay}).accepted());
            QCOMPARE(visit.hero().gold, purse - price);
            QCOMPARE(visit.keeper().gold, takings + price);
            QVERIFY(!findItem(visit.hero().items, mace)->unpaid);
            QVERIFY(visit.walkTo(outside));
            QVERIFY(!visit.happened.has(EventKind::Robbed));
        }
    }

    void droppingTakesGoodsOffTheBillButUsingThemDoesNot() {
        Visit visit = atShop();
        visit.play({.kind = CommandKind::Drop, .item = visit.takeGoods("mace")});
        QCOMPARE(visit.debt(), 0);
        QCOMPARE(visit.hero().gold, purse);
        QCOMPARE(visit.play({CommandKind::Pay}).refusal, "You owe nothing here.");

        const ItemId apple = visit.takeGoods("apple");
        const int price = visit.debt();
        visit.play({.kind = CommandKind::Use, .item = apple});
        QVERIFY(findItem(visit.hero().items, apple) == nullptr);
        QVERIFY(price > 0 && visit.debt() == price);
    }

    void whatWasUsedUpIsPaidForFirst() {
        Visit visit = atShop();
        const ItemId mace = visit.takeGoods("mace");
        const int ofMace = visit.debt();
        visit.change([&](GameState& state) {
            const Item apple{.id = newId<ItemId>(state), .kind = itemKindNamed(visit.game.pack(), "apple")};
            state.bill.push_back({apple, 5});
            state.hero.gold = ofMace;
        });
        visit.play({CommandKind::Pay});
        QCOMPARE(visit.hero().gold, ofMace - 5);
        QVERIFY(findItem(visit.hero().items, mace)->unpaid);
        QVERIFY(visit.happened.has(EventKind::CannotPay));
    }

    void theKeeperBuysOnlyItsOwnWaresAtHalfPrice() {
        Visit general = atShop();
        general.walkTo(general.shelf());
        general.play({.kind = CommandKind::Drop, .item = general.give("mace")});
        const int paid = general.hero().gold - purse;
        QVERIFY(paid >= 5 && paid <= 375 && paid % 5 == 0);

        Visit special = atShop(1, false);
        special.walkTo(special.shelf());
        special.play({.kind = CommandKind::Drop, .item = special.give("diamond")});
        QCOMPARE(special.hero().gold, purse);
        QVERIFY(special.happened.has(EventKind::Unwanted));
    }

    void aPickAxeStaysOutside() {
        Visit visit = atShop();
        const Point outside = visit.hero().at;
        const ItemId pick = visit.give("pick-axe");
        visit.rest(3);
        QVERIFY(!visit.walkTo(visit.level().shop.post));
        QVERIFY(visit.happened.has(EventKind::Barred));
        visit.walkTo(outside);
        visit.play({.kind = CommandKind::Drop, .item = pick});
        QVERIFY(visit.walkTo(visit.level().shop.post));
    }

    void leavingInDebtIsTheftAndSomeKeepersGiveChase() {
        constexpr int thefts = 90;
        std::array<int, 2> chases{};
        for (const bool general : {false, true}) {
            for (std::uint64_t seed = 1; seed <= thefts; ++seed) {
                const Visit visit = afterTheft(seed, general);
                QVERIFY(visit.happened.has(EventKind::Robbed) && visit.level().shop.stolen > 0);
                QVERIFY(std::ranges::none_of(visit.hero().items, &Item::unpaid));
                chases.at(general ? 1 : 0) += visit.level().shop.pursuing ? 1 : 0;
            }
        }
        QVERIFY2(std::abs(chases[0] - 60) <= 13 && std::abs(chases[1] - 30) <= 13,
                 fmt::format("{} and {}", chases[0], chases[1]).c_str());
    }

    void aKeeperFollowsAThiefDownstairsAndGoesHomeOnceHalfIsPaid() {
        int settled = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Visit visit = afterTheft(seed, false);
            visit.rest(120);
            if (!visit.happened.has(EventKind::Dunned))
                continue;
            const Shop shop = visit.level().shop;
            visit.change([&](GameState& state) {
                state.level.edit().map.edit().terrain[state.hero.at] = visit.game.pack().rules.stairsTerrain;
                state.hero.gold = (shop.stolen + 1) / 2;
            });
            QVERIFY(visit.play({CommandKind::Descend}).accepted());
            QVERIFY(visit.play({CommandKind::Pay}).accepted());
            QCOMPARE(std::ranges::count(visit.level().monsters, shop.keeper, &Creature::id), 0);
            const Level& home = *keptLevelsOf(visit.game.state()).front();
            QVERIFY(home.shop.stolen == 0 && !home.shop.pursuing);
            QCOMPARE(home.monsters.front().id, shop.keeper);
            ++settled;
        }
        QVERIFY(settled >= 3);
    }

    void anAngryKeeperFightsAndChargesAThirdMore() {
        Visit visit = atShop();
        visit.takeGoods("mace");
        const int price = visit.debt();
        visit.rest(2);
        visit.play({CommandKind::Step, directionOf(visit.keeper().at - visit.hero().at)});
        QCOMPARE(visit.keeper().stance, Stance::Hostile);
        visit.rest(5);
        QVERIFY(visit.hero().hp < visit.hero().maxHp);
        visit.play({CommandKind::Pay});
        QCOMPARE(visit.hero().gold, purse - price - price / 3);
        QCOMPARE(visit.keeper().stance, Stance::Peaceful);
    }

    void theKeepersDeathEndsTheShop() {
        Visit visit = atShop();
        visit.takeGoods("mace");
        visit.rest(2);
        const Creature keeper = visit.keeper();
        visit.change([](GameState& state) {
            state.level.edit().monsters.front().hp = 1;
            state.hero.level = 40;
        });
        visit.play({CommandKind::Step, directionOf(keeper.at - visit.hero().at)});
        QVERIFY(!visit.level().shop && visit.debt() == 0);
        QVERIFY(std::ranges::count(visit.level().items, keeper.gold, &Item::count) > 0);
        QCOMPARE(statOf(visit.game.pack(), visit.hero(), visit.game.pack().rules.luckStat), -3);
    }

    void aKeeperSeizesThePackOfOneWhoDigsOut() {
        Visit visit = atShop();
        visit.takeGoods("mace");
        visit.rest(2);
        visit.play({.kind = CommandKind::Use, .item = visit.give("digging"), .down = true});
        QCOMPARE(visit.level().depth, 3);
        QCOMPARE(visit.hero().items.size(), 2U);
        QVERIFY(!visit.happened.has(EventKind::Robbed));
    }

    void theGuardComesAfterFiftyTurnsAndLeavesForCroesus() {
        Visit visit = facingGuard(1);
        QCOMPARE(visit.game.state().turn, 50);
        QCOMPARE(visit.game.state().question.kind, QuestionKind::Name);
        const Point gap = visit.level().escort.breaches.front().at;
        visit.play({.kind = CommandKind::Answer, .text = " croesus"});
        QVERIFY(visit.happened.has(EventKind::Excused) && !visit.level().escort.guard);
        QVERIFY(!terrainAt(visit.game.pack(), *visit.level().map, gap).walkable);
    }

    void theGuardWaitsForTheGoldAndThenLeadsTheWayOut() {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Visit visit = facingGuard(seed);
            const Point start = visit.hero().at;
            visit.play({.kind = CommandKind::Answer, .text = "Ada"});
            visit.rest(5);
            QCOMPARE(visit.level().escort.breaches.size(), 1U);
            const Breach gap = visit.level().escort.breaches.front();
            visit.play({CommandKind::DropGold});
            followGuard(visit);
            QVERIFY2(visit.level().escort.breaches.empty(), std::to_string(seed).c_str());
            QVERIFY(visit.level().memory->terrain[gap.at] == gap.terrain);
            QCOMPARE(std::ranges::count(cellsJoinedTo(visit.game.pack(), *visit.level().map, visit.hero().at),
                                        start),
                     0);
            QCOMPARE(visit.hero().gold, 0);
        }
    }

    void theGuardComesBackEveryFiftyTurns() {
        Visit visit = facingGuard(2);
        visit.play({.kind = CommandKind::Answer, .text = "Kroisos"});
        visit.rest(49);
        QVERIFY(!visit.game.state().question);
        visit.rest(1);
        QCOMPARE(visit.game.state().question.kind, QuestionKind::Name);
    }

    void theGuardComesAgainForOneWhoIsSentBackHalfway() {
        Visit visit = facingGuard(11);
        const Point start = visit.hero().at;
        visit.play({.kind = CommandKind::Answer, .text = "Ada"});
        visit.play({CommandKind::DropGold});
        const Point gap = visit.level().escort.breaches.front().at;
        for (int steps = 0; steps < 10 && visit.level().escort.breaches.front().at == gap; ++steps)
            visit.follow(visit.level().escort.breaches.back().at);
        QVERIFY(!terrainAt(visit.game.pack(), *visit.level().map, gap).walkable);
        visit.change([&](GameState& state) { state.hero.at = start; });
        visit.rest(51);
        QCOMPARE(visit.game.state().question.kind, QuestionKind::Name);
    }

    void whatAnEarlierRouteLeftOpenIsNoWayOut() {
        for (const std::size_t littered : {0U, 1U}) {
            Visit visit = facingGuard(11);
            const Point start = visit.hero().at;
            visit.play({.kind = CommandKind::Answer, .text = "Ada"});
            visit.play({CommandKind::DropGold});
            for (int steps = 0; steps < 9 && visit.level().escort.breaches.size() < 2; ++steps)
                visit.follow(visit.level().escort.breaches.back().at);
            const Point pocket = visit.level().escort.breaches.at(littered).at;
            visit.change([&](GameState& state) { state.level.edit().items.back().at = pocket; });
            followGuard(visit);
            QVERIFY(terrainAt(visit.game.pack(), *visit.level().map, pocket).walkable);

            visit.change([&](GameState& state) { state.hero.at = start; });
            visit.rest(50);
            QVERIFY(visit.play({.kind = CommandKind::Answer, .text = "Ada"}).accepted());
            followGuard(visit);
            const std::vector<Point> mainland = largestPart(visit.game.pack(), *visit.level().map);
            QCOMPARE(std::ranges::count(mainland, visit.hero().at), 1);
        }
    }

    void aGuardWhoIsKilledLeavesTheWayOpen() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Visit visit = facingGuard(seed);
            visit.play({.kind = CommandKind::Answer, .text = "Ada"});
            const Escort escort = visit.level().escort;
            const Point gap = escort.breaches.front().at;
            visit.change([&](GameState& state) {
                const Rect floor = state.level->map->roomAt(state.hero.at)->bounds;
                state.hero.at = {std::clamp(gap.x, floor.left, floor.right),
                                 std::clamp(gap.y, floor.top, floor.bottom)};
                state.hero.level = 40;
                state.level.edit().monsterAt(gap)->hp = 1;
            });
            visit.play({CommandKind::Step, directionOf(gap - visit.hero().at)});
            QVERIFY(visit.level().monsterAt(gap) == nullptr);
            QVERIFY(std::ssize(cellsJoinedTo(visit.game.pack(), *visit.level().map, visit.hero().at)) >
                    4 + std::ssize(visit.level().escort.breaches));
            QCOMPARE(visit.hero().gold, purse);
        }
    }

    void theCorridorClosesWhenTheHeroLeavesTheLevel() {
        Visit visit = facingGuard(3);
        visit.play({.kind = CommandKind::Answer, .text = "Ada"});
        const Point gap = visit.level().escort.breaches.front().at;
        visit.play({.kind = CommandKind::Use, .item = visit.give("digging"), .down = true});
        const Level& left = *keptLevelsOf(visit.game.state()).front();
        QVERIFY(left.escort == Escort{} && left.monsterAt(gap) == nullptr);
        QVERIFY(!terrainAt(visit.game.pack(), *left.map, gap).walkable);
    }

    void aNichesTrapLeadsIntoTheStrongroomOnce() {
        Visit visit(1, [](const Level& level) -> std::optional<Point> {
            const auto trap = std::ranges::find(level.traps, true, &Trap::once);
            return trap != level.traps.end() ? std::optional(level.writings.front().at) : std::nullopt;
        });
        const Point sign = visit.hero().at;
        const Point niche = visit.level().traps.front().at;
        visit.change([&](GameState& state) {
            state.level.edit().map.edit().terrain[sign + stepAlong(niche - sign)] =
                visit.game.pack().rules.doorTerrain;
        });
        for (int steps = 0; steps < 2; ++steps)
            visit.play({CommandKind::Step, directionOf(stepAlong(niche - sign))});
        QVERIFY(visit.level().map->roomAt(visit.hero().at)->sealed);
        QVERIFY(visit.level().traps.empty());
    }

    void aKeeperGoesHomeToAPostThatTheThiefDugThrough() {
        Visit visit = atShop();
        visit.walkTo(visit.level().shop.post);
        const Shop shop = visit.level().shop;
        visit.change([](GameState& state) {
            state.level.edit().shop.stolen = 100;
            state.level.edit().shop.pursuing = true;
        });
        visit.play({.kind = CommandKind::Use, .item = visit.give("digging"), .down = true});
        QVERIFY(visit.play({CommandKind::Pay}).accepted());
        QCOMPARE(keptLevelsOf(visit.game.state()).front()->monsters.front().id, shop.keeper);
    }
};

QTEST_GUILESS_MAIN(ShopsTest)
#include "shops_test.moc"
