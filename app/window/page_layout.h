#pragma once

#include "editor/canvas/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

/// The parts that the Play tab's pages are made of.
namespace yendor {

/// Darkens a page and gives it one column in the middle, of a size that is easy to read.
inline QVBoxLayout* makePageColumn(QWidget* page, int tallest, int widest = 1000) {
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* middle = new QWidget;
    middle->setMaximumSize(widest, tallest);
    auto* frame = new QGridLayout(page);
    frame->addWidget(middle, 1, 1);
    for (const int place : {0, 1, 2}) {
        frame->setRowStretch(place, place == 1 ? 1000 : 1);
        frame->setColumnStretch(place, place == 1 ? 1000 : 1);
    }
    auto* column = new QVBoxLayout(middle);
    column->setSpacing(10);
    return column;
}

/// The layout of a new panel, which is its parent widget; the heading is its first item.
inline QVBoxLayout* makeCard(const QString& title) {
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    column->setSpacing(8);
    QLabel* heading = theme::label(title, theme::headingFont(), theme::muted);
    heading->setMinimumWidth(1);
    column->addWidget(heading);
    return column;
}

/// However long its text, it never widens the window.
inline QLabel* wrappedLabel(const QString& name, const QFont& font, const QColor& color) {
    QLabel* label = theme::label("", font, color);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

/// A label with nothing to say takes no room.
inline void say(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

/// Holds a wrapped label of any length. The wheel scrolls it, and it takes no keys.
inline QScrollArea* scrolling(QLabel* label) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumSize(1, 1);
    area->setWidgetResizable(true);
    area->setWidget(label);
    area->viewport()->setAutoFillBackground(false);
    label->setAutoFillBackground(false);
    label->setAlignment(Qt::AlignTop);
    return area;
}

} // namespace yendor
