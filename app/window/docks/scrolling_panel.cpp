#include "app/window/docks/scrolling_panel.h"

#include "editor/theme/theme.h"

#include <QEvent>
#include <QPainter>
#include <QScrollBar>

namespace yendor {

namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* panel) : QWidget(panel) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        panel->installEventFilter(this);
        setGeometry(panel->rect());
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        theme::drawFocus(painter, rect());
    }
};

} // namespace

ScrollingPanel::ScrollingPanel() {
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(160, 44);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
}

void ScrollingPanel::focusInEvent(QFocusEvent* /*event*/) {
    if (ring_ == nullptr)
        ring_ = new FocusRing(this);
    ring_->show();
}

void ScrollingPanel::focusOutEvent(QFocusEvent* /*event*/) {
    if (ring_ != nullptr)
        ring_->hide();
}

void scrollByPages(const QAbstractScrollArea& area, int pages) {
    QScrollBar* const bar = area.verticalScrollBar();
    bar->setValue(bar->value() + pages * bar->pageStep());
}

} // namespace yendor
