#include "app/window/settings/settings_panel.h"

#include "app/window/settings/settings_pages.h"
#include "editor/base/menu_keys.h"
#include "editor/frame/panels.h"
#include "editor/language/translation.h"
#include "editor/theme/settings.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace yendor {
namespace {

QWidget* scrolling(QWidget* page) {
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

SettingsPanel::SettingsPanel() : tabs_(new QTabBar) {
    auto* pages = new QStackedWidget;
    const auto add = [&](const QString& title, QWidget* page) {
        tabs_->addTab(title);
        pages->addWidget(page);
    };
    add(tr("Appearance"), scrolling(makeAppearanceSettings()));
    add(tr("Play"), scrolling(makePlaySettings()));
    add(tr("Keys"), makeKeySettings());
    tabs_->setObjectName("settingsPages");
    tabs_->setAccessibleName(tr("Pages of settings"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    theme::style(tabs_, "QTabBar::tab { padding: 8px 10px; }");
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    setFocusProxy(tabs_);

    QVBoxLayout* const column = columnIn(this);
    column->addWidget(tabs_);
    column->addWidget(pages, 1);
}

void SettingsPanel::showPage(Page page) {
    tabs_->setCurrentIndex(static_cast<int>(page));
}

void addAppearanceEntries(QMenu& menu) {
    const auto add = [&menu](const char* name, const QString& text, const QList<QKeySequence>& keys,
                             void (*act)()) {
        addMenuEntry(menu, name, text, {}, &menu, act)->setShortcuts(keys);
    };
    add("largerText", tr("&Larger text"), {Qt::ALT | Qt::Key_Plus, Qt::ALT | Qt::Key_Equal},
        [] { theme::stepTextSize(1); });
    add("smallerText", tr("&Smaller text"), {Qt::ALT | Qt::Key_Minus}, [] { theme::stepTextSize(-1); });
    add("usualText", tr("&Usual size of text"), {Qt::ALT | Qt::Key_0}, [] { theme::chooseTextSize(100); });
    add("nextTheme", tr("Next &theme"), {Qt::SHIFT | Qt::Key_F2}, [] {
        const auto next = static_cast<std::size_t>(theme::scheme()) + 1;
        theme::chooseScheme(theme::allSchemes.at(next % theme::allSchemes.size()));
    });
}

} // namespace yendor
