#include "engine/input/orders/trading.h"
#include "tests/input/playing.h"

#include <QTest>

#include <fmt/format.h>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr HeroId warrior{1};
constexpr HeroId mage{2};

/// A player of Imoria with no visitors, in a long room unless the set-up draws something else.
Player playing(const std::string& setUp = "", HeroId role = warrior) {
    const Stage stage = buildStage("imoria", "room .@.........\n[rules] wanderer_chance = 0\n" + setUp);
    return Player(Game(stage.pack, NewGame{.seed = 1, .hero = role, .level = stage.level}));
}

/// In an empty town, on the door of a building, with this much gold.
Player calling(std::string_view building, int gold) {
    const auto pack = changedPack("imoria", "[rules]\nday_folk = 0\nwater_folk = 0\nwanderer_chance = 0");
    const TerrainId door = std::ranges::find(pack->buildings, building, &Building::name)->door;
    Player player(Game(pack, NewGame{.seed = 1}));
    alter(player.game, [&](GameState& state) {
        state.hero.gold = gold;
        const Grid<TerrainId>& terrain = state.level->map->terrain;
        terrain.bounds().forEach([&](Point at) { state.hero.at = terrain[at] == door ? at : state.hero.at; });
    });
    player.type("{rest}");
    return player;
}

std::string inSlot(const Player& player, std::string_view name) {
    for (const PackEntry& entry : player.view().inventory()) {
        if (player.view().pack().slots[entry.slot].name == name)
            return player.view().pack().items[entry.kind].name;
    }
    return {};
}

int carried(const Player& player, std::string_view name) {
    int count = 0;
    for (const PackEntry& entry : player.view().inventory())
        count += player.view().pack().items[entry.kind].name == name ? entry.count : 0;
    return count;
}

} // namespace

