#include "app/window/playtest/playtest_folder.h"

#include "editor/base/qt_text.h"
#include "engine/content/schema.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <QPoint>
#include <QSettings>

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordExtension = ".ini";

fs::path withExtension(fs::path path, std::string_view extension) {
    return path.replace_extension(extension);
}

void writeRecord(const TrialRecord& record, const fs::path& path) {
    const Trial& trial = record.trial;
    QSettings file(pathText(path), QSettings::IniFormat);
    file.setValue("pack", toQt(record.packId));
    file.setValue("description", toQt(record.description));
    file.setValue("table", toQt(schemaOf(trial.subject.table).name()));
    file.setValue("row", trial.subject.id);
    file.setValue("depth", trial.depth);
    file.setValue("hero", trial.contender.hero.value);
    file.setValue("level", trial.contender.level);
    file.setValue("race", trial.contender.race.value);
    file.setValue("kit_depth", trial.contender.kitDepth);
    file.setValue("seed", QString::number(trial.seed));
    if (trial.at)
        file.setValue("at", QPoint(trial.at->x, trial.at->y));
}

std::optional<TrialRecord> readRecord(const fs::path& path) {
    const QSettings file(pathText(path), QSettings::IniFormat);
    const auto text = [&](const char* key) { return file.value(key).toString().toStdString(); };
    const auto number = [&](const char* key, int most) {
        return std::clamp(file.value(key).toInt(), 0, most);
    };
    const TableSchema* const table = schemaNamed(text("table"));
    if (table == nullptr)
        return std::nullopt;
    const QPoint at = file.value("at").toPoint();
    const Trial trial{{table->id(), number("row", largestNumber)},
                      number("depth", deepestDepth),
                      {HeroId{number("hero", largestNumber)}, number("level", highestContenderLevel),
                       RaceId{number("race", largestNumber)}, number("kit_depth", deepestDepth)},
                      file.value("seed").toULongLong(),
                      file.contains("at") ? std::optional(Point{at.x(), at.y()}) : std::nullopt};
    return TrialRecord{trial, text("pack"), printable(text("description"))};
}

bool isBeingPlayed(const fs::path& save) {
    try {
        return DiskFile::openToRead(save).hasOtherWriter();
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::unique_ptr<Session> PlaytestFolder::begin(const Game& game, const TrialRecord& record) const {
    try {
        makeFolder(folder_);
        const fs::path save = freePath(folder_, "playtest", saveKind.extension);
        std::unique_ptr<Session> session = Session::begin(game, save, {GameMark::Playtest});
        writeRecord(record, withExtension(save, recordExtension));
        removeAllBut(save);
        return session;
    } catch (const Error&) {
        return Session::begin(game, {}, {GameMark::Playtest});
    }
}

void PlaytestFolder::removeAllBut(const fs::path& kept) const {
    for (const fs::path& save : filesIn(folder_, saveKind.extension)) {
        if (save == kept || isBeingPlayed(save))
            continue;
        std::error_code ignored; // Whatever stays is tried again next time.
        fs::remove(withExtension(save, recordExtension), ignored);
        removeSideFiles(save);
        fs::remove(save, ignored);
    }
}

std::optional<PlaytestFolder::Kept> PlaytestFolder::last() const {
    std::vector<fs::path> records = filesIn(folder_, recordExtension);
    std::ranges::sort(records, std::greater{}, [](const fs::path& path) {
        std::error_code ignored;
        return fs::last_write_time(path, ignored);
    });
    for (const fs::path& path : records) {
        const fs::path save = withExtension(path, saveKind.extension);
        if (const std::optional<TrialRecord> record = readRecord(path); record && identityOf(save))
            return Kept{save, *record};
    }
    return std::nullopt;
}

} // namespace yendor
