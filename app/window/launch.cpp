#include "app/window/launch.h"

#include "app/window/display.h"
#include "editor/canvas/theme.h"

#include <QMainWindow>

namespace yendor {

int runWindow(const Launch& /*launch*/, char* programName) {
    int argumentCount = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const auto application = openDisplay(argumentCount, arguments.data());
    theme::apply(*application);
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

} // namespace yendor
