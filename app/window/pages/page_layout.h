#pragma once

#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

/// The parts that the Play tab's pages are made of.
namespace yendor {

/// Darkens a page and gives it one column in the middle, of a size that is easy to read. The page scrolls if
/// the window is too small for what is in the column.
QVBoxLayout* makePageColumn(QWidget* page, int tallest, int widest = 1000);

/// Makes a panel of a frame, and returns its layout, whose first item is the heading.
QVBoxLayout* makeCard(const QString& title, QFrame* card = new QFrame);

/// Has a list or a picture take whatever height is spare, and ask for no more than `least`.
void fillSpareHeight(QWidget* widget, int least);

/// A label with nothing to say takes no room.
void say(QLabel* label, const QString& text);
/// The same for news that a screen reader must not miss.
void sayAloud(QLabel* label, const QString& text);

/// Holds a wrapped label of any length. The wheel scrolls it, and it takes no keys.
QScrollArea* scrolling(QLabel* label);
/// The same, but Tab stops at it while some of the text is out of sight.
QScrollArea* scrolling(QLabel* label, const QString& spokenName);

/// Adds a button that only Tab gives the keyboard to. After a click, Space and Enter are still the page's.
template <typename Page, typename Act>
QPushButton* addButton(QBoxLayout& row, const char* name, const QString& words, bool primary, Page* page,
                       Act act) {
    QPushButton* const button = theme::button(name, words, primary);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, page, act);
    row.addWidget(button);
    return button;
}
/// Gives a button its words, which say so if Enter stands for it.
void markDefault(QPushButton* button, const QString& words, bool isDefault);

} // namespace yendor
