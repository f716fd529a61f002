#include "editor/transfer/file_questions.h"

#include "editor/base/qt_text.h"
#include "editor/document/notice_board.h"
#include "engine/store/disk.h"

#include <QFileDialog>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* folderSetting = "transfer/folder";

} // namespace

QString transferFolder() {
    return QSettings().value(folderSetting, QDir::homePath()).toString();
}

void setTransferFolder(const QString& fileInIt) {
    QSettings().setValue(folderSetting, QFileInfo(fileInIt).absolutePath());
}

std::optional<std::filesystem::path> askWhatToOpen(QWidget* parent, const QString& title,
                                                   const QString& filter) {
    const QString chosen = QFileDialog::getOpenFileName(parent, title, transferFolder(), filter);
    if (chosen.isEmpty())
        return std::nullopt;
    setTransferFolder(chosen);
    return toPath(chosen);
}

std::optional<std::filesystem::path> askWhereToWrite(QWidget* parent, const QString& title,
                                                     const QString& stem, const QString& kind,
                                                     const QString& suffix) {
    QFileDialog chooser(parent, title, transferFolder(), kind + " (*." + suffix + ")");
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(suffix);
    chooser.selectFile(stem + '.' + suffix);
    if (chooser.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString chosen = chooser.selectedFiles().value(0);
    setTransferFolder(chosen);
    return toPath(chosen);
}

void tellOfExport(const QWidget& asker, const std::filesystem::path& file) {
    if (auto* const notices = asker.window()->findChild<NoticeBoard*>())
        notices->post("exported", {Notice::Kind::News, tr("The export is in %1.").arg(toQt(shown(file)))});
}

} // namespace yendor
