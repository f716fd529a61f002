#include "app/window/play_docks.h"

#include "editor/canvas/theme.h"
#include "editor/layout.h"

#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* layoutSetting = "play/docks";
constexpr int sideWidth = 312;
constexpr int counterWidth = 340;
constexpr int narrowestCounter = 284;
constexpr int narrowestWithChart = 1000; ///< In a narrower window, the messages need its room.
constexpr int bottomHeight = 160;

/// A dock can be moved and resized, but not closed, since prompts need it, nor floated over the map.
QDockWidget* makeDock(const QString& name, const QString& title, QWidget* body, Qt::DockWidgetAreas areas) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name + "Dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setAllowedAreas(areas);
    dock->setAutoFillBackground(true);
    QLabel* heading = theme::label(title, theme::headingFont(), theme::muted);
    heading->setContentsMargins(theme::margin, 10, theme::margin, 5);
    heading->setMinimumWidth(1);
    QObject::connect(dock, &QWidget::windowTitleChanged, heading, &QLabel::setText);
    dock->setTitleBarWidget(heading);
    body->setObjectName(name);
    body->setAccessibleName(title);
    dock->setWidget(body);
    return dock;
}

} // namespace

PlayDocks::PlayDocks() {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setDockOptions({});
    whenLayoutIsReset(this, [this] { resetDocks(); });
    for (const Qt::Corner corner : {Qt::TopRightCorner, Qt::BottomRightCorner})
        setCorner(corner, Qt::RightDockWidgetArea);
    for (const Qt::Corner corner : {Qt::TopLeftCorner, Qt::BottomLeftCorner})
        setCorner(corner, Qt::LeftDockWidgetArea);
}

PlayDocks::~PlayDocks() {
    if (arranged_)
        QSettings().setValue(layoutSetting, saveState());
    else if (QSettings settings; settings.contains(layoutSetting))
        settings.remove(layoutSetting);
}

void PlayDocks::install(const Bodies& bodies) {
    constexpr Qt::DockWidgetAreas sides = Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea;
    hero_ = makeDock("hero", "Hero", bodies.hero, sides);
    list_ = makeDock("pack", "Pack", bodies.list, sides);
    messages_ = makeDock("messages", "Messages", bodies.messages, Qt::AllDockWidgetAreas);
    inView_ = makeDock("inView", "In view", bodies.inView, Qt::AllDockWidgetAreas);
    // The hero's name is heading enough; a thin grip is left to drag it by.
    auto* grip = qobject_cast<QLabel*>(hero_->titleBarWidget());
    grip->clear();
    grip->setContentsMargins({});
    grip->setFont(theme::font(4));

    resetDocks();
    arranged_ = restoreState(QSettings().value(layoutSetting).toByteArray());
    for (const QDockWidget* dock : {hero_, list_, messages_, inView_})
        connect(dock, &QDockWidget::dockLocationChanged, this, [this] { arranged_ = true; });
}

void PlayDocks::showChart(QWidget* body, bool shown) {
    if (chart_ == nullptr && shown) {
        chart_ = makeDock("chart", "Level", body, Qt::AllDockWidgetAreas);
        if (!arranged_ || !restoreDockWidget(chart_))
            addDockWidget(Qt::BottomDockWidgetArea, chart_);
    }
    if (std::exchange(chartWanted_, shown) == shown)
        return;
    fitChart();
    if (!arranged_)
        sizeDocks();
}

void PlayDocks::fitChart() {
    if (chart_ != nullptr)
        chart_->setVisible(chartWanted_ && (arranged_ || width() >= narrowestWithChart));
}

void PlayDocks::showBeside(QWidget* body, const QString& title) {
    QDockWidget*& dock = beside_[body];
    if (dock == nullptr) {
        dock = makeDock(body->objectName(), title, body, Qt::LeftDockWidgetArea);
        dock->setFeatures({});
        body->setMinimumWidth(narrowestCounter);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        resizeDocks({dock}, {std::min(counterWidth, width() * 3 / 10)}, Qt::Horizontal);
    }
    dock->setWindowTitle(title);
    dock->show();
    fitLeftCorner();
}

void PlayDocks::hideBeside(const QWidget* body) {
    if (const auto found = beside_.find(body); found != beside_.end() && !found->second->isHidden()) {
        found->second->hide();
        fitLeftCorner();
    }
}

/// The messages keep their width under such a dock.
void PlayDocks::fitLeftCorner() {
    const bool open = std::ranges::any_of(beside_, [](const auto& each) { return !each.second->isHidden(); });
    setCorner(Qt::BottomLeftCorner, open ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
}

void PlayDocks::setListTitle(const QString& title) {
    list_->setWindowTitle(title);
}

void PlayDocks::resetDocks() {
    addDockWidget(Qt::RightDockWidgetArea, hero_);
    addDockWidget(Qt::RightDockWidgetArea, list_);
    addDockWidget(Qt::BottomDockWidgetArea, messages_);
    addDockWidget(Qt::BottomDockWidgetArea, inView_);
    if (chart_ != nullptr)
        addDockWidget(Qt::BottomDockWidgetArea, chart_);
    arranged_ = false;
    sizeDocks();
}

void PlayDocks::sizeDocks() {
    const int side = std::min(sideWidth, width() * 3 / 10);
    const int below = width() - side;
    const bool charted = chart_ != nullptr && !chart_->isHidden();
    const int inView = std::min(sideWidth, charted ? below / 4 : below * 2 / 5);
    resizeDocks({hero_, list_}, {side, side}, Qt::Horizontal);
    if (charted)
        resizeDocks({messages_, inView_, chart_}, {below - 2 * inView, inView, inView}, Qt::Horizontal);
    else
        resizeDocks({messages_, inView_}, {below - inView, inView}, Qt::Horizontal);
    resizeDocks({messages_, inView_}, QList<int>(2, std::min(bottomHeight, height() / 4)), Qt::Vertical);
}

bool PlayDocks::event(QEvent* event) {
    const bool handled = QMainWindow::event(event);
    if (event->type() == QEvent::Resize)
        fitChart();
    if (event->type() == QEvent::Resize && !arranged_)
        sizeDocks();
    // Of all the presses that come this far, Qt takes only those on the edge between two docks.
    if (event->type() == QEvent::MouseButtonPress && event->isAccepted())
        arranged_ = true;
    return handled;
}

} // namespace yendor
