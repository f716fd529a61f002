#include "app/window/pages/page_layout.h"

#include "editor/base/announce.h"
#include "editor/language/translation.h"

#include <QScrollBar>

namespace yendor {
namespace {

QScrollArea* bareScroller(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumSize(1, 1);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

} // namespace

QVBoxLayout* makePageColumn(QWidget* page, int tallest, int widest) {
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* middle = new QWidget;
    theme::mostWidth(middle, widest);
    theme::mostHeight(middle, tallest);
    auto* sheet = new QWidget;
    auto* frame = new QGridLayout(sheet);
    frame->setContentsMargins({});
    frame->setSpacing(0);
    frame->addWidget(middle, 1, 1);
    for (const int place : {0, 1, 2}) {
        frame->setRowStretch(place, place == 1 ? 1000 : 1);
        frame->setColumnStretch(place, place == 1 ? 1000 : 1);
    }
    page->setLayout(new QVBoxLayout);
    page->layout()->setContentsMargins({});
    page->layout()->addWidget(bareScroller(sheet));
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(theme::margin, 10, theme::margin, theme::margin);
    column->setSpacing(10);
    return column;
}

QVBoxLayout* makeCard(const QString& title, QFrame* card) {
    card->setObjectName("card");
    card->setAccessibleName(title);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(theme::margin, 14, theme::margin, 14);
    column->setSpacing(8);
    QLabel* heading = theme::label(title, theme::headingFont(), theme::muted);
    heading->setMinimumWidth(1);
    column->addWidget(heading);
    return column;
}

void fillSpareHeight(QWidget* widget, int least) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // Or a column that has wrapped text in it would leave this one's least height out of its own.
    policy.setHeightForWidth(true);
    widget->setSizePolicy(policy);
    theme::leastHeight(widget, least);
}

void say(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void sayAloud(QLabel* label, const QString& text) {
    const bool isNews = !text.isEmpty() && text != label->text();
    say(label, text);
    if (isNews)
        announce(label, text);
}

QScrollArea* scrolling(QLabel* label) {
    QScrollArea* const area = bareScroller(label);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    label->setAlignment(Qt::AlignTop);
    return area;
}

QScrollArea* scrolling(QLabel* label, const QString& spokenName) {
    QScrollArea* const area = scrolling(label);
    area->setAccessibleName(spokenName);
    theme::style(area, "QScrollArea { border: 1px solid transparent; background: transparent; } "
                       "QScrollArea:focus { border-color: @accent; }");
    QObject::connect(
        area->verticalScrollBar(), &QScrollBar::rangeChanged, area,
        [area](int /*least*/, int most) { area->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
    return area;
}

void markDefault(QPushButton* button, const QString& words, bool isDefault) {
    theme::setPrimary(button, isDefault);
    button->setText(isDefault ? tr("%1 (Enter)").arg(words) : words);
}

} // namespace yendor
