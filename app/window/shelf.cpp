#include "app/window/shelf.h"

#include "editor/base/qt_text.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* elsewhereSetting = "saves/elsewhere";

QString realPath(const std::filesystem::path& path) {
    return QFileInfo(pathText(path)).canonicalFilePath();
}

} // namespace

std::uint64_t randomSeed() {
    return QRandomGenerator::system()->bounded(1'000'000'000U);
}

const SaveListing* saveOf(const Score& score, std::span<const SaveListing> saves) {
    // Copies share an id, and one may have been played on to another end.
    const auto found = std::ranges::find_if(saves, [&](const SaveListing& save) {
        return save.id == score.gameId && save.status == score.status && save.turn == score.turns;
    });
    return found != saves.end() ? &*found : nullptr;
}

void fillOccasions(std::span<ScoredGame> games, std::span<const SaveListing> saves) {
    using namespace std::chrono;
    for (ScoredGame& game : games) {
        if (const SaveListing* const save = game.occasion ? nullptr : saveOf(game.score, saves))
            game.occasion = Occasion{save->seed, floor<seconds>(file_clock::to_sys(save->lastPlayed)),
                                     save->packTitle, save->role, save->realm};
    }
}

ReceivedPack Shelf::receive(const std::filesystem::path& path) const {
    ReceivedPack received{targetOf(path)};
    try {
        const Pack pack = readPackFile(path);
        received.about = pack.about;
        requirePlayable(pack, "It");
        received.scenarios = coverOf(pack).scenarios;
    } catch (const BadCells& bad) {
        received.about = bad.rest().about;
        received.obstacle = fmt::format("It cannot be played, because of {} that cannot be read: {}. It may "
                                        "have been changed by hand, or made by a newer Yendor.",
                                        counted(std::ssize(bad.cells()), "cell"),
                                        printable(toText(bad.rest(), bad.cells().front())));
    } catch (const Error& error) {
        received.obstacle = error.what();
    }
    try {
        if (received.about)
            packs_.remember(path);
    } catch (const Error& error) {
        received.whyUnlisted = error.what();
    }
    return received;
}

std::shared_ptr<const Pack> Shelf::toPlay(const std::filesystem::path& path, LevelPlanId level) const {
    const auto pack = std::make_shared<const Pack>(readPackFile(path));
    if (level && !pack->levels.contains(level))
        fail("{} has changed, and no longer has that scenario.", shown(path));
    return packs_.builtIn().holds(path) ? pack : packs_.builtIn().keptApart(pack);
}

PackChoice Shelf::sourceOf(const Pack& played) const {
    std::vector<PackListing> sources = packs_.list();
    std::erase_if(sources, [&](const PackListing& pack) { return !isPlayedAs(pack.about, played.about.id); });
    if (sources.size() == 1 && !packs_.isProtected(sources.front().path))
        return {.file = sources.front().path};
    return {.pack = std::make_shared<Pack>(played)};
}

std::shared_ptr<const Pack> Shelf::installedPack(const std::string& id) const {
    std::shared_ptr<const Pack> likeliest;
    for (const PackListing& listing : packs_.list()) {
        // A changed copy of a built-in pack has an id of its own, and the original is no version of it.
        const bool builtIn = packs_.builtIn().holds(listing.path);
        if (builtIn ? listing.about.id != id : !isPlayedAs(listing.about, id))
            continue;
        try {
            if (builtIn)
                return toPlay(listing.path);
            // Of several files with one id, none is known to be the game's.
            if (std::exchange(likeliest, toPlay(listing.path)))
                return nullptr;
        } catch (const Error&) {
            // The start page says what is wrong with it.
        }
    }
    return likeliest;
}

std::vector<std::shared_ptr<const Pack>> Shelf::allPacks() const {
    std::vector<std::shared_ptr<const Pack>> all;
    for (const PackListing& listing : packs_.list()) {
        try {
            all.push_back(toPlay(listing.path));
        } catch (const Error&) {
            // Likewise.
        }
    }
    return all;
}

std::unique_ptr<Session> Shelf::begin(std::shared_ptr<const Pack> pack, std::optional<std::uint64_t> seed,
                                      NewGame start, GameMarks marks) const {
    start.seed = seed.value_or(randomSeed());
    const LevelPlan& level = pack->levels[start.level];
    const std::filesystem::path path =
        newSavePath(savesFolder(), level.role == LevelRole::Scenario ? level.name : start.heroName);
    std::unique_ptr<Session> session = Session::begin(std::move(pack), start, path, marks);
    session->shareBones(profile_);
    session->shareRecall(profile_);
    return session;
}

std::unique_ptr<Session> Shelf::resume(const std::filesystem::path& path) const {
    std::unique_ptr<Session> session = Session::resume(path);
    session->shareBones(profile_);
    session->shareRecall(profile_);
    remember(path);
    return session;
}

void Shelf::retire(const std::filesystem::path& save) const {
    // With a log beside it, some reader kept it from closing as one file.
    if (targetOf(save).parent_path() != targetOf(savesFolder()) || identityOf(targetOf(save) += walSuffix))
        return;
    const std::filesystem::path place = profile_.file().parent_path() / "retried.ysave";
    if (describeSave(place).inUse)
        return;
    removeSideFiles(place);
    std::error_code ignored;
    std::filesystem::rename(save, place, ignored);
}

void Shelf::remember(const std::filesystem::path& path) const {
    const QFileInfo file(realPath(path));
    if (file.path() == realPath(profile_.savesFolder()) && '.' + file.suffix() == toQt(saveKind.extension))
        return;
    QSettings settings;
    QStringList paths = settings.value(elsewhereSetting).toStringList();
    if (!paths.contains(file.filePath()))
        settings.setValue(elsewhereSetting, paths << file.filePath());
}

void Shelf::follow(const std::filesystem::path& from, const std::filesystem::path& to) const {
    if (QSettings().value(elsewhereSetting).toStringList().contains(pathText(targetOf(from))))
        remember(to);
}

/// One that is missing stays on record, since its disk may only be unplugged.
std::vector<std::filesystem::path> Shelf::savesElsewhere() const {
    std::vector<std::filesystem::path> files;
    for (const QString& text : QSettings().value(elsewhereSetting).toStringList()) {
        const std::filesystem::path path = toPath(text);
        const bool listedAnyway =
            path.parent_path() == targetOf(savesFolder()) && path.extension() == saveKind.extension;
        if (identityOf(path) && !listedAnyway)
            files.push_back(path);
    }
    return files;
}

std::vector<std::filesystem::path> Shelf::allSaves() const {
    std::vector<std::filesystem::path> files = filesIn(savesFolder(), saveKind.extension);
    std::ranges::move(filesIn(playtestFolder(), saveKind.extension), std::back_inserter(files));
    std::ranges::copy_if(savesElsewhere(), std::back_inserter(files), [&](const std::filesystem::path& path) {
        return path.parent_path() != targetOf(playtestFolder());
    });
    return files;
}

std::vector<SaveListing> Shelf::unfinished() const {
    std::vector<SaveListing> saves = listSaves(profile_.savesFolder());
    std::ranges::transform(savesElsewhere(), std::back_inserter(saves), describeSave);
    std::vector<Score> scores;
    for (const SaveListing& save : saves) {
        if (save.score)
            scores.push_back(*save.score);
    }
    // A profile that is busy now is offered them again next time.
    if (!scores.empty())
        profile_.record(scores);
    std::erase_if(saves, [](const SaveListing& save) { return save.status != Status::Playing; });
    std::ranges::sort(saves, std::greater{}, [](const SaveListing& save) {
        return std::pair(save.problem.empty(), save.lastPlayed);
    });
    return saves;
}

std::vector<SaveListing> Shelf::finished() const {
    std::vector<SaveListing> saves;
    std::ranges::transform(allSaves(), std::back_inserter(saves), describeSave);
    std::erase_if(saves, [](const SaveListing& save) { return !save.score; });
    return saves;
}

Ranking Shelf::rank(const Session& session) const {
    const Score score = session.score().value_or(Score{});
    const HeroView view = session.view();
    const Pack& pack = view.pack();
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    std::string problem =
        profile_.record(score, {session.seed(), now, pack.about.title, pack.heroes[view.sheet().role].name,
                                pack.realms[view.realm()].name});
    std::vector<ScoredGame> best = profile_.bestGames(score.packId);
    // Only its save can say which realm an older game ended in.
    const auto lacksRealm = [&](const ScoredGame& game) {
        return !game.occasion && !pack.realms.empty() && game.score.depth > pack.rules.lastDepth;
    };
    if (std::ranges::any_of(best, lacksRealm))
        fillOccasions(best, finished());
    std::vector<Solution> solved = solutions();
    std::erase_if(solved, [&](const Solution& solution) { return solution.packId != score.packId; });
    std::string barred = toText(score.marks);
    if (profile_.seenThrough().contains(score.gameId))
        appendListed(barred, "its secrets were seen");
    return {std::move(best), std::move(solved), std::move(problem), std::move(barred)};
}

bool Shelf::isOf(const PackListing& pack, const std::string& packId) const {
    // A changed copy of a built-in pack counts for nothing in the original.
    return isPlayedAs(pack.about, packId) && (packId == pack.about.id || !packs_.builtIn().holds(pack.path));
}

std::optional<int> Shelf::bestTurns(std::span<const Solution> solutions, const PackListing& pack,
                                    LevelPlanId level) const {
    const auto found = std::ranges::find_if(solutions, [&](const Solution& solution) {
        return solution.level == level && isOf(pack, solution.packId);
    });
    return found != solutions.end() ? std::optional(found->turns) : std::nullopt;
}

} // namespace yendor
