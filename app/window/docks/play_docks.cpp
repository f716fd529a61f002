#include "app/window/docks/play_docks.h"

#include "editor/base/layout.h"
#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

namespace yendor {
namespace {

constexpr const char* layoutSetting = "play/docks";
constexpr int sideWidth = 312;
constexpr int counterWidth = 340;
constexpr int narrowestCounter = 284;
constexpr int narrowestWithChart = 1000; ///< In a narrower window, the messages need its room.
constexpr int bottomHeight = 160;
constexpr int lowestBottom = 98; ///< A heading and three lines.

/// A dock's title, cut short if need be, and a button to close what it shows.
class DockHeading : public QWidget {
public:
    explicit DockHeading(QDockWidget* dock) : QWidget(dock), close_(new QToolButton(this)) {
        close_->setObjectName(dock->objectName() + "Close");
        close_->setText("×");
        close_->setAccessibleName(yendor::tr("Close"));
        close_->setToolTip(yendor::tr("Close (Esc)"));
        close_->setFocusPolicy(Qt::NoFocus);
        close_->hide();
        theme::style(close_, "QToolButton { padding: 0; color: @muted; }");
        theme::follow(this, [this] { updateGeometry(); });
    }

    QToolButton* closeButton() const { return close_; }

    void present(const QString& title, bool closable) {
        close_->setVisible(closable);
        if (std::exchange(title_, title) == title)
            return;
        setToolTip(plainToolTip(title));
        updateGeometry();
        update();
    }

    /// With no title, a thin grip is left to drag it by.
    QSize sizeHint() const override { return {1, title_.isEmpty() ? 5 : theme::scaled(28)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const int side = theme::scaled(22);
        close_->setGeometry(width() - side - theme::margin / 2, height() - side, side, side);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect line = rect().adjusted(theme::margin, theme::scaled(5), -theme::margin, 0);
        if (!close_->isHidden())
            line.setRight(close_->x());
        theme::drawLine(painter, line, title_, theme::headingFont(), theme::muted);
    }

private:
    QToolButton* close_;
    QString title_;
};

DockHeading& headingOf(const QDockWidget* dock) {
    return *static_cast<DockHeading*>(dock->titleBarWidget());
}

/// A reader has no use for the keys that follow a title.
void entitle(QDockWidget* dock, QWidget* body, const QString& title, bool closable) {
    headingOf(dock).present(title, closable);
    if (dock->windowTitle() == title)
        return;
    dock->setWindowTitle(title);
    body->setAccessibleName(title.section("  ·  ", 0, 0));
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

/// A dock can be moved and resized, but not floated over the map. Prompts need those that cannot be closed.
QDockWidget* PlayDocks::makeDock(const QString& name, const QString& title, QWidget* body,
                                 Qt::DockWidgetAreas areas) {
    auto* dock = new QDockWidget;
    dock->setObjectName(name + "Dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setAllowedAreas(areas);
    dock->setAutoFillBackground(true);
    auto* const heading = new DockHeading(dock);
    dock->setTitleBarWidget(heading);
    connect(heading->closeButton(), &QToolButton::clicked, this, [this, body] { closeDock(body); });
    body->setObjectName(name);
    entitle(dock, body, title, false);
    dock->setWidget(body);
    return dock;
}

void PlayDocks::install(const Bodies& bodies) {
    constexpr Qt::DockWidgetAreas sides = Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea;
    hero_ = makeDock("hero", tr("Hero"), bodies.hero, sides);
    list_ = makeDock("pack", tr("Pack"), bodies.list, sides);
    messages_ = makeDock("messages", tr("Messages"), bodies.messages, Qt::AllDockWidgetAreas);
    inView_ = makeDock("inView", tr("In view"), bodies.inView, Qt::AllDockWidgetAreas);
    // The hero's name is heading enough.
    headingOf(hero_).present({}, false);
    listBody_ = bodies.list;
    auto* const stack = new QWidget;
    QVBoxLayout* const column = columnIn(stack);
    column->addWidget(bodies.list, 1);
    column->addWidget(bodies.underList);
    list_->setWidget(stack);
    bodies.list->show();

    resetDocks();
    arranged_ = restoreState(QSettings().value(layoutSetting).toByteArray());
    theme::follow(this, [this] {
        if (!arranged_)
            sizeDocks();
    });
    for (const QDockWidget* dock : {hero_, list_, messages_, inView_})
        connect(dock, &QDockWidget::dockLocationChanged, this, [this] { arranged_ = true; });
}

void PlayDocks::showChart(QWidget* body, bool shown) {
    if (chart_ == nullptr && shown) {
        chart_ = makeDock("chart", tr("Level"), body, Qt::AllDockWidgetAreas);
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

void PlayDocks::showBeside(QWidget* body, const QString& title, bool closable) {
    QDockWidget*& dock = beside_[body];
    if (dock == nullptr) {
        dock = makeDock(body->objectName(), title, body, Qt::LeftDockWidgetArea);
        dock->setFeatures({});
        body->setMinimumWidth(narrowestCounter);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        resizeDocks({dock}, {std::min(theme::scaled(counterWidth), width() * 3 / 10)}, Qt::Horizontal);
    }
    entitle(dock, body, title, closable);
    if (!dock->isVisibleTo(this) || corner(Qt::BottomLeftCorner) != Qt::BottomDockWidgetArea) {
        dock->show();
        fitLeftCorner();
    }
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

void PlayDocks::setListTitle(const QString& title, bool closable) {
    entitle(list_, listBody_, title, closable);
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
    const int side = std::min(theme::scaled(sideWidth), width() * 3 / 10);
    const int below = width() - side;
    const bool charted = chart_ != nullptr && !chart_->isHidden();
    const int inView = std::min(theme::scaled(sideWidth), charted ? below / 3 : below * 2 / 5);
    const int chart = std::min(theme::scaled(sideWidth), below * 2 / 9);
    resizeDocks({hero_, list_}, {side, side}, Qt::Horizontal);
    if (charted)
        resizeDocks({messages_, inView_, chart_}, {below - inView - chart, inView, chart}, Qt::Horizontal);
    else
        resizeDocks({messages_, inView_}, {below - inView, inView}, Qt::Horizontal);
    const int bottom = std::clamp(height() / 4, theme::scaled(lowestBottom), theme::scaled(bottomHeight));
    resizeDocks({messages_, inView_}, {bottom, bottom}, Qt::Vertical);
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
