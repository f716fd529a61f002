#include "app/window/shelf.h"

#include "editor/qt_text.h"
#include "engine/store/disk.h"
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

ReceivedPack Shelf::receive(const std::filesystem::path& path) const {
    ReceivedPack received{targetOf(path)};
    try {
        const Pack pack = readPackFile(path);
        received.about = pack.about;
        requirePlayable(pack, "It");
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

std::shared_ptr<const Pack> Shelf::toPlay(const std::filesystem::path& path) const {
    const auto pack = std::make_shared<const Pack>(readPackFile(path));
    return packs_.builtIn().holds(path) ? pack : packs_.builtIn().keptApart(pack);
}

PackChoice Shelf::sourceOf(const Pack& played) const {
    std::vector<PackListing> sources = packs_.list();
    std::erase_if(sources, [&](const PackListing& pack) { return !isPlayedAs(pack.about, played.about.id); });
    if (sources.size() == 1 && !packs_.isProtected(sources.front().path))
        return {.file = sources.front().path};
    return {.pack = std::make_shared<Pack>(played)};
}

std::unique_ptr<Session> Shelf::begin(std::shared_ptr<const Pack> pack, std::optional<std::uint64_t> seed,
                                      NewGame start) const {
    start.seed = seed.value_or(randomSeed());
    return Session::begin(std::move(pack), start, newSavePath(profile_.savesFolder(), start.heroName));
}

std::unique_ptr<Session> Shelf::resume(const std::filesystem::path& path) const {
    std::unique_ptr<Session> session = Session::resume(path);
    remember(path);
    return session;
}

void Shelf::remember(const std::filesystem::path& path) const {
    const QFileInfo file(realPath(path));
    if (file.path() == realPath(profile_.savesFolder()) && file.suffix() == "ysave")
        return;
    QSettings settings;
    QStringList paths = settings.value(elsewhereSetting).toStringList();
    if (!paths.contains(file.filePath()))
        settings.setValue(elsewhereSetting, paths << file.filePath());
}

std::vector<SaveListing> Shelf::unfinished() const {
    std::vector<SaveListing> saves = listSaves(profile_.savesFolder());
    for (const QString& path : QSettings().value(elsewhereSetting).toStringList()) {
        // One that is missing stays on record, since its disk may only be unplugged.
        const auto same = [&](const SaveListing& save) { return save.path == toPath(path); };
        if (QFileInfo::exists(path) && std::ranges::none_of(saves, same))
            saves.push_back(describeSave(toPath(path)));
    }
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

Ranking Shelf::rank(const Score& score) const {
    std::string problem = profile_.record(score);
    return {profile_.topTen(score.packId), std::move(problem)};
}

} // namespace yendor
