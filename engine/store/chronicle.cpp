#include "engine/store/chronicle.h"

#include "engine/store/cells.h"
#include "engine/store/compression.h"
#include "engine/store/pack_file.h"

#include <numeric>

namespace yendor {
namespace {

constexpr std::string_view selectCheckpoints =
    "SELECT command, turn, pack, digest, release FROM checkpoints ";
/// Beyond any real game, and far enough from the end of the integers that counting on from it is safe.
constexpr std::int64_t mostCommands = std::int64_t{1} << 48U;
/// A save may hold any number, and each may be large.
constexpr std::size_t mostPacksRemembered = 3;

/// Steps to a row that every sound save has.
Statement& required(Statement& statement, std::string_view what) {
    if (!statement.executeStep())
        throw Damage(fmt::format("its {} is missing", what));
    return statement;
}

/// The engine gives only the cause when it rejects something from a file.
template <typename Read>
auto asDamage(const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        std::string cause = printable(error.what());
        if (cause.ends_with('.'))
            cause.pop_back();
        throw Damage(cause);
    }
}

Checkpoint checkpointIn(const Statement& row) {
    const std::int64_t command = row.getColumn(0).getInt64();
    if (command < 0 || command > mostCommands)
        throw Damage(fmt::format("no game has a command {}", command));
    return {command, row.getColumn(1).getInt(), row.getColumn(2).getInt64(), digestIn(row.getColumn(3)),
            textIn(row.getColumn(4))};
}

} // namespace

Provenance provenanceIn(Database& database) {
    Provenance provenance;
    if (!database.tableExists("marks"))
        return provenance;
    for (Statement row(database, "SELECT mark, origin FROM marks"); row.executeStep();) {
        provenance.marks.add(wordIn<GameMark>(row.getColumn(0)));
        if (!row.getColumn(1).isNull())
            provenance.origin = textIn(row.getColumn(1));
    }
    return provenance;
}

Chronicle::Chronicle(Database& database, std::string name)
    : database_(&database), name_(std::move(name)),
      entry_(database, "SELECT turn, command, digest FROM commands WHERE number = ?") {
    Statement row(database, "SELECT command, turn, pack, digest, '', id FROM game");
    head_ = checkpointIn(required(row, "game record"));
    id_ = textIn(row.getColumn("id"));
}

Provenance Chronicle::provenance() const {
    return provenanceIn(*database_);
}

Checkpoint Chronicle::first() const {
    Statement row(*database_, fmt::format("{} ORDER BY command LIMIT 1", selectCheckpoints));
    return checkpointIn(required(row, "first checkpoint"));
}

Checkpoint Chronicle::checkpointAt(std::int64_t command) const {
    if (command >= head_.command)
        return head_;
    Statement row(*database_,
                  fmt::format("{} WHERE command <= ? ORDER BY command DESC LIMIT 1", selectCheckpoints));
    return checkpointIn(required(bound(row, command), "first checkpoint"));
}

std::vector<Checkpoint> Chronicle::checkpoints() const {
    Statement row(*database_, fmt::format("{} WHERE command < ? ORDER BY command", selectCheckpoints));
    std::vector<Checkpoint> all;
    for (bound(row, head_.command); row.executeStep();)
        all.push_back(checkpointIn(row));
    all.push_back(head_);
    return all;
}

Recorded Chronicle::entry(std::int64_t command) const {
    if (!bound(entry_, command).executeStep())
        throw Damage(fmt::format("its command {} is missing", command));
    Recorded found{command, entry_.getColumn(0).getInt(), entry_.getColumn(1).getString(),
                   digestIn(entry_.getColumn(2))};
    entry_.reset(); // A statement that stays open holds the file's read lock.
    return found;
}

std::int64_t Chronicle::commandReaching(int turn) const {
    if (turn > head_.turn)
        fail("{} has no turn {}: its last is turn {}.", name_, turn, head_.turn);
    const Checkpoint start = first();
    if (turn < start.turn && start.command > 0)
        fail("{} has no turn {}: its history starts at turn {}.", name_, turn, start.turn);
    if (turn <= start.turn)
        return start.command;
    // Turns never go back, so this is a binary search.
    std::int64_t before = start.command;
    std::int64_t reaching = head_.command;
    while (before + 1 < reaching) {
        const std::int64_t middle = std::midpoint(before, reaching);
        (entry(middle).turn >= turn ? reaching : before) = middle;
    }
    // Bones are part of the arrival that they follow.
    return reaching < head_.command && entry(reaching + 1).isHaunt() ? reaching + 1 : reaching;
}

