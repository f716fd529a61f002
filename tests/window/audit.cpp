#include "tests/window/audit.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabBar>

namespace yendor::test {

Audit::Audit(Desk& desk, Check check) : desk_(&desk), check_(std::move(check)) {
    QObject::connect(&glance_, &QTimer::timeout, &glance_, [this] { seeDialog(); }, Qt::QueuedConnection);
    glance_.start(5);
}

void Audit::see() {
    desk_->activate();
    see(desk_->window());
}

void Audit::seeTabs(QTabBar& tabs) {
    for (int index = 0; index < tabs.count(); ++index) {
        tabs.setCurrentIndex(index);
        see();
    }
}

void Audit::open(const std::function<void()>& action) {
    action();
    QTest::qWait(20);
    VERIFY_SOON(QApplication::activeModalWidget() == nullptr);
    see();
}

void Audit::openEveryDialog() {
    const QList<QAction*> menus = desk_->window().menuBar()->actions().mid(1);
    for (const QAction* const menu : menus) {
        for (QAction* const entry : menu->menu()->actions()) {
            if (entry->isEnabled() && entry->isVisible() && entry->text().endsWith("…"))
                open([entry] { entry->trigger(); });
        }
    }
}

void Audit::see(QWidget& window) {
    faults_ += check_(window);
    faults_.removeDuplicates();
}

void Audit::seeDialog() {
    constexpr int workMs = 150; // For what a dialog works out on another thread.
    auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->objectName() == "waiting" || dialog->property("seen").toBool())
        return;
    dialog->setProperty("seen", true);
    dialogs_ << dialog->objectName();
    if (qobject_cast<QFileDialog*>(dialog) == nullptr) {
        dialog->activateWindow();
        QTest::qWait(workMs);
        see(*dialog);
    }
    dialog->reject();
}

} // namespace yendor::test
