#pragma once

#include <QDir>
#include <QSettings>

/// Where the user last imported or exported a file, which is where the next file dialog opens.
namespace yendor {

inline constexpr const char* transferFolderSetting = "transfer/folder";

inline QString transferFolder() {
    return QSettings().value(transferFolderSetting, QDir::homePath()).toString();
}

inline void setTransferFolder(const QString& fileInIt) {
    QSettings().setValue(transferFolderSetting, QFileInfo(fileInIt).absolutePath());
}

} // namespace yendor
