#include "app/window/help_menu.h"

#include "app/window/drawer.h"
#include "app/window/help_panel.h"
#include "app/window/help_topics.h"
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
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& act) {
        menu.addAction(text, key, &window, act)->setAutoRepeat(false);
    };
    add(tr("&Help for this view"), Qt::Key_F1, [&window] { showHelp(window, topicOf(window)); });
    add(tr("The &manual"), {}, [&window] { showHelp(window, "contents.md"); });
    add(tr("Fields and &vocabulary"), Qt::SHIFT | Qt::Key_F1,
        [&window] { showHelp(window, "reference.md"); });
    add(tr("Play the &tutorial"), {}, [&window] {
        window.showPlay();
        window.play().beginTutorial();
    });
}

} // namespace yendor
