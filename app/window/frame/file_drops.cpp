#include "app/window/frame/file_drops.h"

#include "editor/base/qt_text.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QWindow>

namespace yendor {

FileDrops::FileDrops(QWindow& window, Dropped dropped) : QObject(&window), dropped_(std::move(dropped)) {
    window.installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    auto* const drag = dynamic_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drag != nullptr ? drag->mimeData()->urls() : QList<QUrl>();
    if (urls.isEmpty() || !urls.front().isLocalFile())
        return false;
    // Told that it was moved, a file manager would delete it.
    drag->setDropAction(Qt::CopyAction);
    drag->setAccepted(urls.size() == 1 && QGuiApplication::modalWindow() == nullptr &&
                      drag->possibleActions().testFlag(Qt::CopyAction));
    if (drag->isAccepted() && drag->type() == QEvent::Drop) {
        // Queued, because the other program waits for the drop to end, and opening may ask a question.
        const std::filesystem::path path = toPath(urls.front().toLocalFile());
        QMetaObject::invokeMethod(this, [this, path] { dropped_(path); }, Qt::QueuedConnection);
    }
    return true;
}

} // namespace yendor
