#include "app/cli/folders.h"

#include "editor/base/qt_text.h"
#include "engine/base/error.h"

#include <QCoreApplication>
#include <QStandardPaths>

#if __has_include(<pwd.h>)
#include <pwd.h>
#include <unistd.h>
#endif

#include <array>
#include <clocale>

namespace yendor::cli {
namespace {

namespace fs = std::filesystem;

/// Qt knows where the program is only while it has an application. Making one sets the C locale, and may
/// remark on it; neither must show in a command's output.
fs::path programFolder() {
    if (QCoreApplication::instance() != nullptr)
        return toPath(QCoreApplication::applicationDirPath());
    std::string name = "yendor";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(count, arguments.data());
    qInstallMessageHandler(usual);
    std::setlocale(LC_ALL, "C");
    return toPath(QCoreApplication::applicationDirPath());
}

/// Without HOME, as under some job runners, Qt would take the root folder for it.
void supplyHome() {
#if __has_include(<pwd.h>)
    if (!qEnvironmentVariableIsEmpty("HOME"))
        return;
    if (const passwd* const user = ::getpwuid(::getuid()))
        qputenv("HOME", user->pw_dir);
    else if (qEnvironmentVariableIsEmpty("XDG_DATA_HOME"))
        fail("There is no home folder to keep games in: set HOME or XDG_DATA_HOME.");
#endif
}

} // namespace

fs::path builtInPacksFolder() {
    static const fs::path folder = [] {
        const fs::path program = programFolder();
        std::error_code missing;
        return fs::is_directory(program / "packs", missing)
                   ? program / "packs"
                   : (program / YENDOR_INSTALLED_PACKS).lexically_normal();
    }();
    return folder;
}

fs::path dataFolder() {
    supplyHome();
    return fs::absolute(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))) /
           "yendor";
}

} // namespace yendor::cli
