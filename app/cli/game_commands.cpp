// The commands that start or resume a game with no window.
#include "app/cli/arguments.h"
#include "app/cli/keys.h"
#include "engine/store/session.h"

namespace yendor::cli {
namespace {

constexpr int deepestGenerated = 10'000;

std::unique_ptr<Session> sessionFor(const Options& options) {
    if (options.resume)
        return Session::resume(*options.resume);
    if (options.save && options.save->empty())
        fail("--save needs the name of a file, and was given an empty one.");
    const std::uint64_t seed = seedFrom(given(options.seed));
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    return Session::begin(pack,
                          {.seed = seed,
                           .hero = roleFrom(*pack, options),
                           .level = levelFrom(*pack, options),
                           .race = raceFrom(*pack, options)},
                          given(options.save));
}

/// As a player would who waits for each run or count to end. Returns whether the journal is left open.
bool pressAll(Session& session, std::u32string_view keys) {
    const auto finishActivity = [&] {
        while (session.busy())
            session.advance();
    };
    finishActivity();
    bool journal = false;
    for (const char32_t code : keys) {
        const bool tab = code == U'\t' && session.keymap().preset() && !session.keymap().meaningOf({code});
        const Request request = session.press({.code = tab ? Key::tab : code});
        if (request == Request::Leave)
            break;
        journal = journal != (request == Request::ShowJournal);
        finishActivity();
    }
    return journal;
}

} // namespace

int runKeys(const Options& options) {
    const std::u32string keys =
        options.keysFile ? keysInFile(*options.keysFile) : keysIn(given(options.keys));
    const std::optional<KeyPreset> preset =
        options.preset ? wordNamed<KeyPreset>(*options.preset) : std::nullopt;
    if (options.preset && !preset)
        fail("There is no preset called \"{}\". The presets are: {}.", printable(*options.preset),
             allNames<KeyPreset>());
    const std::unique_ptr<Session> session = sessionFor(options);
    if (preset)
        session->setKeymap({*preset});
    const bool journal = pressAll(*session, keys);
    session->settle();
    if (!session->saveFailure().empty())
        fail("{} Play stopped at turn {}.", session->saveFailure(), session->view().turn());
    outputFor(options)->game({.view = session->view(),
                              .seed = session->seed(),
                              .digest = session->digest(),
                              .log = session->log(),
                              .messages = session->messages(),
                              .prompt = session->prompt(),
                              .summary = session->summary(),
                              .marks = session->marks(),
                              .journal = journal});
    return done;
}

int generate(const Options& options) {
    const auto [first, last] = seedsFrom(given(options.seeds));
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const int depth = numberFrom(given(options.depth), "depth", pack->rules.topDepth(), deepestGenerated);
    const std::unique_ptr<Output> output = outputFor(options);
    for (std::uint64_t seed = first;; ++seed) {
        output->level(Game(pack, {.seed = seed, .depth = depth}), seed == first, seed == last);
        if (seed == last) // Tested here, since the last seed may be the largest number there is.
            return done;
    }
}

} // namespace yendor::cli
