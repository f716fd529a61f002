#pragma once

#include "engine/input/describe/details.h"
#include "engine/input/orders/deeds.h"

#include <QMenu>

namespace yendor {

/// What can be done with a thing or at a place, under what is known of it. Each entry shows its key, which
/// also chooses it. The menu deletes itself when it closes.
class DeedMenu : public QMenu {
    Q_OBJECT

public:
    DeedMenu(const QString& title, const Details& details, const std::vector<Deed>& deeds,
             const Keymap& keymap, QWidget* parent);

    /// Beside a box on the screen, on the side where there is more room in the window.
    void openBeside(QRect box);

Q_SIGNALS:
    void chosen(const yendor::Order& order);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addHead(const QString& title, const Details& details);
};

} // namespace yendor
