#include "app/window/termination.h"

#include "app/window/main_window.h"

#include <QApplication>
#include <QSocketNotifier>

#include <sys/eventfd.h>

#include <csignal>

namespace yendor {
namespace {

/// Writing to this is all that a signal handler may safely do.
int bell() {
    static const int descriptor = ::eventfd(0, EFD_CLOEXEC);
    return descriptor;
}

} // namespace

void closeWindowsOnTermination() {
    if (bell() < 0)
        return;
    auto* listener = new QSocketNotifier(bell(), QSocketNotifier::Read, qApp);
    QObject::connect(listener, &QSocketNotifier::activated, qApp, [listener] {
        listener->setEnabled(false);
        for (QWidget* each : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(each))
                window->expectNoAnswers();
        }
        QApplication::closeAllWindows();
    });
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { ::eventfd_write(bell(), 1); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM})
        ::sigaction(signal, &action, nullptr);
    // Under nohup it is ignored, and must stay so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        ::sigaction(SIGHUP, &action, nullptr);
}

} // namespace yendor
