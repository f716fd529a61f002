#include "app/cli/arguments.h"
#include "app/cli/folders.h"
#include "app/cli/streams.h"
#include "engine/input/controller.h"
#include "engine/inspect/repacking.h"
#include "engine/store/disk.h"
#include "engine/store/fork.h"
#include "engine/store/pack_collection.h"
#include "engine/store/story.h"

namespace yendor::cli {
namespace {

int turnIn(const Options& options) {
    return numberFrom(given(options.turn), "turn", 0, largestNumber);
}

void report(const SavedGame& saved, const Options& options) {
    const GameState& state = saved.game.state();
    const HeroView view(saved.game);
    const bool over = state.status != Status::Playing;
    outputFor(options)->game({.view = view,
                              .seed = state.seed,
                              .digest = digestOf(state),
                              .log = saved.log,
                              .messages = saved.log,
                              .prompt = over ? Prompt{} : Controller().prompt(view),
                              .summary = over ? std::optional(summarize(saved.game)) : std::nullopt,
                              .marks = saved.provenance.marks,
                              .pursuers = pursuersOf(state)});
}

} // namespace

int showSave(const Options& options) {
    const std::string path = given(options.file);
    report(options.turn ? readSaveAtTurn(path, turnIn(options)) : readSave(path), options);
    return done;
}

int verifySave(const Options& options) {
    const History history(given(options.file));
    const Verdict verdict = history.verify();
    outputFor(options)->verdict(history, verdict);
    if (verdict.sound())
        return done;
    const std::string sentence = fmt::format("{} {}.", shown(history.path()), toText(verdict));
    if (!verdict.damage.empty() || !std::ranges::all_of(verdict.gaps, &std::string::empty, &Gap::damage))
        throw DamagedSave(sentence);
    complain(sentence);
    return badInput;
}

int branchSave(const Options& options) {
    const int turn = turnIn(options);
    const History history(given(options.file));
    const std::int64_t command = history.commandReaching(turn);
    Alteration alteration;
    if (options.practice)
        alteration.marks.add(GameMark::Practice);
    if (options.pack) {
        Repacked repacked = repack(history.gameAt(command), playablePack(*options.pack));
        alteration.game = std::move(repacked.game);
        alteration.notes = std::move(repacked.notes);
        alteration.marks.add(GameMark::Repacked);
    }
    forkSave(history, command, given(options.out), alteration);
    if (command == history.lastCommand() && history.latest().game.state().status != Status::Playing)
        complain(fmt::format(
            "The game is over at turn {}, and so is its fork. To play on, give an earlier turn.", turn));
    report(readSave(given(options.out)), options);
    return done;
}

int recoverSave(const Options& options) {
    std::vector<std::shared_ptr<const Pack>> standIns;
    if (options.pack)
        standIns.push_back(playablePack(*options.pack));
    for (const PackListing& listing : PackCollection(builtInPacks(), dataFolder()).list()) {
        try {
            const std::shared_ptr<const Pack> pack = builtInPacks().open(listing.path.string());
            standIns.push_back(pack);
            if (auto apart = builtInPacks().keptApart(pack); apart != pack) // As the window plays it.
                standIns.push_back(std::move(apart));
        } catch (const Error&) {
            // It may not be the one that is needed.
        }
    }
    const std::string out = given(options.out);
    outputFor(options)->recovered(salvageSave(given(options.file), out, standIns), out);
    return done;
}

int tellStory(const Options& options) {
    writeOut(storyOf(History(given(options.file))));
    return done;
}

} // namespace yendor::cli
