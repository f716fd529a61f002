#include "engine/play/journal.h"
#include "engine/world/snapshot.h"
#include "tests/input/playing.h"

#include <QTest>

#include <fmt/format.h>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr const char* talismans =
    "kit talisman of air; talisman of earth; talisman of fire; talisman of water\n";
/// The hero stands on the gate out of the dungeon.
constexpr const char* onGate = "[gate: out of the dungeon] from = 20..20\ndepth 20\nwhere @ on _\n";

/// A sturdy player of the Crown with no visitors, in a long room unless the set-up draws something else.
Player playing(const std::string& setUp = "") {
    return Player(
        buildStage("crown", "room @.........\n[rules] wanderer_chance = 0\nhero hit_points = 5000\n" + setUp)
            .begin());
}

bool asks(const Player& player, std::string_view text) {
    return player.prompt().text.find(text) != std::string::npos;
}

/// The entries of one chapter, a line for each.
QString chapterOf(const Player& player, Chapter chapter) {
    std::string lines;
    for (const JournalEntry& entry : player.view().journal()) {
        if (entry.chapter == chapter)
            lines += entry.title + " | " + entry.note + " | " + entry.text + '\n';
    }
    return QString::fromStdString(lines);
}

int stepsEast(Player& player, std::string_view keys) {
    const int from = player.view().position().x;
    player.type(keys);
    return player.view().position().x - from;
}

} // namespace

/// What the Crown of Yendor adds to the keys: gates, harmful ground, study, crafts and the journal.
class CrownKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGateAsksUnlessItIsSafeAndLeadsBack() {
        Player bare = playing(onGate);
        bare.type(">");
        QVERIFY(asks(bare, "not protected from the Plane of") && asks(bare, "cannot come back"));
        bare.type(">");
        QCOMPARE(bare.view().depth(), 20);
        bare.type("<y");
        QVERIFY(bare.view().realm());
        QVERIFY(bare.view().statusLine().starts_with("The Plane of"));

        Player ready = playing(fmt::format("{}{}", onGate, talismans));
        ready.type(">");
        QVERIFY(asks(ready, "goes one way") && !asks(ready, "protected"));

