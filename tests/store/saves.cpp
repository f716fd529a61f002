#include "tests/store/saves.h"

namespace yendor::test {

namespace fs = std::filesystem;

std::unique_ptr<Session> wanderingGame(const fs::path& path, int keys, GameMarks marks) {
    auto session =
        Session::begin(sturdyPack(), {.seed = 7, .level = sturdyPack()->levels.row(0).id}, path, marks);
    type(*session, "l>" + randomKeys(2, keys));
    return session;
}

Digest digestIn(const fs::path& save) {
    return digestOf(readSave(save).game.state());
}

std::string flawIn(const fs::path& save) {
    Verdict verdict;
    const std::string refusal = errorOf([&] { verdict = History(save).verify(); });
    return verdict.sound() ? refusal : toText(verdict);
}

std::string recordOf(const fs::path& save) {
    const History history(save);
    std::string lines;
    for (const Beat& beat : history.beats())
        lines += fmt::format("{} {} {}/{} {} {} {}\n", beat.command, beat.turn, beat.hp, beat.maxHp,
                             beat.level, beat.depth, beat.edited);
    for (const LoggedMessage& each : history.messages(0, history.lastCommand()))
        lines += fmt::format("{} {} {}\n", each.command, each.message.turn, each.message.text);
    return lines + digestText(digestOf(history.latest().game.state()));
}

void copyAsKilled(const fs::path& open, const fs::path& to) {
    writeBytes(to, bytesOf(open));
    writeBytes(fs::path(to) += walSuffix, bytesOf(fs::path(open) += walSuffix));
}

} // namespace yendor::test
