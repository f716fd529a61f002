#pragma once

#include <QString>

#include <filesystem>
#include <optional>

class QWidget;

/// Asking for files to take in or give out. Each question opens where the last one ended.
namespace yendor {

QString transferFolder();
void setTransferFolder(const QString& fileInIt);

/// Both give nothing if the user cancels.
std::optional<std::filesystem::path> askWhatToOpen(QWidget* parent, const QString& title,
                                                   const QString& filter);
/// `kind` is what files with this suffix are called, as in "Picture".
std::optional<std::filesystem::path> askWhereToWrite(QWidget* parent, const QString& title,
                                                     const QString& stem, const QString& kind,
                                                     const QString& suffix);

/// Says where an export went, across the top of the window that asked for it.
void tellOfExport(const QWidget& asker, const std::filesystem::path& file);

} // namespace yendor
