#include "app/window/docks/side_panel.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace yendor {

SidePanel::SidePanel(const QString& name, const QString& searching, Escape escape)
    : search_(new QLineEdit(this)), escape_(escape) {
    setObjectName(name);
    search_->setObjectName(name + "Search");
    search_->setAccessibleName(searching);
    search_->installEventFilter(this);
}

void SidePanel::beginSearch() {
    search_->setFocus();
    search_->selectAll();
}

bool SidePanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) {
        search_->clear();
        Q_EMIT keyboardFreed();
        if (escape_ == Escape::Closes)
            Q_EMIT closeAsked();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT keyboardFreed();
    } else if (watched == search_ && (key == Qt::Key_Up || key == Qt::Key_PageUp)) {
        scrollPages(-1);
    } else if (watched == search_ && (key == Qt::Key_Down || key == Qt::Key_PageDown)) {
        scrollPages(1);
    } else {
        watched->event(event);
    }
    event->accept();
    return true;
}

} // namespace yendor
