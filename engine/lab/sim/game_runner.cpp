#include "engine/lab/sim/game_runner.h"

#include "engine/input/key_hints.h"
#include "engine/play/summary.h"
#include "engine/store/save_tables.h"

namespace yendor::sim {
namespace {

namespace fs = std::filesystem;

constexpr const char* heroName = "Auto-player";

std::int64_t foodIn(const ItemKind& kind) {
    std::int64_t food = kind.nutrition;
    for (const Power& power : kind.use) {
        for (const Effect& effect : power.effects) {
            if (power.delivery == Delivery::Self && effect.word == EffectWord::Feed)
                food += (std::int64_t{effect.amount.lowest()} + effect.amount.highest()) / 2;
        }
    }
    return capped(food);
}

Arrival arrivalOf(const Game& game) {
    const Creature& hero = game.state().hero;
    int food = hero.food;
    for (const Item& item : hero.items)
        food = capped(food + item.count * foodIn(game.pack().items[item.kind]));
    return {game.state().level->depth, hero.level, food};
}

/// A save that grows in memory, so that its file is all there or not there.
class Recording {
public:
    explicit Recording(const Pack& pack) : pack_(&pack) {}

    void note(const Game& game, const Decision* decision, const Outcome* outcome) {
        if (!tables_) {
            database_.emplace(
                newSave({uniqueId(), 0, game, greeting(game, Keymap(*pack_)), {{GameMark::AutoPlayed}}}));
            tables_.emplace(*database_);
        } else {
            tables_->append(++commands_, decision->command, game,
                            narrate(game, outcome->events, Keymap(*pack_)));
        }
        digest_ = digestOf(game.state());
    }

    fs::path write(const fs::path& wanted) {
        if (!database_)
            return {};
        if (identityOf(wanted) && isHeldBy(wanted))
            return wanted;
        const fs::path path =
            freePath(wanted.parent_path(), wanted.stem().string(), wanted.extension().string());
        replaceFile(path, imageOf(*database_));
        return path;
    }

private:
    bool isHeldBy(const fs::path& path) const {
        try {
            const SavedGame saved = readSave(path);
            return saved.command == commands_ && digestOf(saved.game.state()) == digest_ &&
                   saved.game.pack() == *pack_;
        } catch (const Error&) {
            return false;
        }
    }

    const Pack* pack_;
    std::optional<Database> database_;
    std::optional<SaveTables> tables_;
    std::int64_t commands_ = 0;
    Digest digest_ = 0;
};

} // namespace

GameResult GameRunner::play(std::uint64_t seed, const std::stop_token& stop) const {
    return run(seed, stop, {});
}

GameRunner::Kept GameRunner::keep(std::uint64_t seed, const fs::path& path,
                                  const std::stop_token& stop) const {
    try {
        Recording recording(*pack_);
        GameResult result = run(seed, stop, std::bind_front(&Recording::note, &recording));
        const bool whole = result.ending.outcome != GameEnd::Stopped;
        return {std::move(result), whole ? recording.write(path) : fs::path()};
    } catch (const SQLite::Exception& failure) {
        fail("{} cannot be written: {}.", shown(path), causeOf(failure));
    }
}

GameResult GameRunner::run(std::uint64_t seed, const std::stop_token& stop, const Witness& witness) const {
    GameResult result{{.seed = seed}};
    GameEnding& ending = result.ending;
    std::optional<Game> game;
    Bot player = fresh_;
    const auto note = [&](const Decision* decision, const Outcome* outcome) {
        if (result.arrivals.empty() || game->state().level->depth > result.arrivals.back().depth)
            result.arrivals.push_back(arrivalOf(*game));
        if (witness)
            witness(*game, decision, outcome);
    };
    try {
        game.emplace(pack_, NewGame{.seed = seed, .heroName = heroName});
        note(nullptr, nullptr);
        ending.outcome =
            playOut(*game, player, [&](const Game&, const Decision& decision, const Outcome& outcome) {
                note(&decision, &outcome);
                return !stop.stop_requested();
            });
    } catch (const Error& error) {
        ending.outcome = GameEnd::Stalled;
        ending.fault = error.what();
    }
    if (game) {
        const Summary summary = summarize(*game);
        ending.depth = summary.deepest;
        ending.turns = summary.turns;
        ending.level = summary.level;
        ending.score = summary.score;
        ending.killer = summary.killer;
    }
    const std::span<const EncounterRecord> records = player.encounters().records();
    result.encounters.assign(records.begin(), records.end());
    return result;
}

} // namespace yendor::sim
