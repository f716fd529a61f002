#include "engine/lab/solver.h"

#include "engine/base/parallel.h"
#include "engine/bot/autoplay.h"
#include "engine/lab/openings.h"

namespace yendor {
namespace {

constexpr std::size_t beamWidth = 4;
constexpr int samplesForMoves = 6; ///< The games that a line's next moves are gathered from.
/// A round of the race gets about this many commands, within these bounds on its games.
constexpr std::int64_t commandsInRound = 90'000;
constexpr std::int64_t fewestGames = 60;
constexpr std::int64_t mostGames = 3000;
/// Beyond any that the goal asks for. A game that is not settled by then has failed.
constexpr int patientTurns = 3000;

constexpr int successMerit = 3000;
constexpr int hopeMerit = 60; ///< The most that lasting long, or winning soon, adds.

using Line = std::vector<OpeningMove>;

struct Stopped {};

/// One game, from a level's start.
class Attempt {
public:
    Attempt(const std::shared_ptr<const Pack>& pack, LevelPlanId level, std::uint64_t seed, Bot fresh)
        : game_(pack, {.seed = seed, .level = level}), bot_(std::move(fresh)),
          depth_(game_.state().level->depth),
          lastTurn_(patientTurns +
                    (pack->levels[level].goal == Goal::Survive ? pack->levels[level].goalTurns : 0)) {
        waitForMove();
    }

    const Game& game() const { return game_; }
    std::int64_t commands() const { return commands_; }
    bool succeeded() const {
        const GameState& state = game_.state();
        const bool hadGoal = game_.pack().levels[state.begunOn].goal != Goal::None;
        const bool passed = hadGoal ? state.level->goal == Goal::None && state.level->depth == depth_
                                    : state.level->depth != depth_;
        return state.status == Status::Won || (state.status == Status::Playing && passed);
    }
    bool settled() const {
        return game_.state().status != Status::Playing || succeeded() || game_.state().turn >= lastTurn_ ||
               commands_ >= std::int64_t{4} * lastTurn_;
    }
    /// Success, then among successes the quicker, and among failures the longer life.
    int merit() const {
        const int turns = std::min(game_.state().turn, hopeMerit);
        return succeeded() ? successMerit + hopeMerit - turns : turns;
    }

    /// Where the dice have made a move impossible, as by the theft of a wand, the auto-player moves instead.
    void follow(const Line& line) {
        for (const OpeningMove& move : line) {
            if (settled())
                return;
            if (!play(move.command))
                playAsBot();
            else if (move.answer && game_.state().question)
                play(*move.answer);
            waitForMove();
        }
    }
    OpeningMove botsMove() { return {bot_.decide(HeroView(game_)).command}; }
    void finish() {
        while (!settled())
            playAsBot();
    }

private:
    bool play(const Command& command) {
        const Outcome outcome = game_.apply(command);
        inform(bot_, game_, command, outcome);
        ++commands_;
        return outcome.accepted();
    }
    void playAsBot() { play(bot_.decide(HeroView(game_)).command); }
    void waitForMove() {
        while (!settled() && (game_.state().question || HeroView(game_).helpless()))
            playAsBot();
    }

    Game game_;
    Bot bot_;
    int depth_;
    int lastTurn_;
    std::int64_t commands_ = 0;
};

/// A beam search, one move at a time. At each, the lines race on the same dice, and the worse half drops out
/// after every round, so most games go to telling the best apart.
class Search {
public:
    Search(std::shared_ptr<const Pack> pack, LevelPlanId level, const SolveOptions& options,
           std::stop_token stop)
        : pack_(std::move(pack)), level_(level), options_(options), stop_(std::move(stop)), fresh_(pack_) {}

    Opening run(const std::function<void(double)>& progress) {
        sizeRounds();
        std::vector<Line> beam(1);
        for (int move = 1; move <= openingMoves; ++move) {
            beam = race(extended(beam), move < openingMoves ? beamWidth : 1, move);
            if (progress)
                progress(move / (openingMoves + 1.0));
        }
        const Line best = better(beam.front(), botsOwnLine());
        Opening opening{.trials = options_.trials,
                        .successes = successesOf(best),
                        .unaidedSuccesses = successesOf({}),
                        .searched = searched_};
        tell(best, opening);
        return opening;
    }

private:
    /// Each purpose has dice of its own. The trials' are not looked at until the opening is chosen.
    Attempt attempt(const Line& line, std::string_view purpose, int move, std::int64_t number) const {
        Attempt game(pack_, level_, Random::stream(options_.seed, purpose, {move, capped(number)}).state,
                     fresh_);
        game.follow(line);
        return game;
    }

    /// `work(index)` for each index, on every core.
    std::vector<int> inParallel(std::int64_t count, const std::function<int(std::int64_t)>& work) const {
        std::vector<int> results(static_cast<std::size_t>(count));
        forEachIndex(count, options_.jobs, stop_,
                     [&](std::int64_t index) { results[static_cast<std::size_t>(index)] = work(index); });
        if (stop_.stop_requested())
            throw Stopped{};
        return results;
    }

    void sizeRounds() {
        constexpr std::int64_t samples = 20;
        std::int64_t commands = samples * openingMoves;
        for (const int each : inParallel(samples, [&](std::int64_t number) {
                 Attempt game = attempt({}, "sizing", 0, number);
                 game.finish();
                 return capped(game.commands());
             }))
            commands += each;
        gamesInRound_ =
            std::clamp(commandsInRound * samples / commands, fewestGames, mostGames) * options_.effort;
    }

