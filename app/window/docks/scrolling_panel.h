#pragma once

#include <QAbstractScrollArea>

namespace yendor {

/// The body of a dock. It scrolls with the wheel, and a click leaves the keyboard with the game.
class ScrollingPanel : public QAbstractScrollArea {
public:
    ScrollingPanel();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QWidget* ring_ = nullptr; ///< Shows that it has the keyboard.
};

/// Back, if `pages` is negative.
void scrollByPages(const QAbstractScrollArea& area, int pages);

} // namespace yendor