std::shared_ptr<const Pack> Chronicle::pack(std::int64_t number) const {
    if (const auto known = packs_.find(number); known != packs_.end())
        return known->second;
    Statement row(*database_, "SELECT file FROM packs WHERE number = ?");
    std::string image =
        Decompressor().decompress(required(bound(row, number), "pack").getColumn(0).getString());
    const std::string name = "The pack in " + name_;
    auto read = std::make_shared<const Pack>(packFromImage(std::move(image), name));
    requirePlayable(*read, name);
    if (packs_.size() >= mostPacksRemembered)
        std::erase_if(packs_, [&](const auto& each) { return each.first != head_.pack; });
    return packs_[number] = std::move(read);
}

Game Chronicle::gameAt(const Checkpoint& checkpoint) const {
    std::shared_ptr<const Pack> rules = pack(checkpoint.pack);
    std::string sources = "SELECT bytes FROM latest_parts WHERE digest = ?1 ";
    if (database_->tableExists("kept_parts"))
        sources += "UNION ALL SELECT bytes FROM kept_parts WHERE digest = ?1 ";
    sources += "UNION ALL SELECT bytes FROM parts WHERE digest = ?1";
    Statement part(*database_, sources);
    Decompressor frames;
    const auto fetch = [&](Digest digest) {
        required(bound(part, stored(digest)), "part " + digestText(digest));
        return frames.decompress(part.getColumn(0).getString());
    };
    GameState state = asDamage([&] { return readState(*rules, checkpoint.digest, fetch); });
    return {std::move(rules), std::move(state)};
}

// One digest at the end vouches for the whole replay. The rest are only needed to say where it went wrong.
Game Chronicle::gameAt(std::int64_t command) const {
    const Checkpoint from = checkpointAt(command);
    Game game = gameAt(from);
    if (from.command == command)
        return game;
    const Recorded last = entry(command);
    bool accepted = true;
    for (std::int64_t number = from.command + 1; number <= command && accepted; ++number)
        accepted = replay(game, entry(number)).accepted();
    if (!accepted || !matches(game, last))
        drift(from, firstToDiffer(from, last));
    return game;
}

SavedGame Chronicle::savedAt(std::int64_t command) const {
    return {id_, command, gameAt(command), logUpTo(command), provenance()};
}

Outcome Chronicle::replay(Game& game, const Recorded& entry, Trace* trace) {
    const Command command = asDamage([&] { return parseCommand(entry.text); });
    try {
        return game.apply(command, trace);
    } catch (const Error& error) { // The generator failed where it once did not.
        return {error.what()};
    }
}

bool Chronicle::matches(const Game& game, const Recorded& entry) {
    return game.state().turn == entry.turn && digestOf(game.state()) == entry.digest;
}

void Chronicle::drift(const Checkpoint& from, int turn) const {
    throw Drift(
        fmt::format("{} no longer replays as it was played, from turn {}; the checkpoint before that is "
                    "at turn {}.",
                    name_, turn, from.turn),
        from.command);
}

int Chronicle::firstToDiffer(const Checkpoint& from, const Recorded& differing) const {
    Game game = gameAt(from);
    for (std::int64_t number = from.command + 1; number < differing.number; ++number) {
        if (const Recorded recorded = entry(number);
            !replay(game, recorded).accepted() || !matches(game, recorded))
            return recorded.turn;
    }
    return differing.turn;
}

std::vector<Message> Chronicle::logUpTo(std::int64_t command) const {
    Statement row(*database_, "SELECT turn, tone, text FROM messages WHERE command <= ? "
                              "ORDER BY command DESC, line DESC LIMIT ?");
    bound(row, command, static_cast<int>(recentMessages));
    std::vector<Message> log;
    while (row.executeStep())
        log.push_back(messageIn(row));
    std::ranges::reverse(log);
    return log;
}

} // namespace yendor
