// Imoria's town, and the course of a game that starts there.
#include "engine/generate/town.h"
#include "engine/play/summary.h"
#include "engine/world/hours.h"
#include "engine/world/prowess.h"
#include "engine/world/snapshot.h"
#include "tests/play/town_visit.h"

#include <QTest>

#include <map>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int turnsToDusk = 4000;

/// How many cells of each terrain can be walked to from a cell.
std::map<TerrainId, int> reachedFrom(const Pack& pack, const Map& map, Point start) {
    std::map<TerrainId, int> reached;
    Grid<char> seen(map.terrain.width(), map.terrain.height());
    for (std::vector<Point> open{start}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        if (!terrainAt(pack, map, cell).walkable || std::exchange(seen[cell], 1) != 0)
            continue;
        ++reached[map.terrain[cell]];
        for (const Point step : straightSteps)
            open.push_back(cell + step);
    }
    return reached;
}

int folkOf(const Pack& pack, const Level& level, bool inWater) {
    return static_cast<int>(std::ranges::count_if(level.monsters, [&](const Creature& each) {
        return terrainAt(pack, *level.map, each.at).wet == inWater;
    }));
}

MonsterId winningKind(const Pack& pack) {
    return std::ranges::find_if(
               pack.monsters, [](const Monster& kind) { return contains(kind.traits, TraitWord::WinsGame); })
        ->id;
}

std::string reactingWith(int reaction) {
    return fmt::format("charm_stat =\nreaction_roll = {}\n", 50 * reaction);
}

} // namespace

class TownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyDoorCanBeWalkedTo() {
        for (const char* const size :
             {"", "town_width = 120\ntown_height = 64", "town_width = 300\ntown_height = 22"}) {
            const auto pack = TownVisit::packWith(size);
            for (std::uint64_t seed = 1; seed <= 40; ++seed) {
                const Game game(pack, NewGame{.seed = seed});
                const GameState& state = game.state();
                QCOMPARE(brokenInvariant(*pack, state), "");
                QCOMPARE(state.level->depth, 0);
                QVERIFY(terrainAt(*pack, *state.level->map, state.hero.at).stairs);
                std::map<TerrainId, int> reached = reachedFrom(*pack, *state.level->map, state.hero.at);
                for (const Building& building : pack->buildings)
                    QCOMPARE(reached[building.door], building.count);
            }
        }
    }

    void aTownThatDoesNotFitSaysSo() {
        const auto pack = TownVisit::packWith("town_width = 40");
        QVERIFY_THROWS_EXCEPTION(Error, townMap(*pack, 1));
    }

    void theCrowdGrowsAtNight() {
        for (const auto& [hour, folk] : {std::pair(12, 8), std::pair(22, 12)}) {
            const Game game(TownVisit::packWith(fmt::format("first_hour = {}", hour)), NewGame{.seed = 3});
            const Level& level = *game.state().level;
            QCOMPARE(folkOf(game.pack(), level, false), folk);
            QCOMPARE(folkOf(game.pack(), level, true), 7);
            QCOMPARE(level.map->regions.front().lit, hour == 12);
        }
    }

    void itIsTheSameTownOnComingBack() {
        TownVisit visit;
        const Grid<TerrainId> plan = visit.state().level->map->terrain;
        const Point stairs = visit.hero().at;
        QVERIFY(greeting(visit.game).front().text.ends_with("arrives in the town."));
        QVERIFY(visit.view().statusLine().starts_with("The town"));
        QVERIFY(!visit.play({CommandKind::Ascend}).accepted());
        visit.play({CommandKind::Descend});
        QCOMPARE(visit.view().depth(), 1);
        visit.standOn(visit.pack().rules.upStairsTerrain);
        visit.play({CommandKind::Ascend});
        QVERIFY(visit.heard("You reach the town."));
        QVERIFY(visit.state().level->map->terrain == plan);
        QVERIFY(visit.state().level->memory->terrain == plan);
        QVERIFY(visit.hero().at == stairs);
        QVERIFY(townMap(visit.pack(), 2).terrain != plan);
        visit.play({CommandKind::Quit});
        QCOMPARE(summarize(visit.game).fate, "Gave up in the town");
    }

    void recallGoesToTheTownAndBack() {
        TownVisit visit;
        visit.play({CommandKind::Descend});
        visit.change([](GameState& state) { state.deepest = 7; });
        for (const int depth : {0, 7}) {
            visit.change([](GameState& state) { state.level.edit().monsters.clear(); });
            const int from = visit.view().depth();
            visit.play({.kind = CommandKind::Use, .item = visit.give("scroll/recall")});
            for (int turns = 0; turns < 100 && visit.view().depth() == from; ++turns)
                visit.play({visit.state().question ? CommandKind::Answer : CommandKind::Rest});
            QCOMPARE(visit.view().depth(), depth);
        }
    }

    void aSteepFlightStopsAtTheTownAndTheBottom() {
        TownVisit visit("last_depth = 3\n[terrain 7]\nflight = 5\n[terrain 8]\nflight = 5");
        visit.play({CommandKind::Descend});
        QCOMPARE(visit.view().depth(), 3);
        visit.standOn(visit.pack().rules.upStairsTerrain);
        visit.play({CommandKind::Ascend});
        QCOMPARE(visit.view().depth(), 0);
    }

    void duskDarkensTheStreetsAndTurnsTheStockOver() {
        TownVisit visit;
        QCOMPARE(toText(visit.view().timeOfDay().value_or(TimeOfDay{})), "Day 1, 08:00");
        const Point afar = visit.hero().at + Point{0, 5};
        const std::vector<ShopShelf> shelves = townOf(visit.state()).shelves;
        visit.change([](GameState& state) { state.turn = turnsToDusk - 2; });
        visit.play({CommandKind::Rest});
        QVERIFY(visit.view().cell(afar).inSight);
        QVERIFY(townOf(visit.state()).shelves == shelves);
        visit.play({CommandKind::Rest});
        QVERIFY(visit.heard("Night falls"));
        QCOMPARE(toText(visit.view().timeOfDay().value_or(TimeOfDay{})), "Day 1, 18:00");
        QVERIFY(!visit.view().cell(afar).inSight);

        const std::vector<Item>& before = shelves[1].wares;
        const auto kept = std::ranges::count_if(before, [&](const Item& ware) {
            return findItem(townOf(visit.state()).shelves[1].wares, ware.id) != nullptr;
        });
        QVERIFY(kept > 0 && kept < std::ssize(before));
    }

    void staplesNeverRunOutAndWaresDo() {
        TownVisit visit;
        QVERIFY(!visit.view().counter());
        visit.enter("general store");
        QCOMPARE(visit.view().counter().value_or(Counter{}).keeper, "Odo Pell the halfling");
        const Quote oil = visit.onSale("flask of oil");
        const int turn = visit.state().turn;
        QVERIFY(visit.play({.kind = CommandKind::Buy, .item = oil.item, .count = 30}).accepted());
        QVERIFY(visit.heard("You buy 30 flasks of oil"));
        QCOMPARE(visit.hero().gold, TownVisit::purse - 30 * oil.price);
        QCOMPARE(visit.state().turn, turn);
        QCOMPARE(visit.onSale("flask of oil").count, oil.count);

        visit.enter("magic shop");
        const Quote ware = visit.trade().stock.back();
        QVERIFY(!ware.staple);
        QVERIFY(
            !visit.play({.kind = CommandKind::Buy, .item = ware.item, .count = ware.count + 1}).accepted());
        QVERIFY(visit.play({.kind = CommandKind::Buy, .item = ware.item, .count = ware.count}).accepted());
        QCOMPARE(visit.play({.kind = CommandKind::Buy, .item = ware.item}).refusal,
                 "That is not for sale here.");
    }

    void aDealIsRefusedForWantOfGoldOrRoom() {
        TownVisit visit;
        QCOMPARE(visit.play({CommandKind::Lodge}).refusal, "There is nobody here to deal with.");
        visit.enter("general store");
        const Quote pick = visit.onSale("pick");
        visit.change([&](GameState& state) { state.hero.gold = pick.price - 1; });
        QVERIFY(visit.play({.kind = CommandKind::Buy, .item = pick.item}).refusal.starts_with("That costs"));
        visit.change([](GameState& state) { state.hero.gold = TownVisit::purse; });
        while (visit.play({.kind = CommandKind::Buy, .item = pick.item}).accepted()) {
        }
        QCOMPARE(visit.view().sheet().load, visit.pack().rules.packLimit);
        for (const CommandKind kind :
             {CommandKind::Lodge, CommandKind::Quest, CommandKind::Donate, CommandKind::Sell})
            QVERIFY(!visit.play({kind}).accepted());
        QVERIFY(!visit.play({.kind = CommandKind::Buy, .item = visit.onSale("food ration").item, .count = -1})
                     .accepted());
    }

    void nothingSellsAtAProfit() {
        // A keeper who dotes on the hero, and would pay the whole of an item's worth.
        const auto pack = TownVisit::packWith("bid_share = 100%\nrace_prices = 90");
        int deals = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            for (const Building& shop : pack->buildings) {
                TownVisit visit(pack, seed);
                visit.change([](GameState& state) { state.hero.items.clear(); });
                visit.enter(shop.name);
                QVERIFY(std::ssize(visit.trade().stock) <= pack->rules.stockLines);
                for (const Quote& ware : visit.trade().stock) {
                    const int before = visit.hero().gold;
                    QVERIFY(visit.play({.kind = CommandKind::Buy, .item = ware.item}).accepted());
                    QVERIFY(!visit.hero().items.front().cursed);
                    deals += visit.play({.kind = CommandKind::Sell, .item = visit.hero().items.front().id})
                                     .accepted()
                                 ? 1
                                 : 0;
                    QVERIFY(visit.hero().gold <= before);
                    visit.change([](GameState& state) { state.hero.items.clear(); });
                }
            }
        }
        QVERIFY(deals > 500);
    }

    void pricesGoByRaceAndCharisma() {
        TownVisit visit;
        visit.enter("armoury");
        const auto priceFor = [&](std::string_view race, int charisma) {
            visit.change([&](GameState& state) {
                state.hero.race = std::ranges::find(visit.pack().races, race, &Race::name)->id;
                const StatId stat = visit.pack().rules.charmStat;
                *std::ranges::find(state.hero.stats, stat, &StatValue::stat) = {stat, charisma, charisma};
            });
            return visit.onSale("chain mail").price;
        };
        QVERIFY(priceFor("dwarf", 12) < priceFor("human", 12));
        QCOMPARE(priceFor("gnome", 12), priceFor("dwarf", 12));
        QVERIFY(priceFor("elf", 12) > priceFor("human", 12));
        QVERIFY(priceFor("human", 3) > priceFor("human", 18));
    }

    void aBidGivesNothingAwayAndASaleTellsAll() {
        TownVisit visit;
        const ItemId good = visit.give("potion/experience");
        const ItemId bad = visit.give("potion/blindness");
        const ItemId plain = visit.give("longsword");
        const ItemId fine = visit.give("longsword", 5);
        visit.enter("weaponsmith");
        QCOMPARE(visit.bidOn(fine).price, visit.bidOn(plain).price);
        QCOMPARE(visit.bidOn(fine).plus, 0);
        QCOMPARE(visit.play({.kind = CommandKind::Sell, .item = good}).refusal,
                 "They do not deal in such things here.");
        visit.play({.kind = CommandKind::Sell, .item = fine});
        QVERIFY(std::ranges::count(visit.trade().stock, fine, &Quote::item) == 1);

        visit.enter("alchemist");
        const Quote bid = visit.bidOn(bad);
        QVERIFY(bid.price > 0 && !bid.kind);
        QCOMPARE(visit.bidOn(good).price, bid.price);
        visit.play({.kind = CommandKind::Sell, .item = bad});
        QVERIFY(visit.heard("You sell a potion of blindness"));
        QVERIFY(!visit.onSale("potion/blindness").item);

        const Quote recall = visit.onSale("scroll/recall");
        QVERIFY(!visit.state().lore->knows(recall.kind));
        visit.play({.kind = CommandKind::Buy, .item = recall.item});
        QVERIFY(visit.state().lore->knows(recall.kind));
    }

    void aNightAtTheInnRestoresTheHero() {
        TownVisit visit;
        visit.change([&](GameState& state) {
            state.hero.role = std::ranges::find(visit.pack().heroes, "mage", &Hero::name)->id;
            state.hero.level = 10;
        });
        visit.enter("inn");
        visit.change([](GameState& state) { state.hero.hp = state.hero.mana = state.hero.food = 1; });
        const int turn = visit.state().turn;
        const int fee = visit.trade().favors.front().cost;
        QVERIFY(visit.play({CommandKind::Lodge}).accepted());
        QCOMPARE(visit.hero().gold, TownVisit::purse - fee);
        QCOMPARE(visit.hero().hp, visit.hero().maxHp);
        QCOMPARE(visit.hero().mana, mostManaOf(visit.pack(), visit.hero()));
        QCOMPARE(visit.hero().food, visit.pack().rules.satiatedAbove);
        QCOMPARE(visit.state().turn, turn);
        QCOMPARE(toText(visit.view().timeOfDay().value_or(TimeOfDay{})), "Day 2, 06:00");
    }

    void aBountyIsSetEarnedAndPaid() {
        const auto pack = TownVisit::packWith("");
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            TownVisit visit(pack, seed);
            visit.enter("town hall");
            QVERIFY(visit.play({CommandKind::Quest}).accepted());
            const Bounty bounty = visit.view().bounty();
            const Monster& quarry = pack->monsters[bounty.quarry];
            QVERIFY(quarry.level >= 2 && quarry.level <= 4 && !contains(quarry.traits, TraitWord::Good));
            QVERIFY(bounty.reward >= 6 * quarry.experience && bounty.reward <= 8 * quarry.experience);
            QVERIFY(visit.view().errand().find(quarry.name) != std::string::npos);
            QVERIFY(visit.play({CommandKind::Quest}).refusal.starts_with("You have yet to slay"));

            visit.standOn(pack->rules.stairsTerrain);
            visit.slay(bounty.quarry);
            QVERIFY(visit.view().bounty().earned);
            const int standing = seed % 2 == 0 ? -20 : 49;
            visit.change([&](GameState& state) { state.reputation = standing; });
            visit.enter("town hall");
            const int gold = visit.hero().gold;
            visit.play({CommandKind::Quest});
            QCOMPARE(visit.hero().gold, gold + bounty.reward);
            const int now = visit.state().reputation;
            QVERIFY(standing < 0 ? now >= -17 && now <= -13 : now == 50);
            QCOMPARE(visit.view().errand(), "");
        }
    }

    void theWorstReactionCallsGuards() {
        TownVisit visit(reactingWith(-5));
        visit.enter("mansion");
        QCOMPARE(visit.state().level->monsters.size(), 2U);
        QCOMPARE(visit.pack().monsters[visit.state().level->monsters.front().kind].name, "town guard");

        TownVisit other(reactingWith(-5));
        other.enter("mage's house");
        QCOMPARE(other.state().level->monsters.size(), 1U);
        QCOMPARE(other.pack().monsters[other.state().level->monsters.front().kind].name, "town wizard");
    }

    void aHouseGivesOnceAWatch() {
        TownVisit visit(reactingWith(10));
        visit.change([](GameState& state) { state.hero.items.clear(); });
        visit.enter("cottage");
        QCOMPARE(visit.hero().items.size(), 1U);
        visit.enter("cottage");
        QVERIFY(visit.heard("Nobody comes"));
        visit.enter("inn");
        visit.play({CommandKind::Lodge});
        visit.enter("cottage");
        QVERIFY(visit.heard("sent on your way"));
    }

    void almsRaiseReputationAndRefusalLowersIt() {
        const auto pack = TownVisit::packWith(reactingWith(4));
        const auto afterCalling = [&](int gold, bool gives) {
            TownVisit visit(pack, 1);
            visit.change([&](GameState& state) {
                state.hero.gold = gold;
                state.reputation = -20;
            });
            visit.enter("hovel");
            if (gives && visit.play({CommandKind::Donate}).accepted())
                visit.play({CommandKind::Donate});
            visit.leave();
            return std::pair(visit.state().reputation, visit.hero().gold);
        };
        QCOMPARE(afterCalling(100, true), std::pair(-15, 95));
        QCOMPARE(afterCalling(100, false), std::pair(-30, 100));
        QCOMPARE(afterCalling(4, false), std::pair(-20, 4));

        TownVisit visit(pack, 1);
        visit.enter("temple");
        QVERIFY(visit.play({CommandKind::Donate}).accepted());
        QVERIFY(visit.state().reputation > 0);
    }

    void theTownIsSavedAndAQuietTurnLeavesItAlone() {
        TownVisit visit;
        visit.enter("town hall");
        visit.play({CommandKind::Quest});
        std::map<Digest, std::string> parts;
        const Digest root = forEachPart(
            visit.state(), [&](Digest digest, const PartEncoder& encode) { parts[digest] = encode(); });
        QVERIFY(readState(visit.pack(), root, [&](Digest digest) { return parts[digest]; }) == visit.state());

        const Game before = visit.game;
        visit.leave();
        QCOMPARE(&townOf(visit.state()), &townOf(before.state()));
    }

    void aChampionRetiresOrPlaysOn() {
        TownVisit visit;
        QVERIFY(visit.view().quest().find(visit.pack().monsters[winningKind(visit.pack())].name) !=
                std::string::npos);
        visit.slay(winningKind(visit.pack()));
        QCOMPARE(visit.view().question().kind, QuestionKind::Retire);

        TownVisit retiring = visit;
        retiring.play({CommandKind::Answer});
        QCOMPARE(retiring.state().status, Status::Won);
        QVERIFY(summarize(retiring.game).fate.ends_with(", and retired"));

        visit.play({.kind = CommandKind::Answer, .count = 1});
        visit.slay(winningKind(visit.pack()));
        QVERIFY(visit.play({CommandKind::Rest}).accepted());
        TownVisit starving = visit;
        starving.change([&](GameState& state) { state.hero.food = visit.pack().rules.starvesAt; });
        starving.play({CommandKind::Rest});
        QCOMPARE(starving.state().status, Status::Dead);

        visit.play({CommandKind::Quit});
        QCOMPARE(visit.state().status, Status::Won);
    }

    void withoutPlayingOnTheDeedWinsAtOnce() {
        TownVisit visit("winners_play_on = no");
        visit.slay(winningKind(visit.pack()));
        QCOMPARE(visit.state().status, Status::Won);
    }
};

QTEST_GUILESS_MAIN(TownTest)
#include "town_test.moc"
