#pragma once

#include <QObject>

class QKeyEvent;
class QWidget;

namespace yendor {

/// Makes `QKeyEvent::isAutoRepeat` trustworthy in a window.
///
/// X11 sends a held key as releases and presses with equal timestamps. Qt pairs them up only when both are
/// already in its queue, and one missed pair would walk the hero into a monster or answer a prompt.
class HeldKeys : public QObject {
public:
    explicit HeldKeys(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isUnmarkedRepeat(const QKeyEvent& press) const;

    QWidget* window_;
    int key_ = 0; ///< The last one pressed.
    quint64 pressedAt_ = 0;
    quint64 releasedAt_ = 0;
};

} // namespace yendor
