#include "engine/store/history.h"

#include "engine/store/cells.h"
#include "engine/store/chronicle.h"
#include "engine/store/looking.h"
#include "engine/store/save_schema.h"

namespace yendor {
namespace {

std::shared_ptr<std::string> currentImageOf(const std::filesystem::path& path) {
    const DiskFile file = DiskFile::openToRead(path);
    requireSaneSize(file.path(), file.size(), saveKind);
    auto image = std::make_shared<std::string>();
    look(file, saveKind, [&](Database& database) {
        if (formatOf(database) == saveKind.version) {
            *image = imageOf(database);
            return;
        }
        Database copy = copyOf(database);
        migrateSave(copy);
        *image = imageOf(copy);
    });
    return image;
}

/// Nothing if the commands between two checkpoints lead from the one to the other.
std::optional<Gap> gapBetween(const Chronicle& chronicle, const Checkpoint& from, const Checkpoint& until) {
    Gap gap{from.command + 1, from.turn, from.command, from.turn, until.command, until.turn, from.release};
    try {
        Game game = chronicle.gameAt(from);
        for (; gap.command <= until.command; ++gap.command) {
            const Recorded entry = chronicle.entry(gap.command);
            const bool last = gap.command == until.command;
            if (last && entry.digest != until.digest)
                throw Damage(fmt::format("command {} disagrees with its checkpoint", gap.command));
            if (last && entry.isLeap())
                break;
            const bool same = Chronicle::replay(game, entry).accepted() && Chronicle::matches(game, entry);
            gap.turn = std::clamp(entry.turn, gap.turn, std::max(gap.turn, until.turn));
            if (!same)
                return gap;
        }
        return std::nullopt;
    } catch (const Error& error) {
        gap.damage = error.what();
    } catch (const SQLite::Exception& failure) {
        gap.damage = causeOf(failure);
    }
    return gap;
}

/// What no replay reads.
void requireSoundRest(Database& database) {
    if (!isIntact(database))
        throw Damage("some of its pages are corrupt");
    for (Statement row(database, "SELECT DISTINCT tone FROM messages"); row.executeStep();)
        wordIn<Tone>(row.getColumn(0));
}

} // namespace

std::string toText(const Verdict& verdict) {
    if (verdict.gaps.empty())
        return verdict.sound() ? "replays as it was played" : "is damaged: " + verdict.damage;
    const Gap& gap = verdict.gaps.front();
    if (!gap.damage.empty())
        return fmt::format("is damaged from turn {}: {}", gap.turn, gap.damage);
    return fmt::format("first differs from its replay at turn {} (command {}, played under release {})",
                       gap.turn, gap.command, printable(gap.release));
}

template <typename Read>
auto History::read(const Read& reader) const {
    std::optional<decltype(reader())> result;
    reading(saveKind, shown(path_), [&] { result.emplace(reader()); });
    return std::move(*result);
}

History::History(const std::filesystem::path& path) : path_(path), image_(currentImageOf(path)) {
    reading(saveKind, shown(path_), [&] {
        database_ = std::make_unique<Database>(databaseOver(*image_));
        chronicle_ = std::make_unique<Chronicle>(*database_, shown(path_));
        latest_ = std::make_shared<const SavedGame>(chronicle_->savedAt(chronicle_->head().command));
        if (chronicle_->first().command > lastCommand())
            throw Damage("its history starts after it ends");
    });
}

History::History(const History& other)
    : path_(other.path_), image_(other.image_), database_(std::make_unique<Database>(databaseOver(*image_))),
      chronicle_(std::make_unique<Chronicle>(*database_, shown(path_))), latest_(other.latest_) {
    chronicle_->lend(chronicle_->head().pack, latest_->game.sharedPack());
}

History::~History() = default;

std::int64_t History::firstCommand() const {
    return read([&] { return chronicle_->first().command; });
}

int History::turnOf(std::int64_t command) const {
    return read([&] {
        const Checkpoint near = chronicle_->checkpointAt(command);
        return near.command == command ? near.turn : chronicle_->entry(command).turn;
    });
}

std::int64_t History::commandReaching(int turn) const {
    return read([&] { return chronicle_->commandReaching(turn); });
}

std::vector<std::int64_t> History::checkpoints() const {
    return read([&] {
        std::vector<std::int64_t> commands;
        for (const Checkpoint& checkpoint : chronicle_->checkpoints())
            commands.push_back(checkpoint.command);
        return commands;
    });
}

Game History::gameAt(std::int64_t command) const {
    return read([&] { return chronicle_->gameAt(command); });
}

SavedGame History::savedAt(std::int64_t command) const {
    return read([&] { return chronicle_->savedAt(command); });
}

Replay History::replay(std::int64_t command) const {
    return read([&] {
        const Recorded entry = chronicle_->entry(command);
        Replay again{chronicle_->gameAt(command - 1)};
        if (entry.isLeap())
            return again;
        Game game = again.before;
        if (!Chronicle::replay(game, entry, &again.rolls).accepted() || !Chronicle::matches(game, entry))
            chronicle_->drift(chronicle_->checkpointAt(command - 1), entry.turn);
        again.command = parseCommand(entry.text);
        return again;
    });
}

std::vector<Beat> History::beats() const {
    return read([&] {
        const Checkpoint first = chronicle_->first();
        const Game opening = chronicle_->gameAt(first);
        const Creature& hero = opening.state().hero;
        std::vector<Beat> all{
            {first.command, first.turn, hero.hp, hero.maxHp, hero.level, opening.state().level->depth}};
        Statement row(*database_, "SELECT number, turn, hp, max_hp, level, depth, command = ? FROM commands "
                                  "WHERE hp IS NOT NULL AND number > ? AND number <= ? ORDER BY number");
        for (bound(row, std::string(editEntry), first.command, lastCommand()); row.executeStep();) {
            const auto cell = [&](int column) { return row.getColumn(column).getInt(); };
            const int turn = std::min(std::max(cell(1), all.back().turn), latest_->game.state().turn);
            all.push_back(
                {row.getColumn(0).getInt64(), turn, cell(2), cell(3), cell(4), cell(5), cell(6) != 0});
        }
        return all;
    });
}

std::vector<LoggedMessage> History::messages(std::int64_t firstCommand, std::int64_t lastCommand) const {
    return read([&] {
        Statement row(*database_, "SELECT turn, tone, text, command FROM messages "
                                  "WHERE command BETWEEN ? AND ? ORDER BY command, line");
        std::vector<LoggedMessage> found;
        for (bound(row, firstCommand, lastCommand); row.executeStep();)
            found.push_back({row.getColumn(3).getInt64(), messageIn(row)});
        return found;
    });
}

Verdict History::verify(const std::stop_token& stop,
                        const std::function<void(std::int64_t)>& progress) const {
    Verdict verdict;
    try {
        const std::vector<Checkpoint> all = chronicle_->checkpoints();
        for (std::size_t next = 1; next < all.size() && !stop.stop_requested(); ++next) {
            if (std::optional<Gap> gap = gapBetween(*chronicle_, all[next - 1], all[next]))
                verdict.gaps.push_back(std::move(*gap));
            if (progress)
                progress(all[next].command);
        }
        if (!stop.stop_requested())
            requireSoundRest(*database_);
    } catch (const Damage& damage) {
        verdict.damage = damage.what();
    } catch (const SQLite::Exception& failure) {
        verdict.damage = causeOf(failure);
    }
    return verdict;
}

} // namespace yendor
