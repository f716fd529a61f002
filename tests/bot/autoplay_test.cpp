// The auto-player over whole games.
#include "engine/input/describe/effect_text.h"
#include "tests/bot/twins.h"
#include "tests/bot/watched_game.h"
#include "tests/support/packs.h"
#include "tests/support/random_pack.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

std::shared_ptr<const Pack> packFor(std::uint64_t seed) {
    return builtInPack(builtInPackNames.at(seed % builtInPackNames.size()));
}

/// The Rogue packs for so many seeds, and then Hack, by each role in turn.
Game gameFor(std::uint64_t seed, std::uint64_t rogueSeeds, NewGame start) {
    const auto pack = seed < rogueSeeds ? packFor(seed) : builtInPack("hack");
    start.seed = seed;
    start.hero = pack->heroes.row(seed % pack->heroes.size()).id;
    return {pack, start};
}

std::vector<Command> commandsOf(Game game, Bot player, std::size_t most) {
    std::vector<Command> commands;
    playOut(game, player, [&](const Game&, const Decision& decision, const Outcome&) {
        commands.push_back(decision.command);
        return commands.size() < most;
    });
    return commands;
}

template <typename Row>
void disguise(Table<Row>& table) {
    for (std::size_t index = 0; index < table.size(); ++index) {
        Row& row = table.row(index);
        row.name = "x" + std::to_string(table.size() - index);
        if constexpr (requires { row.glyph; })
            row.glyph = row.glyph == U' ' ? U' ' : U'x';
    }
}

/// Plays a game that may be absurd, and has every decision put into words. Throws if a command is refused.
GameEnd playAnyhow(Game game, int turns) {
    Bot player(game.sharedPack());
    int commands = 0;
    return playOut(game, player, [&](const Game& now, const Decision&, const Outcome&) {
        if (++commands % 50 == 0)
            askForHint(player, now);
        return now.state().turn < turns;
    });
}

int packsToTry() {
    return qEnvironmentVariableIsSet("YENDOR_RANDOM_PACKS")
               ? qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS")
               : 150;
}

} // namespace

class AutoplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hiddenStateChangesNoCommand() {
        WordSet<Intent> compared;
        for (std::uint64_t seed = 0; seed < 44; ++seed) {
            const NewGame start{.seed = seed, .depth = 1 + static_cast<int>(seed % 16), .heroLevel = 8};
            Game game = seed < 36 ? gameFor(seed, 24, start) : Game(builtInPack("crown"), start);
            const Bot novice(game.sharedPack());
            Bot player = novice;
            Random random = Random::stream(seed, "twins");
            for (int step = 0; step < 2500 && game.state().status == Status::Playing; ++step) {
                const Decision decision = player.decide(HeroView(game));
                const Outcome outcome = game.apply(decision.command);
                const std::vector<Percept> percepts = perceive(game, outcome);
                if (game.state().status == Status::Playing && (!percepts.empty() || step % 16 == 0)) {
                    const Game twin = twinOf(game, random);
                    QVERIFY(twin.state() != game.state());
                    Bot here = player;
                    Bot there = player;
                    here.observe(HeroView(game), decision.command, percepts);
                    there.observe(HeroView(twin), decision.command, percepts);
                    const Decision next = here.decide(HeroView(game));
                    const Decision other = there.decide(HeroView(twin));
                    QVERIFY2(other.command == next.command,
                             qPrintable(QString("seed %1, step %2: %3, or %4")
                                            .arg(seed)
                                            .arg(step)
                                            .arg(aimText(next, HeroView(game)).c_str(),
                                                 aimText(other, HeroView(twin)).c_str())));
                    QCOMPARE(toText(Bot(novice).decide(HeroView(twin)).command),
                             toText(Bot(novice).decide(HeroView(game)).command));
                    compared.add(next.intent);
                }
                player.observe(HeroView(game), decision.command, percepts);
            }
        }
        for (const Intent intent :
             {Intent::Fight, Intent::Run, Intent::Shoot, Intent::Fetch, Intent::Search, Intent::TryItem,
              Intent::Equip, Intent::Ward, Intent::Feast, Intent::Gather})
            QVERIFY(compared.has(intent));
    }

    void perceptsHoldNothingHidden() {
        const auto zap = [](const std::string& wand, const std::string& monster) {
            const Stage stage =
                quietStage("[monster: kobold] traits = invisible\n[monster: jackal] traits = invisible\n"
                           "room @...M\nwhere M monster " +
                           monster + "\nkit " + wand + " look \"oak\"\n");
            Game game = stage.begin();
            const Outcome outcome =
                game.apply({CommandKind::Use, Direction::East, game.state().hero.items.front().id});
            return std::pair(outcome.events, perceive(game, outcome));
        };
        const auto [events, percepts] = zap("cancellation", "kobold");
        const auto [slowEvents, slowPercepts] = zap("slow monster", "kobold");
        const auto [otherEvents, otherPercepts] = zap("haste monster", "jackal");
        QVERIFY(slowEvents != otherEvents && events != slowEvents);
        QVERIFY(slowPercepts == otherPercepts && percepts == slowPercepts);
        QVERIFY(!percepts.front().guise.kind);
    }

    void theSameSeedGivesTheSameGameFromAnyCopy() {
        for (std::uint64_t seed = 0; seed < 7; ++seed) {
            Game game = gameFor(seed, 4, {.heroLevel = 6});
            Bot player(game.sharedPack());
            const std::vector<Command> whole = commandsOf(game, player, 3000);
            QVERIFY(whole.size() > 1000);
            int played = 0;
            playOut(game, player, [&](const Game& now, const Decision&, const Outcome&) {
                // Asking for a hint changes nothing.
                player.decide(HeroView(now));
                return ++played < 700;
            });
            QVERIFY(commandsOf(game, player, whole.size() - 700) ==
                    std::vector(whole.begin() + 700, whole.end()));
        }
    }

    void namesAndGlyphsChangeNothing() {
        for (std::uint64_t seed = 0; seed < 7; ++seed) {
            const Game game = gameFor(seed, 4, {.depth = 6, .heroLevel = 9});
            auto renamed = std::make_shared<Pack>(game.pack());
            disguise(renamed->monsters);
            disguise(renamed->items);
            disguise(renamed->classes);
            disguise(renamed->terrain);
            disguise(renamed->traps);
            disguise(renamed->conditions);
            const NewGame start{.seed = seed, .hero = game.state().hero.role, .depth = 6, .heroLevel = 9};
            QVERIFY(commandsOf(Game(renamed, start), Bot(renamed), 5000) ==
                    commandsOf(game, Bot(game.sharedPack()), 5000));
        }
    }

    void aPersonCanTakeOverAndANewBotCanTakeUp() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const auto pack = packFor(seed);
            Game game(pack, {.seed = seed, .heroLevel = 12});
            Bot player(pack);
            Random random = Random::stream(seed, "person");
            for (int spell = 0; spell < 30 && game.state().deepest < 4; ++spell) {
                int left = 300;
                playOut(game, player,
                        [&](const Game&, const Decision&, const Outcome&) { return --left > 0; });
                for (int step = 0; step < 20; ++step) {
                    const Command command{CommandKind::Step, Roller(random).pick(allDirections, "step")};
                    inform(player, game, command, game.apply(command));
                }
                if (spell % 3 == 2)
                    player = Bot(pack);
            }
            QVERIFY2(game.state().deepest >= 4, qPrintable(QString::number(seed)));
        }
    }

    void itPlaysEachRogueWellAndNeverStalls() {
        for (const char* name : {"rogue-3.6", "rogue-5.2", "rogue-5.3"}) {
            const Bot novice(builtInPack(name));
            int deep = 0;
            for (std::uint64_t seed = 1; seed <= 30; ++seed) {
                Game game(builtInPack(name), {.seed = seed});
                Bot player = novice;
                QVERIFY(playOut(game, player) != GameEnd::Stalled);
                deep += game.state().deepest >= 10 ? 1 : 0;
            }
            QVERIFY2(deep >= 10, name);
        }
    }

    void itPlaysHackWellInEveryRole() {
        const Bot novice(builtInPack("hack"));
        int deep = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Game game = gameFor(seed, 0, {});
            Bot player = novice;
            QVERIFY(playOut(game, player) != GameEnd::Stalled);
            QCOMPARE(brokenInvariant(game.pack(), game.state()), std::string());
            deep += game.state().deepest >= 15 ? 1 : 0;
        }
        QVERIFY(deep >= 12);
    }

    void aGameWithNoWayOnStallsAndIsNotGivenUp() {
        WatchedGame play(quietStage("room @..\nhero traits = appetite -1\n"), 1);
        QCOMPARE(playOut(play.game, play.player), GameEnd::Stalled);
        QCOMPARE(play.game.state().turn, stallTurns);
        QCOMPARE(play.game.state().status, Status::Playing);
    }

    void itPlaysThePuzzles() {
        const auto pack = builtInPack("puzzles");
        for (const LevelPlan& level : pack->levels) {
            for (std::uint64_t seed = 0; seed < 20; ++seed)
                QVERIFY(playAnyhow(Game(pack, {.seed = seed, .level = level.id}), stallTurns) <=
                        GameEnd::Dead);
        }
    }

    /// To follow every way through these four deep would be 500 to the fourth power.
    void recipesThatInvokeThemselvesHoldUpNeitherBotNorDescription() {
        auto pack = std::make_shared<Pack>(*builtInPack("hack"));
        const RecipeId loop = pack->recipes.add({.name = "loop"}).id;
        Effect invocation;
        invocation.word = EffectWord::Invoke;
        invocation.subjects = {loop.value};
        pack->recipes.edit(loop).effects.assign(500, invocation);
        pack->monsters.row(0).onTouch = {invocation};
        const Game game(pack, {.seed = 1});
        QCOMPARE(HeroView(game).whyNot(Bot(pack).decide(HeroView(game)).command), "");
        QCOMPARE(sentencesFor(*pack, pack->recipes[loop].effects, 1),
                 std::vector<std::string>{"It does one of several things."});
    }

    void anyWordsAndAnyDungeonGetAcceptedCommands() {
        int wins = 0;
        for (std::uint64_t seed = 0; std::cmp_less(seed, packsToTry()); ++seed) {
            Random random = Random::stream(seed, "set-up");
            Pack made = withSturdyHero(*packFor(seed), random);
            made = seed % 3 != 0 ? withRandomWords(std::move(made), random) : std::move(made);
            made = seed % 3 != 1 ? withRandomDungeon(std::move(made), random) : std::move(made);
            const auto pack = std::make_shared<Pack>(std::move(made));
            try {
                const GameEnd end = playAnyhow(Game(pack, {.seed = seed}), 1500);
                QVERIFY2(end != GameEnd::Stalled, qPrintable(QString::number(seed)));
                wins += end == GameEnd::Won ? 1 : 0;
            } catch (const Error& error) {
                QFAIL(qPrintable(QString("seed %1: %2").arg(seed).arg(error.what())));
            }
        }
        QVERIFY(wins > packsToTry() / 30);
    }
};

QTEST_APPLESS_MAIN(AutoplayTest)
#include "autoplay_test.moc"
