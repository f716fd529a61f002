// Prints the digests of levels and games of every pack in a folder. Two builds that play alike print the
// same, and where they do not, the first line that differs says which game went astray, and by which turn.

#include "engine/bot/autoplay.h"
#include "engine/generate/levels.h"
#include "engine/store/pack_file.h"
#include "engine/world/snapshot.h"

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <set>

using namespace yendor;

namespace {

constexpr std::string_view usage = R"(Usage: yendor_digests FOLDER [--seeds N] [--turns N] [--every N]

  FOLDER     Holds the .ypack files to play
  --seeds N  Play seeds 1 to N; by default, 4
  --turns N  End each game after so many turns; by default, 5000
  --every N  Print a digest after every N commands; by default, 100. With 1 it finds the very command
)";

constexpr std::array sampledDepths{1, 2, 3, 5, 8, 13, 17, 21, 26, 28, 31, 50, 100};
constexpr int sturdyHitPoints = 100'000;
constexpr int sturdyLevel = 15;
/// Most random commands take no time or are refused, but never so many as this for each turn.
constexpr int mostTriesPerTurn = 10;

struct Plan {
    std::filesystem::path folder;
    int seeds = 4;
    int turns = 5000;
    int every = 100;
};

/// Nothing if they are not as `usage` has them.
std::optional<Plan> planIn(std::span<char* const> arguments) {
    if (arguments.size() % 2 == 0)
        return std::nullopt;
    Plan plan{arguments.front()};
    for (std::size_t at = 1; at < arguments.size(); at += 2) {
        const std::string_view option = arguments[at];
        const int number = parseNumber<int>(arguments[at + 1]).value_or(0);
        if (number < 1)
            return std::nullopt;
        if (option == "--seeds")
            plan.seeds = number;
        else if (option == "--turns")
            plan.turns = number;
        else if (option == "--every")
            plan.every = number;
        else
            return std::nullopt;
    }
    return plan;
}

/// Gives commands with no sense in them, many of which a game refuses. It reaches the rules that good play
/// keeps clear of. Each draw is a statement of its own, since compilers differ in the order of arguments.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(Random::stream(seed, "monkey")) {}

    Command next(const Game& game) {
        const HeroView view(game);
        const QuestionView question = view.question();
        if (question.kind != QuestionKind::None)
            return answer(question, game);
        if (view.helpless())
            return {CommandKind::Endure};
        if (random_.below(3) > 0)
            return step();
        Command command{pick(words<CommandKind>).value};
        if (command.kind == CommandKind::Quit)
            return {CommandKind::Search};
        command.direction = pick(allDirections);
        command.item = anyItem(game);
        command.other = anyItem(game);
        command.spell = pick(view.spells()).id;
        command.text = command.kind == CommandKind::Engrave ? game.pack().rules.wardWord : "";
        return command;
    }

private:
    /// A blank one from an empty list.
    template <typename List>
    typename List::value_type pick(const List& list) {
        if (list.empty())
            return {};
        return list[static_cast<std::size_t>(random_.below(static_cast<int>(list.size())))];
    }

    ItemId anyItem(const Game& game) { return pick(game.state().hero.items).id; }

    /// It keeps to one way for a few steps, or it would never leave the first room.
    Command step() {
        if (random_.below(4) == 0)
            heading_ = pick(allDirections);
        return {CommandKind::Step, heading_};
    }

    /// To decline is always accepted.
    Command answer(const QuestionView& question, const Game& game) {
        Command command{CommandKind::Answer};
        if (random_.below(4) == 0)
            return command;
        command.item = pick(question.items);
        command.monster = pick(question.monsters);
        if (question.kind == QuestionKind::Aim)
            command.direction = pick(allDirections);
        else if (question.kind == QuestionKind::Wish)
            command.text = Roller(random_).pick(game.pack().items, "wish").name;
        return command;
    }

    Random random_;
    Direction heading_ = Direction::East;
};

/// The lines about one game.
class Log {
public:
    Log(std::string title, int every) : title_(std::move(title)), every_(every) {}

    void print(std::string_view text) const { fmt::print("{}: {}\n", title_, text); }