        Player crowned = playing(fmt::format("{}kit Crown of Yendor", onGate));
        crowned.type(">");
        QVERIFY(crowned.view().realm());
    }

    void lookingAtAGateTellsWhereItLeads() {
        Player player = playing(onGate);
        player.type(":");
        QVERIFY(said(player, "A one-way gate to the Plane of"));
        player.type("lxh.");
        QVERIFY(said(player, "gate (to the Plane of"));
    }

    void aStepIntoHarmAsksFirst() {
        Player player = playing("room @X..\nwhere X on ^");
        QCOMPARE(stepsEast(player, "l"), 0);
        QCOMPARE(player.prompt().text, "Really step into the fire?");
        QCOMPARE(stepsEast(player, "l"), 0);
        QCOMPARE(stepsEast(player, "ly"), 1);
    }

    void whoeverIsKnownToBeSparedIsNotAsked() {
        Player fireproof = playing(fmt::format("room @≈..\n{}", talismans));
        QCOMPARE(stepsEast(fireproof, "l"), 1);
        Player flier = playing("room @≈..\nhero traits = levitates");
        QCOMPARE(stepsEast(flier, "l"), 1);
        Player singed = playing("room @X..\nwhere X on ^\nhero traits = levitates");
        QCOMPARE(stepsEast(singed, "l"), 0);
    }

    void runsAndCountsStopShortOfHarm() {
        for (const char* keys : {"L", "9l"}) {
            Player player = playing("room @....\"....");
            QCOMPARE(stepsEast(player, keys), 4);
            QCOMPARE(stepsEast(player, keys), 0);
            QVERIFY(said(player, "The web is in the way."));
        }
    }

    void aRunStopsBeforeAGateOrABridgeAndCrossesOnTheNext() {
        Player gated = playing("room @...._....");
        QCOMPARE(stepsEast(gated, "L"), 4);
        QCOMPARE(stepsEast(gated, "L"), 1);
        Player bridged = playing("room @....]]]...");
        QCOMPARE(stepsEast(bridged, "L"), 4);
        QCOMPARE(stepsEast(bridged, "L"), 6);
    }

    void onlyAKnownScrollIsOfferedForStudy() {
        Player player = playing("kit scroll/light; mace");
        player.type("Z");
        QVERIFY(said(player, "Study a scroll"));
        Player learned = playing("kit scroll/light known; mace");
        learned.type("G");
        QCOMPARE(learned.prompt().items.size(), 1U);
        learned.type("{mace}");
        QVERIFY(said(learned, "no spell to be learned"));
        learned.type("G{scroll/light}Z");
        QCOMPARE(learned.prompt().choices.at(0).label, "light");
        QVERIFY(learned.prompt().choices.at(0).note.starts_with("3 power"));
        QVERIFY(chapterOf(learned, Chapter::Spells).startsWith("light | 3 power"));
    }

    void aSpellKeepsItsLetterWhenAnotherIsLearned() {
        Player player = playing("kit scroll/knock known; scroll/light known");
        player.type("G{scroll/knock}G{scroll/light}Z");
        QCOMPARE(player.prompt().choices.at(0).label, "knock");
        QCOMPARE(player.prompt().choices.at(1).label, "light");
    }

    void thePenOffersWhatCanBeWritten() {
        Player player = playing("kit pen; ink bottle; blank parchment; scroll/light known");
        player.type("a{pen}");
        const std::vector<Choice> choices = player.prompt().choices;
        const auto light = std::ranges::find(choices, "scroll of light", &Choice::label);
        QVERIFY(light != choices.end() && light->note.ends_with(" ink"));
        player.press({light->key});
        QCOMPARE(std::ranges::count(player.view().inventory(), "2 scrolls of light", &PackEntry::name), 1);
    }

    void aCraftAsksForItsItem() {
        Player player = playing("kit scroll/recharging; wand/digging charges 0 known; mace");
        player.type("r{scroll/recharging}");
        QVERIFY(player.prompt().kind == PromptKind::Item);
        player.type("{wand/digging}");
        QVERIFY(std::ranges::any_of(player.game.state().hero.items,
                                    [](const Item& item) { return item.charges > 0; }));
    }

    void theJournalNotesWhoWasMetAndKilled() {
        Player player = playing("room @R.\nwhere R monster rat hp 1\nhero level = 20");
        QVERIFY(chapterOf(player, Chapter::Monsters).startsWith("rat |  | "));
        QVERIFY(chapterOf(player, Chapter::Monsters).endsWith("First met on depth 1.\n"));
        player.type("l");
        QVERIFY(chapterOf(player, Chapter::Monsters).startsWith("rat | 1 killed"));
        player.type("g");
        QVERIFY(player.requests == std::vector{Request::ShowJournal});
    }

    void theJournalKeepsNoSecrets() {
        for (const char* sense : {"blind", "hallucinating"}) {
            Player player = playing(
                fmt::format("room @R.\nwhere R monster rat hp 1\nhero level = 20\nhero traits = {}", sense));
            player.type("l");
            QVERIFY(player.game.state().level->monsters.empty());
            QCOMPARE(chapterOf(player, Chapter::Monsters), "");
        }
        Player player = playing("room @P.\nwhere P item potion/healing\nkit mace");
        player.type("l");
        QVERIFY(chapterOf(player, Chapter::Things).startsWith("mace"));
        QVERIFY(!chapterOf(player, Chapter::Things).contains("healing"));
        player.type("q{potion/healing}");
        QVERIFY(chapterOf(player, Chapter::Things).contains("potion of healing"));
    }

    void theJournalListsGatesAndRealms() {
        QVERIFY(!chapterOf(playing(), Chapter::Places).contains("gate"));
        Player player = playing(onGate);
        QVERIFY(
            chapterOf(player, Chapter::Places).contains("A gate on depth 20 |  | It leads to the Plane of"));
        QVERIFY(!chapterOf(player, Chapter::Places).contains("\nThe Plane of"));
        player.type(">y");
        QVERIFY(chapterOf(player, Chapter::Places).contains("\nThe Plane of"));
        QVERIFY(chapterOf(player, Chapter::Places).contains("It does nothing for you from this side."));
        QVERIFY(chapterOf(player, Chapter::Goal).contains("Crown of Yendor"));
    }

    void theJournalKeepsLetters() {
        Player player = playing("room @M.\nwhere M monster mail daemon awake");
        player.type("sssss");
        QCOMPARE(chapterOf(player, Chapter::Letters), "");
        player.type("r{letter}");
        QVERIFY(chapterOf(player, Chapter::Letters).startsWith("Opened on depth 1 | turn "));
    }

    void theJournalChangesNothingElse() {
        const auto played = [](const char* rule) {
            Player player(Game(changedPack("crown", rule), NewGame{.seed = 5}));
            player.type("LJHKLJ20s");
            return player.game.state();
        };
        const GameState with = played("[rules]\nkeeps_journal = yes");
        GameState without = played("[rules]\nkeeps_journal = no");
        QVERIFY(std::ranges::none_of(without.lore->items, &ItemLore::held));
        QVERIFY(std::ranges::any_of(with.lore->items, &ItemLore::held));
        without.lore = with.lore;
        QCOMPARE(digestOf(without), digestOf(with));
    }
};

QTEST_GUILESS_MAIN(CrownKeysTest)
#include "crown_keys_test.moc"