    /// A line after which every sample is settled goes on as it is.
    std::vector<Line> extended(const std::vector<Line>& beam) const {
        std::vector<Line> lines;
        for (const Line& line : beam) {
            std::vector<OpeningMove> moves;
            for (int number = 0, used = 0; used < samplesForMoves && number < samplesForMoves * 8; ++number) {
                const Attempt game = attempt(line, "sample", 0, number);
                if (game.settled())
                    continue;
                ++used;
                std::ranges::copy_if(
                    movesWorthTrying(game.game()), std::back_inserter(moves),
                    [&](const OpeningMove& move) { return std::ranges::count(moves, move) == 0; });
            }
            if (moves.empty())
                lines.push_back(line);
            for (const OpeningMove& move : moves)
                lines.emplace_back(line).push_back(move);
        }
        return lines;
    }

    std::vector<Line> race(std::vector<Line> lines, std::size_t winners, int move) {
        struct Runner {
            std::size_t line = 0;
            std::int64_t merit = 0;
        };
        std::vector<Runner> runners;
        for (std::size_t each = 0; each < lines.size(); ++each)
            runners.push_back({each});
        for (std::int64_t played = 0; runners.size() > winners;) {
            const std::int64_t games = std::max(gamesInRound_ / std::ssize(runners), std::int64_t{1});
            const auto runnerOf = [games](std::int64_t index) {
                return static_cast<std::size_t>(index / games);
            };
            const std::vector<int> merits = inParallel(games * std::ssize(runners), [&](std::int64_t index) {
                Attempt game =
                    attempt(lines[runners[runnerOf(index)].line], "search", move, played + index % games);
                game.finish();
                return game.merit();
            });
            for (std::int64_t index = 0; const int merit : merits)
                runners[runnerOf(index++)].merit += merit;
            played += games;
            searched_ += std::ssize(merits);
            std::ranges::sort(runners, {},
                              [](const Runner& runner) { return std::pair(-runner.merit, runner.line); });
            runners.resize(std::max(winners, (runners.size() + 1) / 2));
        }
        std::vector<Line> best;
        best.reserve(runners.size());
        for (const Runner& runner : runners)
            best.push_back(std::move(lines[runner.line]));
        return best;
    }

    Line botsOwnLine() const {
        Attempt game = attempt({}, "sample", 0, 0);
        Line line;
        while (!game.settled() && std::ssize(line) < openingMoves)
            game.follow({line.emplace_back(game.botsMove())});
        return line;
    }

    /// Where the opening hardly matters, luck picks the race's winner. It must beat plain good play clearly.
    Line better(const Line& found, const Line& plain) {
        const std::vector<int> leads = inParallel(gamesInRound_, [&](std::int64_t number) {
            std::array games{attempt(found, "play-off", 0, number), attempt(plain, "play-off", 0, number)};
            for (Attempt& game : games)
                game.finish();
            return games[0].merit() - games[1].merit();
        });
        searched_ += 2 * gamesInRound_;
        sim::Mean lead;
        for (const int each : leads)
            lead.add(each);
        return lead.estimate().low > 0 || plain.empty() ? found : plain;
    }

    int successesOf(const Line& line) const {
        const std::vector<int> outcomes = inParallel(options_.trials, [&](std::int64_t number) {
            Attempt game = attempt(line, "trial", 0, number);
            game.finish();
            return game.succeeded() ? 1 : 0;
        });
        return static_cast<int>(std::ranges::count(outcomes, 1));
    }

    /// Each move is put in words in a game in which it can be made.
    void tell(const Line& line, Opening& opening) const {
        for (auto move = line.begin(); move != line.end(); ++move) {
            std::string words = toText(move->command);
            for (int number = samplesForMoves * 8 - 1; number >= 0; --number) {
                const Attempt game = attempt({line.begin(), move}, "sample", 0, number);
                if (!game.settled() && Game(game.game()).apply(move->command).accepted())
                    words = describe(*move, game.game());
            }
            opening.moves.push_back(std::move(words));
            opening.commands.push_back(toText(move->command) +
                                       (move->answer ? "; " + toText(*move->answer) : ""));
        }
    }

    std::shared_ptr<const Pack> pack_;
    LevelPlanId level_;
    SolveOptions options_;
    std::stop_token stop_;
    Bot fresh_;
    std::int64_t gamesInRound_ = 0;
    std::int64_t searched_ = 0;
};

} // namespace

std::string chanceText(const sim::Estimate& chance) {
    constexpr double percent = 100;
    return fmt::format("{:.1f}% ({:.1f}% to {:.1f}%)", chance.value * percent, chance.low * percent,
                       chance.high * percent);
}

std::optional<Opening> solve(const std::shared_ptr<const Pack>& pack, LevelPlanId level,
                             const SolveOptions& options, const std::stop_token& stop,
                             const std::function<void(double)>& progress) {
    const LevelPlan& plan = pack->levels[level];
    if (plan.role == LevelRole::Vault)
        fail("\"{}\" is a vault, and only a whole level or a scenario can be solved.", printable(plan.name));
    try {
        return Search(pack, level, options, stop).run(progress);
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

} // namespace yendor
