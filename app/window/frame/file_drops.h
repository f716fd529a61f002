#pragma once

#include <QObject>

#include <filesystem>
#include <functional>

class QWindow;

namespace yendor {

/// Takes a file that is dropped anywhere on a window. A text field under the pointer would otherwise take it
/// first, and type its address into the pack.
class FileDrops : public QObject {
public:
    using Dropped = std::function<void(const std::filesystem::path&)>;

    /// It belongs to the window.
    FileDrops(QWindow& window, Dropped dropped);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Dropped dropped_;
};

} // namespace yendor
