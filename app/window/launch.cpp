#include "app/window/launch.h"

#include "app/window/display.h"
#include "app/window/main_window.h"
#include "app/window/termination.h"
#include "editor/base/qt_text.h"
#include "editor/document/notice_board.h"
#include "editor/language/languages.h"
#include "editor/theme/theme.h"

#include <QLoggingCategory>
#include <QTimer>

namespace yendor {
namespace {

/// Logs the moment that the window has first been painted, for whoever is timing the launch:
/// `QT_LOGGING_RULES=yendor.launch.debug=true`.
class FirstFrame : public QObject {
public:
    explicit FirstFrame(QWidget* window) { window->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                const QLoggingCategory launch("yendor.launch", QtInfoMsg);
                qCDebug(launch) << "playable";
            });
        }
        return false;
    }
};

/// Returns why the window has to be in English; empty if all is well.
std::string tryLanguage(const Launch& launch) {
    try {
        useLanguage({launch.dataFolder / "translations", launch.builtInPacks.parent_path() / "translations"});
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

std::unique_ptr<Session> gameFor(const Launch& launch, const Shelf& shelf) {
    if (!launch.save.empty())
        return shelf.resume(launch.save);
    return launch.pack ? shelf.begin(launch.pack, launch.seed,
                                     {.hero = launch.hero, .level = launch.level, .race = launch.race})
                       : nullptr;
}

} // namespace

int runWindow(const Launch& launch, char* programName) {
    int argumentCount = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const auto application = openDisplay(argumentCount, arguments.data());
    QApplication::setOrganizationName("yendor");
    QApplication::setApplicationName("yendor");
    QApplication::setDesktopFileName("yendor"); // How Wayland finds the icon.
    const std::string untranslated = tryLanguage(launch);
    const Shelf shelf(PackLibrary(launch.builtInPacks), Profile(launch.dataFolder));
    std::unique_ptr<Session> game = gameFor(launch, shelf);

    theme::apply(*application);
    QApplication::setWindowIcon(QIcon(":/icons/yendor.png"));
    // Each window deletes itself as it closes, which closes its game.
    auto* window = new MainWindow(shelf);
    window->setAttribute(Qt::WA_DeleteOnClose);
    if (game)
        window->play().play(std::move(game));
    else
        window->play().showStart(launch.seed);
    if (!untranslated.empty())
        window->notices().post(
            "language",
            {Notice::Kind::Failure, tr("The translation cannot be used. %1").arg(toQt(untranslated))});
    const FirstFrame firstFrame(window);
    closeWindowsOnTermination();
    window->show();
    // Once the loop runs, since a large pack is read behind a dialog.
    if (!launch.packFile.empty())
        QMetaObject::invokeMethod(window, [&] { window->open(launch.packFile); }, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace yendor
