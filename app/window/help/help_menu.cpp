#include "app/window/help/help_menu.h"

#include "app/window/frame/drawer.h"
#include "app/window/help/help_panel.h"
#include "app/window/help/help_topics.h"
#include "app/window/main_window.h"

namespace yendor {
namespace {

void showHelp(MainWindow& window, const QString& address) {
    QWidget& page = window.drawer().open("help", tr("Help"), [&window] {
        return new HelpPanel(std::bind_front(completeTopic, std::cref(window)));
    });
    dynamic_cast<HelpPanel&>(page).start(address);
}

} // namespace

void addHelpEntries(QMenu& menu, MainWindow& window) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
        addMenuEntry(menu, name, text, key, &window, act);
    };
    add("helpHere", tr("&Help for this view"), Qt::Key_F1, [&window] { showHelp(window, topicOf(window)); });
    add("manual", tr("The &manual"), {}, [&window] { showHelp(window, "contents.md"); });
    add("reference", tr("Fields and &vocabulary"), Qt::SHIFT | Qt::Key_F1,
        [&window] { showHelp(window, "reference.md"); });
    add("tutorial", tr("Play the &tutorial"), {}, [&window] {
        window.showPlay();
        window.play().beginTutorial();
    });
    add("about", tr("&About Yendor"), {}, [&window] { showHelp(window, "about.md"); });
}

} // namespace yendor
