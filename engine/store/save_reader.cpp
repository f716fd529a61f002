#include "engine/store/save_reader.h"

#include "engine/store/cells.h"
#include "engine/store/compression.h"
#include "engine/store/pack_file.h"

namespace yendor {
namespace {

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

class SaveReader {
public:
    SaveReader(Database& database, std::string name)
        : database_(&database), name_(std::move(name)),
          head_(database, "SELECT id, pack, command, digest, turn FROM game") {
        required(head_, "game record");
    }

    SavedGame latest() const { return at(head_.getColumn("command").getInt64(), gameIn(head_)); }

    SavedGame atTurn(int turn) const {
        const std::int64_t command = commandReaching(turn);
        if (command == head_.getColumn("command").getInt64())
            return latest();
        Statement checkpoint(*database_, "SELECT command, pack, digest FROM checkpoints WHERE command <= ? "
                                         "ORDER BY command DESC LIMIT 1");
        Game game = gameIn(required(bound(checkpoint, command), "first checkpoint"));
        replay(game, checkpoint.getColumn("command").getInt64(), command);
        return at(command, std::move(game));
    }

private:
    SavedGame at(std::int64_t command, Game game) const {
        return {head_.getColumn("id").getString(), command, std::move(game), logUpTo(command)};
    }

    std::int64_t commandReaching(int turn) const {
        const int lastTurn = head_.getColumn("turn").getInt();
        if (turn > lastTurn)
            fail("{} has no turn {}: its last is turn {}.", name_, turn, lastTurn);
        Statement first(*database_, "SELECT command, turn FROM checkpoints ORDER BY command LIMIT 1");
        const std::int64_t start = required(first, "first checkpoint").getColumn("command").getInt64();
        const int firstTurn = first.getColumn("turn").getInt();
        if (turn < firstTurn && start > 0)
            fail("{} has no turn {}: its history starts at turn {}.", name_, turn, firstTurn);
        if (turn <= firstTurn)
            return start;
        // Turns never go back, so the checkpoints say where in the commands to start looking.
        Statement reaching(*database_, "SELECT number FROM commands WHERE turn >= ?1 AND number > "
                                       "(SELECT max(command) FROM checkpoints WHERE turn < ?1) "
                                       "ORDER BY number LIMIT 1");
        return required(bound(reaching, turn), fmt::format("turn {}", turn)).getColumn(0).getInt64();
    }

    void replay(Game& game, std::int64_t from, std::int64_t to) const {
        const int checkpointTurn = game.state().turn;
        Statement row(*database_, "SELECT turn, command, digest FROM commands WHERE number = ?");
        for (std::int64_t number = from + 1; number <= to; ++number) {
            required(bound(row, number), fmt::format("command {}", number));
            game.apply(asDamage([&] { return parseCommand(row.getColumn("command").getString()); }));
            if (digestOf(game.state()) != digestIn(row.getColumn("digest")))
                fail("{} no longer replays as it was played, from turn {}; the checkpoint before that is at "
                     "turn {}.",
                     name_, row.getColumn("turn").getInt(), checkpointTurn);
        }
    }

    /// From a row with a `pack` and a `digest`.
    Game gameIn(const Statement& row) const {
        std::shared_ptr<const Pack> pack = packNumbered(row.getColumn("pack").getInt64());
        Statement part(*database_, "SELECT bytes FROM latest_parts WHERE digest = ?1 "
                                   "UNION ALL SELECT bytes FROM parts WHERE digest = ?1");
        const auto fetch = [&](Digest digest) {
            required(bound(part, stored(digest)), "part " + digestText(digest));
            return decompress(part.getColumn(0).getString());
        };
        GameState state =
            asDamage([&] { return readState(*pack, digestIn(row.getColumn("digest")), fetch); });
        return {std::move(pack), std::move(state)};
    }

    std::shared_ptr<const Pack> packNumbered(std::int64_t number) const {
        Statement row(*database_, "SELECT file FROM packs WHERE number = ?");
        const std::string image = decompress(required(bound(row, number), "pack").getColumn(0).getString());
        const std::string name = "The pack in " + name_;
        auto pack = std::make_shared<const Pack>(packFromImage(image, name));
        requirePlayable(*pack, name);
        return pack;
    }

    std::vector<Message> logUpTo(std::int64_t command) const {
        Statement row(*database_, "SELECT turn, tone, text FROM messages WHERE command <= ? "
                                  "ORDER BY command DESC, line DESC LIMIT ?");
        bound(row, command, static_cast<int>(recentMessages));
        std::vector<Message> log;
        while (row.executeStep())
            log.push_back(
                {row.getColumn(0).getInt(), wordIn<Tone>(row.getColumn(1)), row.getColumn(2).getString()});
        std::ranges::reverse(log);
        return log;
    }

    Database* database_;
    std::string name_;
    Statement head_;
};

SavedGame readWith(const DiskFile& file, const std::function<SavedGame(const SaveReader&)>& read) {
    std::unique_ptr<SavedGame> saved;
    look(file, saveKind, [&](Database& database) {
        saved = std::make_unique<SavedGame>(read(SaveReader(database, shown(file.path()))));
    });
    return std::move(*saved);
}

} // namespace

SavedGame readSave(const std::filesystem::path& path) {
    return readSave(DiskFile::openToRead(path));
}

SavedGame readSave(const DiskFile& file) {
    return readWith(file, &SaveReader::latest);
}

SavedGame readSaveAtTurn(const std::filesystem::path& path, int turn) {
    return readWith(DiskFile::openToRead(path),
                    [&](const SaveReader& reader) { return reader.atTurn(turn); });
}

} // namespace yendor
