// `yendor duel` and `yendor solve`.
#include "app/cli/arguments.h"
#include "engine/lab/sim/batch.h"
#include "engine/play/hero/new_hero.h"

namespace yendor::cli {
namespace {

constexpr int mostEffort = 1000;
constexpr int mostTrials = 10'000'000;
constexpr int mostFights = 100'000'000;

} // namespace

int solveLevel(const Options& options) {
    SolveOptions search;
    if (options.effort)
        search.effort = numberFrom(*options.effort, "measure of effort", 1, mostEffort);
    if (options.trials)
        search.trials = numberFrom(*options.trials, "number of trials", 1, mostTrials);
    if (options.seed)
        search.seed = seedFrom(*options.seed);
    if (options.jobs)
        search.jobs = numberFrom(*options.jobs, "number of jobs", 1U, sim::mostJobs);
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const LevelPlanId level = levelFrom(*pack, options);
    outputFor(options)->opening(pack->levels[level], solve(pack, level, search).value_or(Opening{}));
    return done;
}

int fightDuels(const Options& options) {
    Duel duel;
    if (options.heroLevel)
        duel.contender.level = numberFrom(*options.heroLevel, "hero's level", 1, highestContenderLevel);
    if (options.depth)
        duel.contender.kitDepth = numberFrom(*options.depth, "depth", 1, deepestDepth);
    if (options.fights)
        duel.fights = numberFrom(*options.fights, "number of fights", 1, mostFights);
    if (options.seed)
        duel.seed = seedFrom(*options.seed);
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const std::size_t row =
        rowFrom(*pack, given(options.pack), schemaOf(TableId::Monsters), given(options.name));
    duel.monster = pack->monsters.row(row).id;
    duel.contender.hero = roleOf(*pack, roleFrom(*pack, options)).id;
    duel.contender.race = raceFrom(*pack, options);
    if (duel.contender.level == 0)
        duel.contender.level = pack->heroes[duel.contender.hero].level;
    outputFor(options)->duel(*pack, duel, fight(pack, duel));
    return done;
}

} // namespace yendor::cli
