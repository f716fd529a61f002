#include "engine/store/rebuilding.h"

#include "engine/input/key_hints.h"
#include "engine/store/save_tables.h"

#include <set>

namespace yendor {
namespace {

/// A spoilt digest leaves its command in doubt until a later one vouches for both.
constexpr std::size_t mostInDoubt = 8;
constexpr std::size_t mostGuesses = 1000;

struct Step {
    Command command;
    Game game;
    std::vector<Message> said;
    Digest digest = 0;
};

std::optional<Step> stepFrom(const Game& before, const std::string& text) {
    try {
        Step step{parseCommand(text), before, {}};
        const Outcome outcome = step.game.apply(step.command);
        if (!outcome.accepted())
            return std::nullopt;
        step.said = narrate(step.game, outcome.events, Keymap(before.pack()));
        step.digest = digestOf(step.game.state());
        return step;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Walks from one sound state to the next: by replaying where it can, and else by a leap to a stored state.
class Rebuilder {
public:
    Rebuilder(const Remains& remains, const PacksByNumber& packs, std::shared_ptr<const Pack> standIn)
        : remains_(&remains), packs_(&packs), standIn_(std::move(standIn)), stored_(remains.checkpoints) {
        for (const Checkpoint& head : remains.heads)
            stored_.emplace(head.command, head);
        std::vector<Checkpoint> unlisted;
        for (const auto& [number, entry] : remains.commands) {
            if (remains.parts.contains(entry.digest))
                unlisted.push_back({number, entry.turn, packNear(number), entry.digest, {}});
            if (guesses_.size() < mostGuesses)
                guesses_.insert(entry.text);
        }
        for (const Checkpoint& each : unlisted)
            stored_.emplace(each.command, each);
        // Free pages and the log may hold moves that were taken back.
        if (remains.provenance.marks.has(GameMark::Practice) && !remains.heads.empty() &&
            isRecorded(remains.heads.back()))
            last_ = remains.heads.back().command;
    }

    std::optional<Rebuilt> run(const std::string& id) {
        if (!start())
            return std::nullopt;
        result_.firstTurn = game_->state().turn;
        result_.startLost = at_ > 0;
        written_ = at_;
        std::vector<Message> log = messagesBetween(-1, at_);
        if (at_ == 0 && game_->state().turn == 0 && log.size() <= greeting(*game_).size())
            log = greeting(*game_, Keymap(game_->pack()));
        Database database = newSave({id, at_, *game_, log, remains_->provenance});
        SaveTables tables(database);
        do {
            follow(tables);
        } while (leap(tables));
        if (result_.borrowed && (disproved_ || !proved_))
            return std::nullopt;
        result_.image = imageOf(database);
        result_.lastTurn = game_->state().turn;
        result_.lastCommand = at_;
        result_.digest = digestOf(game_->state());
        return std::move(result_);
    }

private:
    bool isRecorded(const Checkpoint& head) const {
        const auto [first, end] = remains_->commands.equal_range(head.command);
        return std::any_of(first, end, [&](const auto& row) { return row.second.digest == head.digest; }) ||
               (head.command == 0 && remains_->parts.contains(head.digest));
    }

    std::int64_t packNear(std::int64_t command) const {
        auto near = stored_.upper_bound(command);
        if (near != stored_.begin())
            --near;
        if (near != stored_.end())
            return near->second.pack;
        return packs_->empty() ? 0 : packs_->rbegin()->first;
    }

    std::shared_ptr<const Pack> packNumbered(std::int64_t number) const {
        const auto found = packs_->find(number);
        return found != packs_->end() ? found->second : standIn_;
    }

    std::string part(Digest digest, Decompressor& frames) const {
        for (auto [row, end] = remains_->parts.equal_range(digest); row != end; ++row) {
            try {
                return frames.decompress(row->second);
            } catch (const Damage&) {
                // A checkpoint or the log may have another copy.
            }
        }
        throw Damage("a part is lost");
    }

    std::optional<Game> read(const Checkpoint& checkpoint) const {
        const std::shared_ptr<const Pack> pack = packNumbered(checkpoint.pack);
        if (!pack || checkpoint.command < 0 || checkpoint.command > last_)
            return std::nullopt;
        try {
            Decompressor frames;
            const auto fetch = [&](Digest each) { return part(each, frames); };
            return Game(pack, readState(*pack, checkpoint.digest, fetch));
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    bool isVouchedFor(std::int64_t number, Digest digest) const {
        const auto has = [&](const auto& rows) {
            const auto [first, end] = rows.equal_range(number);
            return std::any_of(first, end, [&](const auto& row) { return row.second.digest == digest; });
        };
        return has(remains_->commands) || has(stored_);
    }

    /// An ordinary game's start follows from its seed.
    std::optional<Game> startedAgain(const std::optional<Game>& later) const {
        const std::shared_ptr<const Pack> pack = packNumbered(packNear(0));
        NewGame start =
            later ? NewGame{later->state().seed, later->state().heroName, later->state().hero.role,
                            later->state().begunOn}
                  : NewGame{remains_->seed.value_or(0),
                            remains_->heroName.empty() ? std::string(defaultHeroName) : remains_->heroName,
                            {},
                            remains_->firstLevel};
        start.race = later ? later->state().hero.race : RaceId{};
        if (!pack || (start.level && !pack->levels.contains(start.level)))
            return std::nullopt;
        try {
            Game game(pack, start);
            if (isVouchedFor(0, digestOf(game.state())) || vouchedStep(game, 1))
                return game;
        } catch (const Error&) {
            // Then it did not start so.
        }
        return std::nullopt;
    }

    bool start() {
        std::optional<Game> first;
        std::int64_t command = 0;
        for (auto each = stored_.begin(); each != stored_.end() && !first; ++each) {
            first = read(each->second);
            command = each->first;
        }
        const bool certain = first && command == 0 && first->sharedPack() != standIn_;
        if (std::optional<Game> again = certain ? std::nullopt : startedAgain(first)) {
            proved_ = again->sharedPack() == standIn_;
            arrive(0, std::move(*again));
        } else if (first) {
            arrive(command, std::move(*first));
        }
        return game_.has_value();
    }

    void arrive(std::int64_t number, Game game) {
        if (game_ && game.state().turn != game_->state().turn)
            metThisTurn_.clear();
        metThisTurn_.insert(digestOf(game.state()));
        result_.borrowed = result_.borrowed || game.sharedPack() == standIn_;
        at_ = number;
        game_ = std::move(game);
    }

    /// By the newest record of a command that gives a recorded digest.
    std::optional<Step> vouchedStep(const Game& before, std::int64_t number) const {
        for (auto [first, row] = remains_->commands.equal_range(number); row != first;) {
            std::optional<Step> step = stepFrom(before, (--row)->second.text);
            if (step && isVouchedFor(number, step->digest))
                return step;
        }
        return std::nullopt;
    }

    /// A spoilt command is most likely one that the player gave at some other time.
    std::optional<Step> guessedStep(std::int64_t number) const {
        for (const std::string& text : guesses_) {
            if (std::optional<Step> step = stepFrom(*game_, text); step && isVouchedFor(number, step->digest))
                return step;
        }
        return std::nullopt;
    }

    const Recorded* recordOf(std::int64_t number) const {
        const auto [first, end] = remains_->commands.equal_range(number);
        return first == end || number > last_ ? nullptr : &std::prev(end)->second;
    }

    void follow(SaveTables& tables) {
        std::vector<Step> doubted;
        const auto next = [&] { return recordOf(at_ + std::ssize(doubted) + 1); };
        for (const Recorded* entry = next(); entry != nullptr && !entry->isLeap(); entry = next()) {
            const Game before = doubted.empty() ? *game_ : doubted.back().game;
            std::optional<Step> step = vouchedStep(before, entry->number);
            if (!step && doubted.empty())
                step = guessedStep(entry->number);
            const bool vouched = step.has_value();
            if (!vouched)
                step = stepFrom(before, entry->text);
            if (!step || (!vouched && doubted.size() == mostInDoubt)) {
                disproved_ = disproved_ || game_->sharedPack() == standIn_;
                break;
            }
            doubted.push_back(std::move(*step));
            if (vouched)
                keep(tables, std::exchange(doubted, {}));
        }
        disproved_ = disproved_ || (!doubted.empty() && game_->sharedPack() == standIn_);
        tables.catchUp(written_, *game_);
    }

    void keep(SaveTables& tables, std::vector<Step> steps) {
        for (Step& step : steps) {
            tables.appendInPassing(++written_, step.command, step.game, step.said);
            arrive(at_ + 1, std::move(step.game));
            ++result_.replayed;
        }
        proved_ = proved_ || game_->sharedPack() == standIn_;
    }

    bool leap(SaveTables& tables) {
        for (auto each = stored_.upper_bound(at_); each != stored_.end(); ++each) {
            const Recorded* const entry = recordOf(each->first);
            const bool recorded = entry != nullptr && entry->isLeap() && each->first == at_ + 1;
            // A state whose number is spoilt may be one that has been passed.
            std::optional<Game> game = read(each->second);
            if (!game || game->state().turn < game_->state().turn ||
                (!recorded && metThisTurn_.contains(each->second.digest)))
                continue;
            std::vector<Message> said = messagesBetween(at_, each->first);
            if (!recorded)
                said.push_back(noteHole(game->state().turn));
            tables.appendLeap(++written_, recorded ? entry->text : lostEntry, *game,
                              game->sharedPack() != game_->sharedPack() && game->pack() != game_->pack(),
                              said);
            arrive(each->first, std::move(*game));
            return true;
        }
        return false;
    }

    Message noteHole(int until) {
        const int from = game_->state().turn;
        if (result_.holes.empty() || result_.holes.back().second != from)
            result_.holes.emplace_back(from, until);
        result_.holes.back().second = until;
        return {until, Tone::Faint,
                fmt::format("The record of the moves from turn {} to turn {} was lost.", from, until)};
    }

    std::vector<Message> messagesBetween(std::int64_t after, std::int64_t last) const {
        std::vector<Message> found;
        for (auto row = remains_->messages.lower_bound({after + 1, 0});
             row != remains_->messages.end() && row->first.first <= last; ++row)
            found.push_back(row->second);
        return found;
    }

    const Remains* remains_;
    const PacksByNumber* packs_;
    std::shared_ptr<const Pack> standIn_;
    std::multimap<std::int64_t, Checkpoint> stored_; ///< Every state that may be there whole.
    std::set<std::string> guesses_;
    std::int64_t last_ = largestNumber;

    std::optional<Game> game_;
    std::int64_t at_ = 0;      ///< Its command in the remains.
    std::int64_t written_ = 0; ///< And in the new save, where a hole counts as one.
    std::set<Digest> metThisTurn_;
    bool proved_ = false;
    bool disproved_ = false;
    Rebuilt result_;
};

} // namespace

std::optional<Rebuilt> rebuild(const Remains& remains, const std::string& id, const PacksByNumber& packs,
                               const std::shared_ptr<const Pack>& standIn) {
    return Rebuilder(remains, packs, standIn).run(id);
}

} // namespace yendor