    void print(const Game& game) const {
        const GameState& state = game.state();
        print(fmt::format("command {}, turn {}, depth {}, {} {}", commands_, state.turn, state.level->depth,
                          nameOf(state.status), digestText(digestOf(state))));
    }

    void noteCommand(const Game& game) {
        if (++commands_ % every_ == 0)
            print(game);
    }

private:
    std::string title_;
    int every_;
    std::int64_t commands_ = 0;
};

std::vector<int> depthsOf(const Pack& pack) {
    std::vector<int> depths;
    std::ranges::copy_if(sampledDepths, std::back_inserter(depths),
                         [&](int depth) { return !isBeyondAll(pack, depth); });
    return depths;
}

/// Each seed has the next of the pack's roles and races.
NewGame startOf(const Pack& pack, std::uint64_t seed) {
    NewGame start{.seed = seed, .hero = pack.heroes.row(seed % pack.heroes.size()).id};
    if (!pack.races.empty())
        start.race = pack.races.row(seed % pack.races.size()).id;
    return start;
}

class PackPlayer {
public:
    PackPlayer(const std::filesystem::path& file, Plan plan)
        : name_(file.stem().string()), plan_(std::move(plan)),
          pack_(std::make_shared<const Pack>(readPackFile(file))) {
        requirePlayable(*pack_, name_);
    }

    void play(std::uint64_t seed) const {
        const std::vector<int> depths = depthsOf(*pack_);
        NewGame start = startOf(*pack_, seed);
        for (const int depth : depths) {
            start.depth = depth;
            record(start, fmt::format("level {}", depth), nullptr);
        }
        start.depth = 0;
        record(start, "auto-player", &PackPlayer::autoplay);
        start.heroLevel = sturdyLevel;
        start.depth = depths.at((depths.size() / 2 + seed) % depths.size());
        record(start, "random commands", &PackPlayer::blunder);
        start.depth = start.heroLevel = 0;
        for (const LevelPlan& level : pack_->levels) {
            start.level = level.id;
            if (level.role == LevelRole::Scenario)
                record(start, fmt::format("scenario {}", level.id.value), &PackPlayer::autoplay);
        }
    }

private:
    using Way = void (PackPlayer::*)(Game&, Log&) const;

    /// A game that cannot go on must fail alike in every build, so the reason is a line like any other.
    void record(const NewGame& start, std::string_view title, Way way) const {
        Log log(fmt::format("{} seed {} {}", name_, start.seed, title), plan_.every);
        try {
            Game game(pack_, start);
            if (way != nullptr)
                (this->*way)(game, log);
            log.print(game);
        } catch (const Error& error) {
            log.print(error.what());
        }
    }

    void autoplay(Game& game, Log& log) const {
        Bot player(pack_);
        playOut(game, player, [&](const Game& now, const Decision&, const Outcome&) {
            log.noteCommand(now);
            return now.state().turn < plan_.turns;
        });
    }

    void blunder(Game& game, Log& log) const {
        GameState sturdy = game.state();
        sturdy.hero.hp = sturdy.hero.maxHp = sturdyHitPoints;
        game = Game(pack_, std::move(sturdy));
        Monkey monkey(game.state().seed);
        for (std::int64_t left = std::int64_t{mostTriesPerTurn} * plan_.turns;
             left > 0 && game.state().status == Status::Playing && game.state().turn < plan_.turns; --left) {
            if (game.apply(monkey.next(game)).accepted())
                log.noteCommand(game);
        }
    }

    std::string name_;
    Plan plan_;
    std::shared_ptr<const Pack> pack_;
};

void playFolder(const Plan& plan) {
    std::set<std::filesystem::path> files;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(plan.folder)) {
        if (entry.path().extension() == ".ypack")
            files.insert(entry.path());
    }
    if (files.empty())
        fail("{} holds no .ypack file.", plan.folder.string());
    for (const std::filesystem::path& file : files) {
        const PackPlayer player(file, plan);
        for (std::uint64_t seed = 1; std::cmp_less_equal(seed, plan.seeds); ++seed)
            player.play(seed);
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::optional<Plan> plan = planIn(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
        if (!plan) {
            fmt::print(stderr, "{}", usage);
            return 2;
        }
        playFolder(*plan);
        return 0;
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        std::fputc('\n', stderr);
        return 1;
    }
}
