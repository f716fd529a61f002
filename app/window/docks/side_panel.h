#pragma once

#include <QWidget>

namespace yendor {

class Session;

/// Something to read beside the map while play goes on: the journal, the history, recall. One is open at a
/// time, and Escape closes it. Its object name is that of its dock too.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// For the heading of its dock.
    virtual QString title() const = 0;
    /// Called as it opens, and after each key while it is open.
    virtual void present(const Session& session) = 0;
    virtual void scrollPages(int pages) = 0;

Q_SIGNALS:
    /// It is done with the keyboard.
    void keyboardFreed();
};

} // namespace yendor
