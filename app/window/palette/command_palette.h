#pragma once

#include "app/window/palette/palette_index.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace yendor {

class MainWindow;

/// A line to type in at the top of the window, which finds any entry of its menus and any row or rule of the
/// pack in view. It deletes itself once it has lost the keyboard.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    /// Opens one, or closes the one that is open.
    static void toggle(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// A press between its parts is not for what lies under it.
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    explicit CommandPalette(MainWindow& window);

    bool steer(const QKeyEvent& press);
    void search();
    void explain();
    void place();
    void choose(int row);
    void reveal(Place place);
    void leave();

    MainWindow* window_;
    QPointer<QWidget> before_; ///< What had the keyboard.
    PaletteIndex index_;
    std::vector<Finding> findings_;
    QLineEdit* query_;
    QListWidget* list_;
    QLabel* help_;
    bool left_ = false;
};

} // namespace yendor
