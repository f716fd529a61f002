#include "tests/input/playing.h"

#include <QTest>

#include <fmt/format.h>

using namespace yendor;
using namespace yendor::test;

namespace {

/// It is tamed by reading `a`, and stays where it is.
constexpr auto stillDog = "kit taming known\nwhere x monster little dog\n[monster: little dog] speed = 0\n";
constexpr auto pile = "room .@x......\nwhere x item mace; item apple; item pear\n";
constexpr auto rich = "kit gold piece x500; dart x10; apple; pear; mace\n";

/// A player of Hack with no visitors, in a long room unless the set-up draws something else.
Player playing(const std::string& setUp = "") {
    const std::string quiet = "room .@.........\n[rules] wanderer_chance = 0\n[rules] spoil_chance = 0\n";
    return Player(buildStage("hack", quiet + setUp).begin());
}

std::string namesOf(const std::vector<PackEntry>& entries) {
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &PackEntry::name);
    std::ranges::sort(names);
    return fmt::to_string(fmt::join(names, "; "));
}

std::string inUse(const Player& player) {
    std::string slots;
    for (const Slot& slot : player.view().pack().slots) {
        if (std::ranges::count(player.view().inventory(), slot.id, &PackEntry::slot) > 0)
            appendListed(slots, slot.name);
    }
    return slots;
}

bool asks(const Player& player, PromptKind kind) {
    return player.prompt().kind == kind;
}

} // namespace

