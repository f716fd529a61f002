#include "tests/store/openings.h"

#include "engine/lab/sim/results_file.h"
#include "engine/store/drafts.h"
#include "engine/store/fork.h"
#include "engine/store/pack_collection.h"
#include "engine/store/pack_writer.h"
#include "engine/store/query.h"
#include "engine/store/save_care.h"
#include "engine/store/save_list.h"
#include "engine/store/story.h"
#include "tests/store/saves.h"

namespace yendor::test {
namespace {

namespace fs = std::filesystem;

sim::Origin origin() {
    return {"1", "pack", "play", sturdyPack()};
}

sim::GameResult resultOf(std::uint64_t seed) {
    return {{seed, GameEnd::Dead, 2, 30, 1, 5, "a bat"}, {{1, 1, 100}}, {{MonsterId{1}}}};
}

void requireDone(const std::string& failure) {
    if (!failure.empty())
        throw Error(failure);
}

/// Each throws Error if it refuses the file. Those that write come last.
using Openings = std::vector<std::function<void()>>;

Openings openingsOfPack(const fs::path& path, const Folder& scratch) {
    return {[=] { readPackCover(path); }, [=] { readPackFile(path); },
            [=] { Draft::adopt(path.parent_path()).read(); },
            [=, &scratch] {
                const PackCollection packs(PackLibrary(scratch / "none"), scratch.path());
                packs.remember(path);
                packs.list();
                type(*Session::begin(packs.builtIn().open(path.string()), {}, {}), "s");
            },
            [=] {
                PackWriter writer(path);
                writer.write(readPackFile(path));
            }};
}

Openings openingsOfSave(const fs::path& path, const Folder& scratch) {
    return {[=] { requireDone(describeSave(path).problem); }, [=] { readSaveAtTurn(path, 2); },
            [=, &scratch] { copySave(path, newSavePath(scratch.path(), "copy")); },
            [=, &scratch] {
                const History history(path);
                const Verdict verdict = history.verify();
                storyOf(history);
                runQuery(history, "SELECT * FROM commands, hero", Knowledge::Hero);
                forkSave(history, 2, newSavePath(scratch.path(), "fork"));
                requireDone(verdict.sound() ? "" : toText(verdict));
            },
            [=] {
                const auto session = Session::resume(path);
                type(*session, "ss");
                session->takeBack();
                session->advise();
                requireDone(session->saveFailure());
            }};
}

Openings openingsOfProfile(const fs::path& path) {
    const Profile profile(path.parent_path());
    return {[=] {
                profile.games();
                profile.solutions();
                const auto session = sturdyGame({});
                session->shareRecall(profile);
                type(*session, "sQy");
                requireDone(profile.record(session->score().value(), {}));
            },
            [=] {
                profile.takeBones("pack", 1);
                requireDone(profile.leaveBones({"pack", 1, "Ann", "level"}));
            },
            [=] { requireDone(profile.markSeenThrough("game")); }};
}

Openings openingsOfResults(const fs::path& path, const Folder& scratch) {
    return {[=] { sim::readResults(path, {}, [](const sim::GameResult&) {}); },
            [=, &scratch] { sim::mergeResults(freePath(scratch.path(), "all", ".ysim"), std::array{path}); },
            [=] {
                sim::ResultsFile file(path, origin());
                file.add(resultOf(2));
                file.flush();
            }};
}

} // namespace

Contents soundFiles() {
    const Folder folder;
    writePackFile(*sturdyPack(), folder / packName);
    fs::copy_file(folder / packName, folder / "saved.ypack");
    writeBytes(folder / "origin", "");
    wanderingGame(folder / saveName, 5, {GameMark::Practice});
    const fs::path fixtures = YENDOR_SOURCE_DIR "/tests/fixtures";
    writeBytes(folder / oldSaveName, bytesOf(fixtures / "format-2/scenario.ysave"));
    writeBytes(folder / profileName, bytesOf(fixtures / "format-6/profile.yprofile"));
    requireDone(Profile(folder.path()).record({.gameId = "id", .calling = "elf mage"}, {}));
    sim::ResultsFile results(folder / resultsName, origin());
    results.add(resultOf(1));
    results.flush();
    return folder.contents();
}

std::vector<std::string> refusalsOf(const fs::path& path) {
    const Folder scratch;
    const fs::path name = path.filename();
    const Openings openings = name == packName      ? openingsOfPack(path, scratch)
                              : name == profileName ? openingsOfProfile(path)
                              : name == resultsName ? openingsOfResults(path, scratch)
                                                    : openingsOfSave(path, scratch);
    std::vector<std::string> refusals;
    std::ranges::transform(openings, std::back_inserter(refusals), errorOf);
    return refusals;
}

} // namespace yendor::test
