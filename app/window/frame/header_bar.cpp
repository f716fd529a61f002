#include "app/window/frame/header_bar.h"

#include "editor/base/menu_keys.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>

namespace yendor {

/// Text that changes every turn. A QLabel would lay the whole window out again each time.
class HeaderBar::Detail : public QWidget {
public:
    Detail() { setAttribute(Qt::WA_OpaquePaintEvent); }

    const QString& text() const { return text_; }
    void setText(const QString& text) {
        if (std::exchange(text_, text) != text)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme::panel);
        theme::drawLine(painter, rect().adjusted(0, 0, 0, -2), text_, theme::font(), theme::muted,
                        Qt::AlignRight);
    }

private:
    QString text_;
};

HeaderBar::HeaderBar()
    : tabs_(new QTabBar), detail_(new Detail), playtest_(theme::button("playtest", {}, true)) {
    setObjectName("header");
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Tabs"));
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setFont(theme::font(14, QFont::Bold));
    // Large text leaves a small window no room for wide gaps between the tabs.
    theme::follow(tabs_, [this] {
        theme::style(tabs_, theme::scaled(100) > 110 ? "QTabBar::tab { padding: 6px 9px; }" : "");
    });
    // The keyboard stays in the cell that is to be tried.
    playtest_->setFocusPolicy(Qt::TabFocus);
    playtest_->setAccessibleName(tr("Playtest"));
    theme::makeCompact(playtest_, 18);
    labelWithKey(playtest_, tr("Playtest  %1"), Qt::Key_F5);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, theme::margin, 0);
    row->setSpacing(theme::margin);
    row->addWidget(tabs_);
    row->addWidget(detail_, 1);
    row->addWidget(playtest_);
}

const QString& HeaderBar::detail() const {
    return detail_->text();
}

void HeaderBar::setDetail(const QString& text) {
    detail_->setText(text);
}

} // namespace yendor
