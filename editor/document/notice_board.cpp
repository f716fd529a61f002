#include "editor/document/notice_board.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/frame/signs.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace yendor {
namespace {

theme::Paint colorOf(Notice::Kind kind) {
    switch (kind) {
    case Notice::Kind::News: return theme::blue;
    case Notice::Kind::Warning: return theme::accent;
    case Notice::Kind::Failure: break;
    }
    return theme::red;
}

QLabel* makeSign(Notice::Kind kind) {
    const char* const sign = kind == Notice::Kind::Failure   ? errorSign
                             : kind == Notice::Kind::Warning ? warningSign
                                                             : "●";
    QLabel* const label = theme::label(sign, theme::font(), colorOf(kind));
    label->setAccessibleName(kind == Notice::Kind::Failure   ? tr("Error")
                             : kind == Notice::Kind::Warning ? tr("Warning")
                                                             : tr("Notice"));
    return label;
}

QWidget* makeBar(const QString& topic, const Notice& notice) {
    auto* bar = new QWidget;
    theme::wash(bar, colorOf(notice.kind), 0.17F);
    QLabel* text = theme::label(abridged(notice.text, longestNote), theme::font(), theme::text);
    text->setObjectName(topic);
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    // So that a path can be copied. That would otherwise let a click take the keyboard from a game.
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(theme::margin, 7, theme::margin, 7);
    row->setSpacing(8);
    row->addWidget(makeSign(notice.kind));
    row->addWidget(text, 1);
    return bar;
}

} // namespace

NoticeBoard::NoticeBoard() {
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->setSpacing(1);
}

void NoticeBoard::post(const QString& topic, const Notice& notice) {
    if (const auto same = posted_.find(topic); same != posted_.end() && same->second.text == notice.text)
        return;
    withdraw(topic);
    QWidget* bar = makeBar(topic, notice);
    for (const Notice::Answer& answer : notice.answers) {
        QPushButton* button = theme::button(answer.name, answer.text, false);
        button->setFocusPolicy(Qt::TabFocus);
        bar->layout()->addWidget(button);
        // Queued, because an answer as a rule takes down the bar that holds its button.
        const std::function<void()> act = answer.act ? answer.act : [this, topic] { withdraw(topic); };
        connect(button, &QPushButton::clicked, this, act, Qt::QueuedConnection);
    }
    layout()->addWidget(bar);
    posted_[topic] = {notice.text, bar};
    announce(window(), notice.text);
}

void NoticeBoard::withdraw(const QString& topic) {
    const auto gone = posted_.extract(topic);
    if (!gone)
        return;
    if (gone.mapped().bar->isAncestorOf(window()->focusWidget()))
        Q_EMIT keyboardFreed();
    delete gone.mapped().bar;
}

} // namespace yendor
