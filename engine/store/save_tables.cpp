#include "engine/store/save_tables.h"

#include "engine/store/cells.h"
#include "engine/store/pack_file.h"
#include "engine/store/save_schema.h"

namespace yendor {
namespace {

void bindBlob(Statement& statement, int index, const std::string& bytes) {
    statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

std::set<Digest> digestsIn(Database& database, std::string_view table) {
    std::set<Digest> digests;
    for (Statement row(database, fmt::format("SELECT digest FROM {}", table)); row.executeStep();)
        digests.insert(digestIn(row.getColumn(0)));
    return digests;
}

} // namespace

Database newSave(const SavedGame& start) {
    Database database = emptySave();
    SaveTables(database).beginAt(start);
    return database;
}

Database saveUpTo(Database& source, const SavedGame& end) {
    Database database = emptySave();
    SaveTables(database).beginWith(source, end);
    return database;
}

SaveTables::SaveTables(Database& database)
    : database_(&database), plainTables_(database),
      addCommand_(database, "INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      addMessage_(database, "INSERT INTO messages VALUES (?, ?, ?, ?, ?)"),
      addPart_(database, "INSERT INTO latest_parts VALUES (?, ?)"),
      dropPart_(database, "DELETE FROM latest_parts WHERE digest = ?"),
      setGame_(database, "UPDATE game SET command = ?, digest = ?, status = ?, turn = ?, depth = ?") {}

template <typename Write>
void SaveTables::transact(const Write& write) {
    try {
        SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
        write();
        transaction.commit();
    } catch (...) {
        latestParts_.reset();
        keptDigest_.reset();
        plainTables_.forget();
        throw;
    }
}

void SaveTables::beginAt(const SavedGame& start) {
    transact([&] {
        writeIdentity(start);
        writePack(start.game.pack());
        writeState(start.command, start.game);
        writeMessages(start.command, start.log);
        writeCheckpoint();
    });
}

void SaveTables::beginWith(Database& source, const SavedGame& end) {
    transact([&] {
        copyHistory(source, *database_, end.command);
        writeIdentity(end);
        writeState(end.command, end.game);
        database_->exec("UPDATE game SET pack = (SELECT pack FROM checkpoints ORDER BY command DESC LIMIT 1);"
                        "DELETE FROM packs WHERE number NOT IN (SELECT pack FROM checkpoints)");
        writeCheckpoint();
    });
}

void SaveTables::append(std::int64_t number, const Command& command, const Game& game,
                        std::span<const Message> messages) {
    transact([&] {
        // So that no replay spans two sittings, which may be under releases with different rules.
        if (!sittingBegun_)
            writeCheckpoint();
        writeCommand(number, toText(command), game.state(), writeState(number, game));
        writeMessages(number, messages);
        if (number % checkpointInterval == 0)
            writeCheckpoint();
    });
    sittingBegun_ = true;
}

void SaveTables::appendInPassing(std::int64_t number, const Command& command, const Game& game,
                                 std::span<const Message> messages) {
    writeCommand(number, toText(command), game.state(), digestOf(game.state()));
    writeMessages(number, messages);
    if (number % checkpointInterval == 0) {
        catchUp(number, game);
        writeCheckpoint();
    }
}

void SaveTables::catchUp(std::int64_t number, const Game& game) {
    database_->exec("DELETE FROM outcome");
    writeState(number, game);
}

void SaveTables::appendLeap(std::int64_t number, std::string_view entry, const Game& game, bool packChanged,
                            std::span<const Message> messages) {
    transact([&] {
        writeCheckpoint();
        if (packChanged) {
            writePack(game.pack());
            plainTables_.forget();
        }
        database_->exec("DELETE FROM outcome; DELETE FROM hero");
        writeCommand(number, std::string(entry), game.state(), writeState(number, game));
        writeMessages(number, messages);
        writeCheckpoint();
    });
}

void SaveTables::takeBackTo(std::int64_t number, const Game& game) {
    transact([&] {
        execute(*database_, "DELETE FROM commands WHERE number > ?", number);
        execute(*database_, "DELETE FROM messages WHERE command > ?", number);
        execute(*database_, "DELETE FROM checkpoints WHERE command > ?", number);
        if (database_->getChanges() > 0) // This one has no index, so it is spared where it can be.
            execute(*database_, "DELETE FROM parts WHERE command > ?", number);
        catchUp(number, game);
    });
}

void SaveTables::writeIdentity(const SavedGame& saved) {
    const GameState& state = saved.game.state();
    execute(*database_, "INSERT INTO game VALUES (?, ?, 0, 0, 0, '', 0, 0)", saved.id,
            std::to_string(state.seed));
    if (const LevelPlanId first = state.begunOn)
        execute(*database_, "INSERT INTO first_level VALUES (?, ?)", first.value,
                saved.game.pack().levels[first].name);
    for (const std::string_view mark : namesOf(saved.provenance.marks))
        execute(*database_, "INSERT INTO marks VALUES (?, nullif(?, ''))", std::string(mark),
                mark == nameOf(GameMark::Forked) ? saved.provenance.origin : "");
}

void SaveTables::writePack(const Pack& pack) {
    Statement add(*database_, "INSERT INTO packs VALUES (NULL, ?, ?, ?)");
    bindBlob(bound(add, pack.about.id, pack.about.title), 3, compressor_.compress(packImage(pack)));
    add.exec();
    execute(*database_, "UPDATE game SET pack = ?", database_->getLastInsertRowid());
}

void SaveTables::writeCommand(std::int64_t number, const std::string& text, const GameState& state,
                              Digest digest) {
    bound(addCommand_, number, state.turn, text, stored(digest), state.hero.hp, state.hero.maxHp,
          state.hero.level, state.level->depth)
        .exec();
}

Digest SaveTables::writeState(std::int64_t number, const Game& game) {
    const GameState& state = game.state();
    const Digest digest = writeLatestParts(state);
    if (const Digest kept = keptDigestOf(state); kept != keptDigest_) {
        writeKeptParts(state);
        keptDigest_ = kept;
    }
    bound(setGame_, number, stored(digest), state.status, state.turn, state.level->depth).exec();
    plainTables_.write(game);
    if (state.status != Status::Playing) {
        const Summary summary = summarize(game);
        execute(*database_, "INSERT INTO outcome VALUES (?, ?, ?)", summary.score, summary.killer,
                summary.depth);
    }
    return digest;
}

Digest SaveTables::writeLatestParts(const GameState& state) {
    if (!latestParts_)
        latestParts_ = digestsIn(*database_, "latest_parts");
    std::set<Digest> wanted;
    std::map<Digest, std::string> fresh;
    const Digest root = forEachPartInPlay(state, [&](Digest digest, const PartEncoder& encode) {
        wanted.insert(digest);
        if (!latestParts_->contains(digest))
            fresh[digest] = compressor_.compress(encode());
    });
    // Dropping first lets the new parts take the old ones' room.
    for (const Digest digest : *latestParts_) {
        if (!wanted.contains(digest))
            bound(dropPart_, stored(digest)).exec();
    }
    for (const auto& [digest, bytes] : fresh) {
        bindBlob(bound(addPart_, stored(digest)), 2, bytes);
        addPart_.exec();
    }
    latestParts_ = std::move(wanted);
    return root;
}

void SaveTables::writeKeptParts(const GameState& state) {
    const std::set<Digest> held = digestsIn(*database_, "kept_parts");
    std::set<Digest> wanted;
    Statement add(*database_, "INSERT INTO kept_parts VALUES (?, ?)");
    forEachKeptPart(state, [&](Digest digest, const PartEncoder& encode) {
        if (wanted.insert(digest).second && !held.contains(digest)) {
            bindBlob(bound(add, stored(digest)), 2, compressor_.compress(encode()));
            add.exec();
        }
    });
    for (const Digest digest : held) {
        if (!wanted.contains(digest))
            execute(*database_, "DELETE FROM kept_parts WHERE digest = ?", stored(digest));
    }
}

void SaveTables::writeMessages(std::int64_t number, std::span<const Message> messages) {
    int line = 0;
    for (const Message& message : messages)
        bound(addMessage_, number, ++line, message.turn, message.tone, message.text).exec();
}

void SaveTables::writeCheckpoint() {
    database_->exec(
        "INSERT OR IGNORE INTO parts SELECT latest_parts.digest, bytes, command FROM latest_parts, game;"
        "INSERT OR IGNORE INTO parts SELECT kept_parts.digest, bytes, command FROM kept_parts, game");
    execute(*database_, "REPLACE INTO checkpoints SELECT command, turn, pack, digest, ? FROM game",
            std::string(YENDOR_VERSION));
}

} // namespace yendor
