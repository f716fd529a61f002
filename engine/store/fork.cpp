#include "engine/store/fork.h"

#include "engine/store/chronicle.h"
#include "engine/store/looking.h"
#include "engine/store/save_tables.h"

namespace yendor {
namespace {

void alter(Database& database, const SavedGame& end, const Game& game, std::span<const std::string> notes) {
    if (const std::string broken = brokenInvariant(game.pack(), game.state()); !broken.empty())
        fail("The changed game cannot be played: {}.", broken);
    std::vector<Message> said;
    for (const std::string& note : notes)
        said.push_back({game.state().turn, Tone::Notable, note});
    SaveTables(database).appendLeap(end.command + 1, editEntry, game, game.pack() != end.game.pack(), said);
}

} // namespace

void forkSave(const History& history, std::int64_t command, const std::filesystem::path& out,
              const Alteration& alteration) {
    SavedGame end = history.savedAt(command);
    Provenance& provenance = end.provenance;
    const std::string original = std::exchange(end.id, uniqueId());
    if (provenance.origin.empty())
        provenance.origin = original;
    for (const Word<GameMark>& word : words<GameMark>) {
        if (word.value == GameMark::Forked || alteration.marks.has(word.value))
            provenance.marks.add(word.value);
    }
    std::string image;
    reading(saveKind, shown(history.path()), [&] {
        Database database = saveUpTo(history.database(), end);
        if (alteration.game)
            alter(database, end, *alteration.game, alteration.notes);
        image = imageOf(database);
    });
    DiskFile::create(out, image);
}

} // namespace yendor