/// The actions and questions that Hack brought: piles, tools, cursors and warnings.
class OrdersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyActionOfHackHasKeys() {
        const Pack& pack = *builtInPack("hack");
        for (const Binding& binding : pack.keys) {
            QVERIFY(!binding.keys.empty() || Keymap(pack).keysFor({binding.action}).starts_with('#'));
            for (const KeyCode key : binding.keys)
                QVERIFY(Keymap(pack).meaningOf({key.code}).value_or(Meaning{}).action == binding.action);
        }
    }

    void aPileIsPickedFrom() {
        Player player = playing(fmt::format("{}kit", pile));
        player.type("ml:");
        QVERIFY(said(player, "Lying here: ") && player.view().inventory().empty());
        player.type(",");
        choose(player, "mace");
        choose(player, "pear");
        choose(player, "apple");
        choose(player, "mace");
        player.type("{Enter}");
        QCOMPARE(namesOf(player.view().inventory()), "apple; pear");
        player.type(",");
        QVERIFY(asks(player, PromptKind::None) && player.view().underfoot().empty());
    }

    void aWholePileTakesOneTurnAndNoneTakesNone() {
        Player player = playing(fmt::format("{}kit", pile));
        player.type("ml,{Enter},,,{Enter}");
        QCOMPARE(player.view().turn(), 1);
        player.type(",,{Enter}");
        QCOMPARE(player.view().turn(), 2);
        QCOMPARE(player.view().inventory().size(), 3U);
    }

    void aRunCanLeaveThingsLying() {
        Player player = playing("room @...x..\nwhere x item apple\nkit");
        player.type("Ml");
        QVERIFY(player.view().position().x > 3);
        player.type("Ml");
        QVERIFY(player.view().position().x >= 5 && player.view().inventory().empty());
    }

    void goldAndPartsOfStacksAreDropped() {
        Player player = playing(rich);
        player.type("d1239{Backspace}");
        QCOMPARE(player.prompt().typed, "123");
        player.type("$$");
        QVERIFY(said(player, "You have 377 gold pieces."));
        player.type("d3{dart}2d{dart}d$");
        QCOMPARE(player.view().sheet().gold, 0);
        QCOMPARE(player.view().inventory().at(0).count + player.view().inventory().at(1).count, 6);
    }

    void severalThingsAreDroppedByClass() {
        Player player = playing(rich);
        player.type("D%${mace}{Enter}");
        QCOMPARE(namesOf(player.view().inventory()), "10 darts");
        QCOMPARE(player.view().sheet().gold, 0);
    }

    void anAttackStopsABatch() {
        Player player = playing(fmt::format("{}room @x\nwhere x monster jackal awake", rich));
        player.type("D,{Enter}");
        QCOMPARE(player.view().turn(), 1);
    }

    void oneClassIsListed() {
        Player player = playing(rich);
        player.type("I%");
        QVERIFY(said(player, "apple") && said(player, "pear") && !said(player, "mace"));
    }

    void foodOnTheFloorIsOfferedFirst() {
        Player player = playing(fmt::format("{}kit carrot", pile));
        player.type("mlenn");
        QCOMPARE(player.prompt().text, "Eat what?");
        player.type("{Esc}eny");
        QCOMPARE(player.view().underfoot().size(), 2U);
        QCOMPARE(namesOf(player.view().inventory()), "carrot");
    }

    void aSatiatedHeroIsWarned() {
        Player player = playing("hero food = 1200\nkit apple");
        player.type("ean");
        QCOMPARE(timesPlayed(player, CommandKind::Use), 0);
        player.type("eay");
        QCOMPARE(timesPlayed(player, CommandKind::Use), 1);
    }

    void armourFindsItsOwnPlace() {
        Player player = playing("kit helmet; shield; ring mail; mace equipped");
        player.type("W{helmet}W{ring mail}W{shield}");
        QCOMPARE(inUse(player), "hand, body, head, arm");
        player.type("T{mace}T{helmet}T{shield}");
        QCOMPARE(inUse(player), "hand, body");
        player.type("Tw-");
        QCOMPARE(inUse(player), "");
    }

    void aRingAsksForItsFinger() {
        Player player = playing("kit stealth; searching");
        player.type("P{stealth}r");
        QCOMPARE(inUse(player), "right finger");
        player.type("P{searching}Rr");
        QCOMPARE(inUse(player), "left finger");
    }

    void theItemComesFirstAndADirectionOnlyIfNeeded() {
        Player player = playing("kit wand/light known; digging known; dart");
        player.type("z{wand/light}");
        QVERIFY(asks(player, PromptKind::None) && timesPlayed(player, CommandKind::Use) == 1);
        player.type("t{dart}>");
        QVERIFY(asks(player, PromptKind::Direction) && player.prompt().aiming);
        player.type("lz{digging}>");
        QCOMPARE(player.view().depth() > 1, true);
    }

    void diggingGoesOnUntilDoneOrAKey() {
        Player player = playing("kit pick-axe equipped\nmap\n    -----\n    -----\n    |.@.|\n    -----");
        player.type("aa");
        player.press({U'k'});
        QVERIFY(player.controller.busy(player.view()));
        player.type("i");
        QCOMPARE(timesPlayed(player, CommandKind::Labor), 0);
        player.type("aakk");
        QVERIFY(timesPlayed(player, CommandKind::Labor) > 3);
        QCOMPARE(player.view().position().y, 1);
    }

    void aContainerIsFilledAndEmptied() {
        Player player = playing("kit ice box; apple; pear");
        player.type("a{ice box}o");
        QVERIFY(said(player, "nothing to take out"));
        player.type("a{ice box}i,{Enter}");
        const ItemId box = player.view().inventory().at(0).id;
        QCOMPARE(namesOf(player.view().contents(box)), "apple; pear");
        player.type("a{ice box}o");
        choose(player, "pear");
        player.type("{Enter}");
        QCOMPARE(namesOf(player.view().contents(box)), "apple");
    }

    void wordsAreWrittenWithAFingerOrATool() {
        Player player = playing("kit dagger");
        player.type("E-{Enter}");
        QCOMPARE(player.view().turn(), 0);
        const std::string words(100, 'o');
        player.type(fmt::format("E-{}{{Enter}}:", words));
        QVERIFY(said(player, fmt::format("Written here: \"{}\"", words)));
        player.type("lEaHi{Enter}");
        QVERIFY(std::ranges::any_of(player.commands, [](const Command& command) {
            return command.kind == CommandKind::Engrave && command.item && command.text == "Hi";
        }));
    }

    void commandsAreTypedByName() {
        Player player = playing("kit dart; sickness");
        player.type("#d{Enter}{dart}{sickness}#P{Enter}#sea{Enter}");
        for (const CommandKind kind : {CommandKind::Dip, CommandKind::Pray, CommandKind::Search})
            QCOMPARE(timesPlayed(player, kind), 1);
        player.type("#show{Enter}#fight{Enter}");
        QVERIFY(said(player, "called \"show\"") && said(player, "called \"fight\""));
    }

    void theCursorMovesLeapsAndFindsSymbols() {
        Player player = playing("room @...........x\nwhere x monster leprechaun");
        player.type("ClL");
        QVERIFY((player.prompt().cursor == Point{10, 1}));
        player.type("KK.");
        QVERIFY(said(player, "no monster there"));
        player = playing("room @...........x\nwhere x monster acid blob\n[monster: acid blob] speed = 0");
        player.type("Ca.Pip{Enter}");
        QVERIFY(player.view().monsters().at(0).name.find("Pip") != std::string::npos);
        player.type("C");
        QVERIFY(player.prompt().cursor == player.view().position());
    }

    void aRefusedWishIsAskedAgain() {
        Player player = playing("kit wishing");
        player.type("zaa unicycle{Enter}");
        QVERIFY(asks(player, PromptKind::Text) && player.prompt().typed.empty());
        player.type("helmet{Enter}");
        QVERIFY(namesOf(player.view().inventory()).find("helmet") != std::string::npos);
    }

    void aControlledTeleportAsksWhere() {
        Player player = playing("kit scroll/teleportation x2 known; teleport control equipped");
        player.type("r{scroll/teleportation}lll.");
        QVERIFY((player.view().position() == Point{5, 1}));
        player.type("r{scroll/teleportation}");
        player.press({.cell = Point{9, 1}});
        QVERIFY((player.view().position() == Point{9, 1}));
    }

    void aControlledChangeOfDepthAsksForANumber() {
        Player player =
            playing("kit scroll/teleportation known; teleport control equipped\nhero traits = confused");
        player.type("r{scroll/teleportation}{Enter}x12");
        QCOMPARE(player.prompt().typed, "12");
        player.type("{Enter}");
        QCOMPARE(player.view().depth(), 12);
    }

    void onlyAYesAttacksThePet() {
        Player player = playing(fmt::format("{}room @x", stillDog));
        player.type("ral");
        QCOMPARE(player.prompt().text, "Really attack the little dog?");
        player.type("lL3lflMl");
        player.press({.code = U'l', .repeat = true});
        QVERIFY(said(player, "The little dog is in the way.") && asks(player, PromptKind::None));
        QCOMPARE(player.view().turn(), 1);
        player.type("ly");
        QCOMPARE(timesPlayed(player, CommandKind::Step), 1);
    }

    void aRunStopsShortOfAPeacefulMonster() {
        Player player = playing("room @....x\nwhere x monster orc awake\n[monster: orc] traits = "
                                "peaceful\n[monster: orc] speed = 0");
        player.type("Ll");
        QCOMPARE(player.view().turn(), 4);
        QVERIFY(asks(player, PromptKind::Consent));
    }

    void thePetStopsNoRunOrCount() {
        // In a corridor it is always going out of sight and coming back.
        Player player =
            playing("kit taming known\nwhere x monster little dog awake\nmap\n    #########x@##########");
        player.type("ra200s");
        QCOMPARE(player.view().turn(), 201);
        player = playing(fmt::format("{}room\n    ..x.......\n    .@........", stillDog));
        player.type("rahfl");
        QCOMPARE(player.view().position().x, 10);
    }

    void walkingOnIsNeverConsent() {
        for (const char* const ahead : {"x", "}"}) {
            Player player = playing(fmt::format("{}room\n    {}....\n    .@...\n    .....", stillDog, ahead));
            player.type("rayyyyyY");
            QCOMPARE(timesPlayed(player, CommandKind::Step), 0);
            player.type("y!");
            QCOMPARE(timesPlayed(player, CommandKind::Step), 1);
        }
    }

    void aRayIsToldInTheOrderOfItsFlight() {
        Player player = playing(
            "room .....@x.\nwhere x monster troll hp 500\nkit magic missile\n[monster: troll] armor = 10");
        player.type("zal");
        QVERIFY2(said(player, "strikes the troll.\nThe magic missile rebounds."), player.messages.c_str());
    }

    void aNamingIsAcknowledged() {
        Player player = playing(fmt::format("{}room @x", stillDog));
        player.type("Cl.Rex{Enter}");
        QVERIFY(said(player, "You will know it as Rex."));
    }

    void genocideOffersEachSymbolOnce() {
        Player player = playing("kit genocide");
        player.type("ra ");
        for (const Choice& choice : player.prompt().choices)
            QVERIFY2(choice.key < U'0' || choice.key > U'9', choice.label.c_str());
        QVERIFY(said(player, "Press the key of one of the choices.") && !said(player, "cancel"));
    }

    void knownWaterIsEnteredOnlyOnPurpose() {
        Player player = playing("room @..}.");
        player.type("LL5lln");
        QCOMPARE(player.view().turn(), 2);
        QVERIFY(said(player, "There is water in the way."));
        player.type("ly");
        QVERIFY(player.view().status() == Status::Dead);
        player = playing("room @..}.\nkit ring/levitation known equipped");
        player.type("L");
        QCOMPARE(player.view().position().x, 5);
    }

    void aRunNeitherPushesABoulderNorCutsThroughADoorway() {
        Player player = playing("room @..x..\nwhere x item boulder");
        player.type("L");
        QCOMPARE(player.view().position().x, 3);
        player = playing("map\n    -----\n    |@..|\n    |...|\n    ---+-\n       ##");
        player.type("N");
        QVERIFY((player.view().position() == Point{2, 2}));
    }
};

QTEST_APPLESS_MAIN(OrdersTest)
#include "orders_test.moc"
