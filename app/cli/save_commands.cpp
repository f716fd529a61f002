#include "app/cli/arguments.h"
#include "app/cli/streams.h"
#include "engine/input/controller.h"
#include "engine/inspect/repacking.h"
#include "engine/store/disk.h"
#include "engine/store/fork.h"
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
                              .marks = saved.provenance.marks});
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
    complain(fmt::format("{} {}.", shown(history.path()), toText(verdict)));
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
    report(readSave(given(options.out)), options);
    return done;
}

int tellStory(const Options& options) {
    writeOut(storyOf(History(given(options.file))));
    return done;
}

} // namespace yendor::cli
