#pragma once

#include "tests/window/desk.h"

#include <QTimer>

class QTabBar;

namespace yendor::test {

/// Gathers the faults of every view that it is shown, and of every dialog that opens while it lasts. It
/// cancels each dialog once it has seen it.
class Audit {
public:
    /// Gives a line for each fault in a window.
    using Check = std::function<QStringList(QWidget& window)>;

    Audit(Desk& desk, Check check);

    void see();
    /// With each of its tabs in front.
    void seeTabs(QTabBar& tabs);
    /// Whatever an action opens, be it a dialog or a panel.
    void open(const std::function<void()>& action);
    /// Every entry of the workspace's menus that leads to a question.
    void openEveryDialog();

    /// Each just once.
    const QStringList& faults() const { return faults_; }
    /// The object names of those that it has seen.
    const QStringList& dialogs() const { return dialogs_; }

private:
    void see(QWidget& window);
    void seeDialog();

    Desk* desk_;
    Check check_;
    QStringList faults_;
    QStringList dialogs_;
    QTimer glance_;
};

} // namespace yendor::test

#define VERIFY_FAULTLESS(audit)                                                                              \
    for (const QString& fault : (audit).faults())                                                            \
        qWarning("%s", qPrintable(fault));                                                                   \
    QVERIFY((audit).faults().isEmpty())
