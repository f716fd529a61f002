#include "tests/input/playing.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

/// A player in a long, empty room of 5.3, unless the set-up draws something else.
Player playing(const std::string& setUp = "", const std::string& pack = "rogue-5.3") {
    return Player(buildStage(pack, "room .@.........\n" + setUp).begin());
}

void hold(Player& player, char32_t code, int times) {
    for (int done = 0; done < times; ++done) {
        player.press({.code = code, .repeat = true});
        player.finish();
    }
}

/// The commands played so far, as in "step east; pause".
std::string played(const Player& player) {
    std::string text;
    for (const Command& command : player.commands)
        text.append(text.empty() ? "" : "; ").append(toText(command));
    return text;
}

constexpr auto sleeper = "kit scroll/sleep; poison\n";
constexpr auto identifier = "kit identify potion; poison; blindness\n";

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBoundKeyMeansItsOwnAction() {
        for (const char* name : builtInPackNames) {
            const Pack& pack = *builtInPack(name);
            for (const Binding& binding : pack.keys) {
                for (const KeyCode key : binding.keys) {
                    const Meaning meaning = Keymap(pack).meaningOf({key.code}).value_or(Meaning{});
                    QVERIFY(meaning.action == binding.action);
                    QVERIFY(Keymap(pack).keyFor(meaning) == key);
                }
            }
        }
    }

    void keysComeFromThePack() {
        Player player = playing("[key: Search] keys = 5 x");
        player.type("s5x");
        QCOMPARE(played(player), "search; search");
        QVERIFY(said(player, "The key s does nothing here. Press ?"));
    }

    void arrowsStepRunAndRest() {
        Player player = playing("", "rogue-3.6");
        player.press({.direction = Direction::West});
        player.press({});
        QCOMPARE(played(player), "step west; rest");
        player.press({.direction = Direction::East, .run = true});
        player.finish();
        QCOMPARE(player.view().position().x, 11);
    }

    void anArrowAnswersADirectionPrompt() {
        Player player = playing();
        player.type("t");
        QVERIFY(player.prompt().kind == PromptKind::Direction && player.prompt().aiming);
        player.press({});
        player.type("x");
        QVERIFY(player.prompt().kind == PromptKind::Direction);
        player.press({.direction = Direction::East});
        QVERIFY(player.prompt().kind == PromptKind::Item && player.prompt().aimed == Direction::East);
        player.type("e");
        QVERIFY(player.commands.at(0).kind == CommandKind::Throw);
    }

    void aCountCanBeEditedAndIsCapped() {
        Player player = playing();
        player.type("127{Backspace}");
        QCOMPARE(player.prompt().typed, "12");
        player.type("99999999999");
        QCOMPARE(player.prompt().typed, "9999");
        player.type("{Esc}s");
        QCOMPARE(played(player), "search");
    }

    void anItemPromptOffersWhatWillDo() {
        Player player = playing("kit mace; poison known; blindness known");
        player.type("q*");
        QCOMPARE(player.prompt().items.size(), 2U);
        QVERIFY(said(player, "potion of poison") && said(player, "potion of blindness") &&
                !said(player, "mace"));
        player.type("z");
        QVERIFY(player.prompt().kind == PromptKind::Item);
        QCOMPARE(played(player), "");
    }

    void eachActionUsesOnlyItsOwnClass() {
        Player player = playing(sleeper);
        player.type("q{scroll/sleep}r{poison}");
        QCOMPARE(played(player), "pause; pause");
        QVERIFY(said(player, "not something you can quaff") && said(player, "not something you can read"));
    }

    void nothingIsAskedWhenNothingWillDo() {
        Player player = playing("kit");
        for (const char* key : {"q", "r", "e", "z", "t", "w", "W", "T", "P", "R", "d", "c", "I"}) {
            player.type(key);
            QVERIFY2(player.prompt().kind == PromptKind::None, key);
        }
        QCOMPARE(std::ranges::count(player.commands, Command{CommandKind::Pause}), 13);
    }

    void escapeCancelsEveryPromptAsAPause() {
        for (const char* keys :
             {"t", "tl", "e", "P{stealth}", "c{stealth}", "c{stealth}half a na", "/", "Q", "f", "m", "^"}) {
            Player player = playing("kit food ration; stealth");
            player.type(keys);
            QVERIFY2(player.prompt().kind != PromptKind::None, keys);
            player.type("{Esc}");
            QVERIFY2(player.prompt().kind == PromptKind::None, keys);
            QCOMPARE(played(player), "pause");
        }
    }

    void textCanBeEditedAndIsCapped() {
        Player player = playing("kit poison");
        player.type("cawrong{Ctrl+U}crèmex{Backspace}{Ctrl+A}");
        QCOMPARE(player.prompt().typed, "crème");
        player.type(std::string(100, 'm') + "{Enter}");
        QCOMPARE(fromUtf8(player.commands.at(0).text).size(), longestName);
        player.type("ca");
        QCOMPARE(player.prompt().typed, "");
    }

    void informationIsFreeAndRecorded() {
        Player player = playing();
        player.type("?iD{Ctrl+P}{Ctrl+R}S");
        QVERIFY((player.requests == std::vector{Request::ShowKeys, Request::ShowInventory,
                                                Request::ShowDiscoveries, Request::RepeatMessage,
                                                Request::Redraw, Request::Leave}));
        QCOMPARE(played(player), "pause; pause; pause; pause; pause");
        player.type(")]=Iav");
        for (const char* text :
             {"c) +1,+1 mace", "b) +1 ring mail", "no ring on", "a) food ration", "Rogue 5.3"})
            QVERIFY2(said(player, text), text);
        QVERIFY(player.commands.back().kind == CommandKind::Chore);
    }

    void symbolsAreExplainedFromThePack() {
        Player player = playing();
        player.type("/A/!/+/^/@/`");
        for (const char* text : {": aquator.", ": potion.", ": door.", ": trap.", ": you.", "looks like '`'"})
            QVERIFY2(said(player, text), text);
    }

    void optionsAreThoseThatThePackOffers() {
        Player old = playing("", "rogue-3.6");
        old.type("o");
        QCOMPARE(old.prompt().choices.size(), 1U);
        Player player = playing("", "rogue-5.2");
        player.type("ob");
        QVERIFY(player.view().prefers(Preference::FollowBends) &&
                !player.view().prefers(Preference::AskNicknames));
        QVERIFY(player.commands.at(0).kind == CommandKind::Chore);
        player.type("ob");
        QVERIFY(!player.view().prefers(Preference::FollowBends));
    }

    void theOptionsCloseIfTheHeroFaints() {
        Player player = playing("hero food = 0\n[rules] when_starving = inflict asleep 3", "rogue-3.6");
        player.press({U'o'});
        QVERIFY(player.view().helpless());
        QVERIFY(player.prompt().kind == PromptKind::None && player.controller.busy(player.view()));
    }

    void quittingAsksFirstAndEndsAllInput() {
        Player player = playing();
        player.type("QnQx");
        QVERIFY(player.view().status() == Status::Playing);
        player.type("Y");
        QVERIFY(player.view().status() == Status::Quit);
        player.type("lsQ");
        player.perform(Action::Rest);
        QCOMPARE(played(player), "pause; quit");
        QVERIFY(player.prompt().kind == PromptKind::None);
    }

    void aMenuActionReplacesAnOpenPrompt() {
        Player player = playing();
        player.type("tl");
        player.perform(Action::Search);
        player.perform(Action::Step);
        player.type("h");
        QCOMPARE(played(player), "search; step west");
    }

    void aFreshKeyStopsARun() {
        Player player = playing();
        player.press({U'L'});
        QVERIFY(player.controller.busy(player.view()));
        player.type("{Esc}");
        QCOMPARE(played(player), "step east");
    }

    void aRunRoundALoopEnds() {
        Player player =
            playing("map\n    @##\n    # #\n    ###\n[rules] when_starving =\n[rules] starves_at = 0");
        player.type("oaL");
        QVERIFY(player.view().turn() > 100 && player.view().turn() <= longestCount);
    }

    void helplessnessIsEnduredOneTurnAtATime() {
        Player player = playing(sleeper);
        player.type("r");
        player.press({U'a'});
        QVERIFY(player.view().helpless());
        player.press({U'l'});
        player.press({U'i'});
        QCOMPARE(player.commands.size(), 1U);
        QCOMPARE(player.requests.size(), 1U);
        player.finish();
        QVERIFY(!player.view().helpless() && player.commands.back().kind == CommandKind::Endure);
    }

    void aHelplessHeroCanQuit() {
        Player player = playing(sleeper);
        player.type("r");
        player.press({U'a'});
        QVERIFY(player.view().helpless());
        player.press({U'Q'});
        QVERIFY(!player.controller.busy(player.view()));
        player.press({U'y'});
        QVERIFY(player.view().status() == Status::Quit);
    }

    void aQuestionOutlastsItsController() {
        Player first = playing(identifier);
        first.type("r{identify potion}");
        Player resumed(first.game);
        QCOMPARE(resumed.prompt().items.size(), 2U);
        resumed.perform(Action::Search);
        QCOMPARE(played(resumed), "");
        resumed.type("{poison}");
        QVERIFY(said(resumed, "potion of poison"));
    }

    void escapeDeclinesAQuestion() {
        Player player = playing(identifier);
        player.type("r{identify potion}{Esc}");
        QVERIFY(player.commands.back() == Command{CommandKind::Answer});
        QCOMPARE(player.view().turn(), 1);
    }

    void choicesNeverShareAKey() {
        std::vector<Choice> crowd(300, {U'a', "ant"});
        crowd.back().key = U'b';
        crowd = withDistinctKeys(crowd);
        std::set<char32_t> keys;
        for (const Choice& choice : crowd)
            keys.insert(choice.key);
        QCOMPARE(keys.size(), crowd.size());
        QVERIFY(crowd.front().key == U'a' && crowd.back().key == U'b');
    }

    void aHeldKeyKeepsWalking() {
        Player player = playing();
        player.type("l");
        hold(player, U'l', 4);
        QCOMPARE(player.view().turn(), 5);
    }

    void aHeldKeyStopsAtDangerUntilItIsPressedAgain() {
        Player player =
            playing("map\n        --------\n    @###+.....L|\n        --------\nwhere L monster leprechaun");
        player.type("l");
        hold(player, U'l', 20);
        QCOMPARE(player.view().position().x, 4);
        player.type("l");
        hold(player, U'l', 20);
        QCOMPARE(player.view().position().x, 9);
        QVERIFY(!player.view().monsters().at(0).awake);
    }

    void aHeldKeyStopsWhenTheHeroIsAttacked() {
        Player player = playing("room @...S\nwhere S monster snake awake");
        player.type("s");
        hold(player, U's', 50);
        QCOMPARE(player.view().turn(), 4);
    }

    void aHeldKeyNeverAnswersAPrompt() {
        Player player = playing(identifier);
        player.type("Q");
        hold(player, U'y', 3);
        QVERIFY(player.prompt().kind == PromptKind::Choice);
        player.type("nr{identify potion}");
        hold(player, U'a', 3);
        QVERIFY(player.prompt().kind == PromptKind::Item);
    }

    void aHeldAnswerDoesNotBecomeAStep() {
        Player player = playing();
        player.type("ml");
        hold(player, U'l', 3);
        QCOMPARE(played(player), "step-over east");
    }
};

QTEST_APPLESS_MAIN(InputTest)
#include "input_test.moc"
