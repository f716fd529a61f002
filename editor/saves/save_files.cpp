#include "editor/saves/save_files.h"

#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "editor/frame/dialogs.h"
#include "editor/theme/theme.h"
#include "editor/transfer/file_questions.h"
#include "editor/transfer/level_export.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"
#include "engine/store/save_care.h"
#include "engine/store/story.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace yendor {
namespace {

namespace fs = std::filesystem;

void offerName(QWidget* parent, const fs::path& save, const QString& name, const QString& problem,
               const std::function<void(const fs::path&)>& renamed) {
    auto* body = new QWidget;
    auto* field = new QLineEdit(name);
    field->setObjectName("saveName");
    field->setAccessibleName(tr("New name"));
    field->setAccessibleDescription(problem);
    QLabel* const fault = theme::label(problem, theme::font(12), theme::red);
    fault->setObjectName("renameProblem");
    fault->setWordWrap(true);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(field);
    column->addWidget(fault);
    const QDialog* const dialog = openDialog(
        parent, "renameDialog", tr("A new name for %1").arg(fileNameText(save)), body,
        {theme::button("keepName", tr("Cancel"), false), theme::button("rename", tr("Rename"), true)},
        {460, 150});
    field->setFocus();
    field->selectAll();
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        try {
            renamed(renameSave(save, field->text().toStdString()));
        } catch (const Error& error) {
            offerName(parent, save, field->text(), translated(error.what()), renamed);
        }
    });
}

} // namespace

std::optional<fs::path> saveCopyToSend(QWidget* parent, const fs::path& save) {
    std::optional<fs::path> to =
        askWhereToWrite(parent, tr("Save a copy to send"), pathText(save.stem()), tr("Saved game"), "ysave");
    if (to)
        waitFor(parent, tr("Copying the game…"), [&, copy = *to] { copySave(save, copy); });
    return to;
}

std::optional<fs::path> exportStory(QWidget* parent, const History& history) {
    std::optional<fs::path> to =
        askWhereToWrite(parent, tr("Export the story"), pathText(history.path().stem()), tr("Text"), "txt");
    if (to) {
        requireExportName(*to);
        waitFor(parent, tr("Writing the story…"),
                [own = history, file = *to] { replaceFile(file, storyOf(own)); });
    }
    return to;
}

std::optional<fs::path> exportMap(QWidget* parent, const MapScene& scene, const QString& stem) {
    std::optional<fs::path> to = askWhereToWrite(parent, tr("Export the map"), stem, tr("Picture"), "png");
    if (to) {
        requireExportName(*to);
        replaceFile(*to, pngOf(scene));
    }
    return to;
}

void askToRename(QWidget* parent, const fs::path& save, const std::function<void(const fs::path&)>& renamed) {
    offerName(parent, save, pathText(save.stem()), {}, renamed);
}

} // namespace yendor
