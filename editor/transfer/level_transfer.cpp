#include "editor/transfer/level_transfer.h"

#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "editor/transfer/file_questions.h"
#include "editor/transfer/level_export.h"
#include "editor/transfer/level_import_dialog.h"
#include "editor/transfer/transfer.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* exportFormatSetting = "transfer/levelFormat";

void tell(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::Ok, parent);
    box.setObjectName("levelFailure");
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

std::vector<LevelPlanId> preview(QWidget* parent, PackDocument& document, const QString& sourceName,
                                 const std::filesystem::path& folder,
                                 const std::function<std::optional<MapFile>()>& read) {
    try {
        std::optional<std::optional<MapFile>> file =
            waitOrCancel(parent, tr("Reading %1…").arg(sourceName), read);
        if (!file || !*file)
            return {};
        LevelImportDialog dialog(parent, document, std::move(**file), sourceName, folder);
        dialog.exec();
        return dialog.imported();
    } catch (const Error& error) {
        const QString cause = translated(error.what());
        tell(parent, tr("Import maps"),
             cause.endsWith('.') ? cause : tr("Cannot import %1: %2.").arg(sourceName, cause));
        return {};
    }
}

/// Each paste is a level of its own.
std::string freeName(const Pack& pack, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; !pack.levels.names().rowsNamed(name).empty(); ++number)
        name = fmt::format("{} {}", stem, number);
    return name;
}

QString filterOf(const LevelFormatEntry& format) {
    return QString("%1 (*%2)").arg(translated(format.help), toQt(format.extension));
}

} // namespace

std::vector<LevelPlanId> importLevels(QWidget* parent, PackDocument& document) {
    if (!document.finishTyping())
        return {};
    const auto path =
        askWhatToOpen(parent, tr("Import maps"), tr("Maps (%1);;All files (*)").arg(toQt(mapFilePatterns())));
    return path ? importLevelFile(parent, document, *path) : std::vector<LevelPlanId>();
}

std::vector<LevelPlanId> importLevelFile(QWidget* parent, PackDocument& document,
                                         const std::filesystem::path& path) {
    if (!document.finishTyping())
        return {};
    const auto isTable = std::make_shared<std::atomic<bool>>();
    std::vector<LevelPlanId> levels =
        preview(parent, document, fileNameText(path), path.parent_path(), [path, isTable] {
            const MapSource source = mapSourceOf(path, readImportFile(path));
            const std::optional<MapFormat> format = mapFormatOf(path, source.bytes);
            *isTable = !format && isTableOfLevels(source.bytes);
            return *isTable ? std::nullopt
                            : std::optional(readMaps(source, format.value_or(MapFormat::Text)));
        });
    if (*isTable)
        importFile(parent, document, TableId::Levels, path);
    return levels;
}

std::vector<LevelPlanId> importLevelText(QWidget* parent, PackDocument& document, const QString& text) {
    if (!document.finishTyping())
        return {};
    const MapSource source{text.toStdString(), freeName(document.pack(), tr("Pasted map").toStdString())};
    return preview(parent, document, tr("the pasted text"), {}, [source] {
        return readMaps(source, detectMapFormat(source.bytes).value_or(MapFormat::Text));
    });
}

void exportLevel(QWidget* parent, PackDocument& document, LevelPlanId level) {
    if (!document.finishTyping() || !document.pack().levels.contains(level))
        return;
    const std::shared_ptr<const Pack> pack = document.sharedPack();
    LevelFormat format =
        wordNamed<LevelFormat>(QSettings().value(exportFormatSetting).toString().toStdString())
            .value_or(LevelFormat::Tmx);
    QStringList filters;
    for (const LevelFormatEntry& each : words<LevelFormat>)
        filters << filterOf(each);
    QFileDialog chooser(parent, tr("Export the level"), transferFolder());
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setNameFilters(filters);
    chooser.selectNameFilter(filterOf(wordOf(format)));
    chooser.setDefaultSuffix(toQt(wordOf(format).extension));
    chooser.selectFile(toQt(fileStemOf(pack->levels[level])) + toQt(wordOf(format).extension));
    QObject::connect(&chooser, &QFileDialog::filterSelected, &chooser, [&](const QString& filter) {
        format = static_cast<LevelFormat>(std::max<qsizetype>(0, filters.indexOf(filter)));
        chooser.setDefaultSuffix(toQt(wordOf(format).extension));
    });
    if (chooser.exec() != QDialog::Accepted)
        return;
    const QString path = chooser.selectedFiles().value(0);
    format = levelFormatOfName(toPath(path)).value_or(format);
    setTransferFolder(path);
    QSettings().setValue(exportFormatSetting, toQt(nameOf(format)));
    try {
        waitFor(parent, tr("Exporting…"), [&] { exportLevels(toPath(path), *pack, {&level, 1}, format); });
        tellOfExport(*parent, toPath(path));
    } catch (const Error& error) {
        tell(parent, tr("Export the level"), translated(error.what()));
    }
}

bool holdsMaps(const std::filesystem::path& path) {
    try {
        return mapFormatOf(path, readImportFile(path)).has_value();
    } catch (const Error&) {
        return false;
    }
}

} // namespace yendor
