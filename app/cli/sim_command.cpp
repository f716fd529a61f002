// `yendor sim`: games by the auto-player, and the files that hold their results.
#include "app/cli/arguments.h"
#include "app/cli/sim_output.h"
#include "app/cli/streams.h"
#include "engine/lab/sim/results_file.h"
#include "engine/store/disk.h"

#include <chrono>

namespace yendor::cli {
namespace {

using namespace sim;

/// A count of games on standard error, if that is a terminal.
class Progress {
public:
    Progress() = default;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    void show(std::uint64_t seed, Seeds seeds) {
        constexpr std::chrono::milliseconds interval{200};
        if (!wanted_ || Clock::now() - shownAt_ < interval)
            return;
        shownAt_ = Clock::now();
        const std::string line = fmt::format("Seed {} of {}..{}", seed, seeds.first, seeds.last);
        width_ = line.size();
        std::fputs((line + '\r').c_str(), stderr);
    }

    void clear() {
        if (width_ > 0)
            std::fputs((std::string(std::exchange(width_, 0), ' ') + '\r').c_str(), stderr);
    }

private:
    using Clock = std::chrono::steady_clock;

    bool wanted_ = isTerminal(stderr);
    Clock::time_point shownAt_ = Clock::now();
    std::size_t width_ = 0;
};

std::unique_ptr<SimOutput> simOutputFor(const Options& options) {
    return options.json ? simJson() : simText();
}

std::filesystem::path pathFrom(const Options::Value& value, std::string_view flag) {
    if (value && value->empty())
        fail("{} needs a name, and was given an empty one.", flag);
    return given(value);
}

Study studyOf(const Options& options, StudyKind kind, std::initializer_list<std::string> packs) {
    const auto [first, last] = seedsFrom(given(options.seeds));
    Study study{.kind = kind, .variants = {}, .seeds = {first, last}};
    for (const std::string& name : packs)
        study.variants.push_back({name, playablePack(name)});
    if (options.role)
        chooseHero(study, *options.role);
    if (options.race)
        chooseRace(study, *options.race);
    return study;
}

Batch batchFor(const Study& study, const Options& options) {
    Batch batch = batchOf(study);
    if (options.jobs)
        batch.jobs = numberFrom(*options.jobs, "number of jobs", 1U, mostJobs);
    batch.saves = pathFrom(options.saves, "--saves");
    return batch;
}

void playShowingProgress(const Batch& batch, const ResultTaker& take) {
    Progress progress;
    playBatch(batch, [&](std::span<const GameResult> results) {
        take(results);
        progress.show(results.front().ending.seed, batch.seeds);
    });
}

/// Plays the seeds that a file lacks, and those whose saves are wanted and missing.
void complete(const std::filesystem::path& path, Batch batch) {
    builtInPacks().requireOutside(path);
    ResultsFile file(path, originOf(batch.packs.front()));
    batch.skip = [&](std::uint64_t seed) {
        return file.has(seed) && (batch.saves.empty() || identityOf(saveOfSeed(batch.saves, seed)));
    };
    playShowingProgress(batch, [&](std::span<const GameResult> results) { file.add(results.front()); });
    file.flush();
}

/// A game that could not go on is a fault of its pack, so it fails the command.
int statusOf(const Report& report) {
    int status = done;
    const std::vector<Variant>& variants = report.study().variants;
    for (std::size_t index = 0; index < variants.size(); ++index) {
        if (const std::string faults = faultsOf(report.tally(index)); !faults.empty()) {
            complain(fmt::format("In {}, {}", shown(variants[index].name), faults));
            status = badInput;
        }
    }
    return status;
}

/// Reports on the games that `produce` visits.
int tell(const Options& options, const Study& study, const std::function<void(const GameVisitor&)>& produce) {
    Report report(study);
    const std::unique_ptr<SimOutput> output = simOutputFor(options);
    produce([&](const GameResult& result) {
        report.add({&result, 1});
        output->game(result.ending);
    });
    output->run(report);
    return statusOf(report);
}

} // namespace

int simulate(const Options& options) {
    const Study study = studyOf(options, StudyKind::Run, {given(options.pack)});
    const Batch batch = batchFor(study, options);
    const std::filesystem::path out = pathFrom(options.out, "--out");
    return tell(options, study, [&](const GameVisitor& visit) {
        if (out.empty()) {
            playShowingProgress(batch, [&](std::span<const GameResult> results) { visit(results.front()); });
        } else {
            complete(out, batch);
            readResults(out, study.seeds, visit);
        }
    });
}

int compareGames(const Options& options) {
    Report report(studyOf(options, StudyKind::Comparison, {given(options.pack), given(options.otherPack)}));
    playShowingProgress(batchFor(report.study(), options), std::bind_front(&Report::add, &report));
    simOutputFor(options)->comparison(report);
    return statusOf(report);
}

int showResults(const Options& options) {
    const std::string file = given(options.file);
    Study study{.variants = {{file, readOrigin(file).pack}}, .seeds = {}};
    if (options.seeds)
        std::tie(study.seeds.first, study.seeds.last) = seedsFrom(*options.seeds);
    return tell(options, study, [&](const GameVisitor& visit) { readResults(file, study.seeds, visit); });
}

int mergeFiles(const Options& options) {
    const std::filesystem::path out = pathFrom(options.out, "OUT");
    builtInPacks().requireOutside(out);
    const std::vector<std::filesystem::path> sources(options.sources.begin(), options.sources.end());
    const std::int64_t added = mergeResults(out, sources);
    std::int64_t games = 0;
    readResults(out, {}, [&](const GameResult&) { ++games; });
    simOutputFor(options)->merged(out, added, games);
    return done;
}

} // namespace yendor::cli
