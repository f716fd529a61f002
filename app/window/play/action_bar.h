#pragma once

#include "engine/input/orders/order.h"

#include <QWidget>

namespace yendor {

class KeyButton;

/// The commonest actions as a row of buttons, each with its key. Those that there is no room for are left
/// out, the least needed first.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    ActionBar();

    void present(const HeroView& view);
    QSize sizeHint() const override;

Q_SIGNALS:
    void commanded(const yendor::Order& order);
    /// From the last look at the map of a game that is over.
    void continued();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::vector<KeyButton*> buttons_;
    KeyButton* onward_;
    Point hero_;
};

} // namespace yendor