/// The actions and questions that Imoria brought: spells, doors, long runs, many slots and shops.
class ImoriaKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noKeyIsBoundTwice() {
        const Pack& pack = *builtInPack("imoria");
        for (const Binding& binding : pack.keys) {
            QVERIFY(!binding.keys.empty());
            for (const KeyCode key : binding.keys)
                QVERIFY(Keymap(pack).meaningOf({key.code}).value_or(Meaning{}).action == binding.action);
        }
    }

    void aSpellIsChosenThenAimed() {
        Player player = playing("", mage);
        const std::vector<SpellEntry> spells = player.view().spells();
        player.type("m*");
        QCOMPARE(player.prompt().choices.size(), spells.size());
        QVERIFY(said(player, fmt::format("a) {} (1 mana, {}% fail)", spells[0].name, spells[0].failure)));
        QVERIFY(spells[0].aimed);
        player.type("a");
        QVERIFY(player.prompt().kind == PromptKind::Direction && player.prompt().aiming);
        player.type("l");
        QVERIFY((player.commands.back() ==
                 Command{.kind = CommandKind::Cast, .direction = Direction::East, .spell = spells[0].id}));
    }

    void aSpellKeepsItsLetter() {
        Player player = playing("", mage);
        const auto letters = [&] {
            player.type("m");
            std::string list;
            for (const Choice& choice : player.prompt().choices)
                list += toUtf8(choice.key) + choice.label;
            player.type("{Esc}");
            return list;
        };
        const std::string before = letters();
        alter(player.game, [](GameState& state) { state.hero.level = 20; });
        QCOMPARE(letters(), before);
    }

    void whatCannotBeCastSaysWhy() {
        Player fighter = playing();
        fighter.type("m");
        QVERIFY(said(fighter, "no gift for magic") && fighter.prompt().kind == PromptKind::None);
        Player novice = playing("", mage);
        const std::vector<SpellEntry> spells = novice.view().spells();
        novice.type("m");
        novice.press({novice.prompt().choices.back().key});
        QVERIFY(said(novice, spells.back().whyNot) && !spells.back().whyNot.empty());
        QCOMPARE(novice.view().turn(), 0);
    }

    void overcastingAsksFirst() {
        Player player = playing("", mage);
        alter(player.game, [](GameState& state) { state.hero.mana = 0; });
        player.type("mal");
        QVERIFY(player.prompt().kind == PromptKind::Consent);
        player.type("n");
        QCOMPARE(timesPlayed(player, CommandKind::Cast), 0);
        player.type("maly");
        QCOMPARE(timesPlayed(player, CommandKind::Cast), 1);
    }

    void aDoorIsOpenedAndClosed() {
        Player player = playing("room .@=..\n");
        const auto isOpen = [&] {
            return player.view().canStep(player.view().position(), player.view().position() + Point{1, 0});
        };
        player.type("9ol");
        QVERIFY(isOpen() && player.view().turn() == 1);
        player.type("cl");
        QVERIFY(!isOpen());
    }

    void oneKeyFillsAnySlot() {
        Player player = playing("kit dagger known equipped; longsword known; cloak known; lantern known\n");
        player.type("w{longsword}w{cloak}w{lantern}");
        QCOMPARE(inSlot(player, "weapon"), "longsword");
        QCOMPARE(inSlot(player, "spare weapon"), "");
        QCOMPARE(inSlot(player, "cloak"), "cloak");
        QCOMPARE(inSlot(player, "light"), "lantern");
        player.type("Xw{dagger}X");
        QCOMPARE(inSlot(player, "weapon"), "longsword");
        QCOMPARE(inSlot(player, "spare weapon"), "dagger");
        player.type("T{cloak}");
        QCOMPARE(inSlot(player, "cloak"), "");
    }

    void aThirdRingAsksWhichHand() {
        Player player =
            playing("[item 900: a] class = ring\n[item 901: b] class = ring\n[item 902: c] class = ring\n"
                    "kit ring/a known; ring/b known; ring/c known\n");
        player.type("w{ring/a}w{ring/b}w{ring/c}");
        QCOMPARE(player.prompt().choices.size(), 2U);
        player.type("r");
        QCOMPARE(inSlot(player, "left ring") + inSlot(player, "right ring"), "ac");
    }

    void oilFillsALantern() {
        Player player = playing("kit lantern charges 50 known equipped; flask of oil known\n");
        player.type("F{flask of oil}");
        QVERIFY(player.view().sheet().fuel.value_or(0) > 7000);
    }

    void restGoesOnUntilHealed() {
        Player player = playing("", mage);
        player.type("R");
        QVERIFY(said(player, "no need of rest") && player.view().turn() == 0);
        alter(player.game, [](GameState& state) { state.hero.hp = state.hero.mana = 0; });
        player.type("R");
        const HeroSheet sheet = player.view().sheet();
        QVERIFY(sheet.hp == sheet.maxHp && sheet.mana == sheet.maxMana);
        QVERIFY(player.view().turn() < 1000);
    }

    void restStopsForAVisitor() {
        Player player = playing("map\n    @#####x\nwhere x monster cellar rat awake\n"
                                "[monster: cellar rat] traits =\n[monster: cellar rat] notice_range = 20\n");
        alter(player.game, [](GameState& state) { state.hero.hp = 1; });
        player.type("R");
        QVERIFY(said(player, "cellar rat is in view"));
        QCOMPARE(player.view().hp(), 1);
    }

    void tunnellingTakesATool() {
        constexpr auto walled = "map\n    -----\n    |@ #|\n    -----\n";
        Player bare = playing(walled);
        bare.type("Dl");
        QVERIFY(said(bare, "nothing to dig with"));
        Player miner = playing(fmt::format("{}kit torch known equipped; pick known\n", walled));
        const Point start = miner.view().position();
        miner.type("{Ctrl+L}");
        QVERIFY(miner.view().canStep(start, start + Point{1, 0}));
        Player clearer = playing("room .@:.\n");
        clearer.type("Dl");
        QVERIFY(clearer.view().canStep(clearer.view().position(), clearer.view().position() + Point{1, 0}));
    }

    void aRunStopsWhereThereIsAChoice_data() {
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* name, const QStringList& rows) {
            QTest::newRow(name) << "map\n    " + rows.join("\n    ") + "\n";
        };
        row("round bends to the end", {"@###", "   #", "   ##", "    ##x"});
        row("at a fork", {"@##x###", "   #"});
        row("at a T", {"   #", "@##x", "   #"});
        row("before a shut door", {"@##x=##"});
        row("through an open door, into a room",
            {"    -----", "    |...|", "@###+x..|", "    |...|", "    -----"});
        row("beside a room's exit", {"----+----", "|@..x...|", "|.......|", "---------"});
        row("in a room's corner", {"------", "|@..x|", "|....|", "------"});
        row("beside stairs", {"--------", "|@.x...|", "|...>..|", "--------"});
        row("on a bank", {"--------", "|...~..|", "|@.x~..|", "|...~..|", "--------"});
        row("on the far bank", {"---------", "|.~~~~..|", "|@~~~w..|", "|.~~~~..|", "---------"});
    }

    void aRunStopsWhereThereIsAChoice() {
        QFETCH(QString, rows);
        const bool wades = rows.contains('w');
        const Stage stage = buildStage("imoria", "[rules] wanderer_chance = 0\n" + rows.toStdString() +
                                                     (wades ? "where w on ~\n" : ""));
        Player player(stage.begin());
        player.type("L");
        QCOMPARE(player.view().position(), stage.marks.at(wades ? 'w' : 'x'));
    }

    void aGoodCreatureIsNotStruckUnasked() {
        Player player = playing(
            "room .@x.\nwhere x monster shy pilgrim\n[monster: shy pilgrim] traits = good, stationary\n"
            "[rules] first_reputation = 10\n");
        player.type("L");
        QVERIFY(said(player, "in the way"));
        player.type("ln");
        QCOMPARE(timesPlayed(player, CommandKind::Step), 0);
        player.type("ly");
        QCOMPARE(timesPlayed(player, CommandKind::Step), 1);
    }

    void aWinnerRetiresNowOrLater() {
        Player player = playing(
            "room .@x.\nwhere x monster cellar rat\n[monster: cellar rat] traits = wins game, stationary\n"
            "[monster: cellar rat] attacks =\n");
        for (int blow = 0; blow < 50 && player.prompt().kind == PromptKind::None; ++blow)
            player.type("l");
        player.type("yn");
        Player retiring = player;
        retiring.type("r");
        QCOMPARE(retiring.view().status(), Status::Won);
        player.type("{Esc}Q");
        QCOMPARE(player.view().status(), Status::Playing);
        QVERIFY(player.prompt().text.starts_with("Retire"));
        player.type("y");
        QCOMPARE(player.view().status(), Status::Won);
    }

    void lookingNamesAPlace() {
        Player player = playing("room .@→.\n");
        player.type("xl.");
        QVERIFY2(said(player, "You see: river (flowing east)."), player.messages.c_str());
    }

    void aShopBuysAndSells() {
        Player player = calling("general store", 500);
        const int before = carried(player, "food ration");
        player.type("p3");
        choose(player, "ration");
        QCOMPARE(carried(player, "food ration"), before + 3);
        player.type("2p");
        choose(player, "ration");
        QCOMPARE(carried(player, "food ration"), before + 5);
        QVERIFY(player.view().sheet().gold < 500);

        Player seller = calling("temple", 0);
        const int potions = carried(seller, "cure light wounds");
        seller.type("$*9{Ctrl+U}2{potion/cure light wounds}");
        QVERIFY2(said(seller, "gold each)"), seller.messages.c_str());
        QCOMPARE(carried(seller, "cure light wounds"), potions - 2);
        QVERIFY(seller.view().sheet().gold > 0);
    }

    void aWareKeepsItsLetterWhenAnotherSellsOut() {
        Player player = calling("armoury", 100'000);
        const auto lettered = [&] {
            std::map<char32_t, ItemId> lines;
            for (const CounterLine& line : player.view().counter().value_or(Counter{}).stock)
                lines[line.entry.letter] = line.quote.item;
            return lines;
        };
        std::map<char32_t, ItemId> expected = lettered();
        const std::vector<CounterLine> stock = player.view().counter().value_or(Counter{}).stock;
        const auto last = std::ranges::find_if(
            stock, [](const CounterLine& line) { return !line.quote.staple && line.quote.count == 1; });
        QVERIFY(std::distance(last, stock.end()) > 1);
        player.type("p" + toUtf8(last->entry.letter));
        expected.erase(last->entry.letter);
        QVERIFY(lettered() == expected);
    }

    void whatCannotBeAffordedIsBarred() {
        Player player = calling("general store", 0);
        player.type("p");
        QVERIFY(std::ranges::all_of(player.prompt().choices, &Choice::barred));
        player.type("a");
        QCOMPARE(timesPlayed(player, CommandKind::Buy), 0);
        Player elsewhere = playing();
        elsewhere.type("p");
        QVERIFY(said(elsewhere, "shop's doorway"));
    }

    void eachServiceHasAKey() {
        Player guest = calling("inn", 500);
        guest.type("I");
        QCOMPARE(guest.view().timeOfDay().value_or(TimeOfDay{}).day, 2);
        Player hunter = calling("town hall", 0);
        hunter.type("A");
        QVERIFY(!hunter.view().errand().empty());
        Player donor = calling("temple", 500);
        const std::optional<int> before = donor.view().sheet().reputation;
        donor.type("G");
        QVERIFY(donor.view().sheet().reputation > before);
    }
};

QTEST_APPLESS_MAIN(ImoriaKeysTest)
#include "imoria_keys_test.moc"
