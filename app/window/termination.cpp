#include "app/window/termination.h"

#include "app/window/main_window.h"

#include <QApplication>
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace yendor {
namespace {

/// The two ends of a pipe. Writing to one is all that a signal handler may safely do, and is the way that
/// Qt's manual gives to bring a POSIX signal into the event loop.
struct Bell {
    int heard = -1;
    int rung = -1;
};

const Bell& bell() {
    static const Bell ends = [] {
        std::array<int, 2> pipe{};
        if (::pipe(pipe.data()) != 0)
            return Bell{};
        for (const int end : pipe)
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
        return Bell{pipe[0], pipe[1]};
    }();
    return ends;
}

} // namespace

void closeWindowsOnTermination() {
    if (bell().heard < 0)
        return;
    auto* listener = new QSocketNotifier(bell().heard, QSocketNotifier::Read, qApp);
    QObject::connect(listener, &QSocketNotifier::activated, qApp, [listener] {
        listener->setEnabled(false);
        for (QWidget* each : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(each))
                window->expectNoAnswers();
        }
        QApplication::closeAllWindows();
    });
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { std::ignore = ::write(bell().rung, "!", 1); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM})
        ::sigaction(signal, &action, nullptr);
    // Under nohup it is ignored, and must stay so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        ::sigaction(SIGHUP, &action, nullptr);
}

} // namespace yendor
