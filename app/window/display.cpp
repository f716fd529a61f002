#include "app/window/display.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#ifdef YENDOR_XCB
#include <xcb/xcb.h>
#endif

#include <cstdio>
#include <cstdlib>

namespace yendor {
namespace {

#ifdef YENDOR_XCB
using XConnection = std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)>;

bool needsX() {
    const QString platform = qEnvironmentVariable("QT_QPA_PLATFORM");
    return platform == "xcb" || (platform.isEmpty() && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"));
}

XConnection connectToX() {
    const std::string name = qgetenv("DISPLAY").toStdString();
    if (name.empty())
        fail("There is no display to open a window on (DISPLAY is not set); 'yendor run' plays without one.");
    XConnection connection(xcb_connect(nullptr, nullptr), &xcb_disconnect);
    if (xcb_connection_has_error(connection.get()) != 0)
        fail("The display \"{}\" cannot be reached; 'yendor run' plays without one.", printable(name));
    return connection;
}
#endif

/// For what cannot be tried beforehand, such as a dead Wayland socket or a missing plugin. No exception can
/// pass through Qt's fatal handler, and it aborts if this returns.
void exitOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
    if (type != QtFatalMsg)
        return;
    fmt::print(stderr, "yendor: Qt cannot open a window on this display; check DISPLAY, WAYLAND_DISPLAY and "
                       "QT_QPA_PLATFORM.\n");
    std::_Exit(EXIT_FAILURE);
}

} // namespace

std::unique_ptr<QApplication> openDisplay(int& argumentCount, char** arguments) {
#ifdef YENDOR_XCB
    // Held until Qt has connected too, because an X server may reset when its last client leaves.
    const XConnection probe = needsX() ? connectToX() : XConnection(nullptr, &xcb_disconnect);
#endif
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = std::make_unique<QApplication>(argumentCount, arguments);
    qInstallMessageHandler(usual);
    if (QApplication::screens().empty())
        fail("The display has no screen to open a window on.");
    return application;
}

} // namespace yendor
