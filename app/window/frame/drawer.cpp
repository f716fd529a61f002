#include "app/window/frame/drawer.h"

#include "app/window/keys/keyboard.h"
#include "editor/base/layout.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace yendor {
namespace {

constexpr const char* widthSetting = "window/drawer";
constexpr int usualWidth = 420;
constexpr int narrowest = 300;

} // namespace

Drawer::Drawer(QMainWindow& window)
    : window_(&window), heading_(theme::label({}, theme::font(15, QFont::Bold), theme::text)),
      pages_(new QStackedWidget) {
    setObjectName("drawer");
    setFeatures({});
    setAutoFillBackground(true);
    pages_->setMinimumWidth(narrowest);
    setWidget(pages_);

    QPushButton* const close = theme::button("closeDrawer", tr("Close  Esc"), false);
    close->setAccessibleName(tr("Close"));
    theme::makeCompact(close);
    connect(close, &QPushButton::clicked, this, &Drawer::dismiss);
    heading_->setMinimumWidth(1);
    auto* const bar = new QWidget;
    auto* const row = new QHBoxLayout(bar);
    row->setContentsMargins(theme::margin, 6, theme::margin, 6);
    row->addWidget(heading_, 1);
    row->addWidget(close);
    setTitleBarWidget(bar);

    window.addDockWidget(Qt::RightDockWidgetArea, this);
    hide();
    whenLayoutIsReset(this, [this] { takeWidth(); });
}

QWidget& Drawer::open(const QString& name, const QString& title, const std::function<QWidget*()>& make) {
    auto* wanted = pages_->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (wanted == nullptr) {
        wanted = make();
        wanted->setObjectName(name);
        pages_->addWidget(wanted);
    }
    pages_->setCurrentWidget(wanted);
    heading_->setText(title);
    setWindowTitle(title);
    if (isHidden()) {
        show();
        takeWidth();
    }
    wanted->setFocus();
    return *wanted;
}

QWidget* Drawer::page() const {
    return isHidden() ? nullptr : pages_->currentWidget();
}

bool Drawer::hasKeyboard() const {
    return !isHidden() && isAncestorOf(window_->focusWidget());
}

void Drawer::dismiss() {
    if (isHidden())
        return;
    // First, or Qt would pass the keyboard to whatever comes next.
    Q_EMIT dismissed();
    hide();
}

void Drawer::takeWidth() {
    const int chosen = QSettings().value(widthSetting).toInt();
    const int wanted = chosen > 0 ? chosen : std::min(theme::scaled(usualWidth), window_->width() * 2 / 5);
    if (!isHidden())
        window_->resizeDocks({this}, {wanted}, Qt::Horizontal);
}

/// Only a drag of its edge is the user's choice.
void Drawer::keepWidth() const {
    if (QApplication::mouseButtons().testFlag(Qt::LeftButton) &&
        window_->cursor().shape() == Qt::SplitHCursor)
        QSettings().setValue(widthSetting, width());
}

bool Drawer::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        keepWidth();
    // Some menus have their own use for Escape.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QDockWidget::event(event);
}

void Drawer::keyPressEvent(QKeyEvent* event) {
    if (cancels(*event))
        dismiss();
    else
        event->ignore();
}

} // namespace yendor
