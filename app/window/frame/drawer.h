#pragma once

#include <QDockWidget>

#include <functional>

class QLabel;
class QMainWindow;
class QStackedWidget;

namespace yendor {

/// The panel at the right of the window, in any tab. It shows one page at a time, and Escape closes it.
class Drawer : public QDockWidget {
    Q_OBJECT

public:
    explicit Drawer(QMainWindow& window);

    /// Shows the page that has this object name, and gives it the keyboard. `make` is called the first time.
    QWidget& open(const QString& name, const QString& title, const std::function<QWidget*()>& make);
    /// Null while it is closed.
    QWidget* page() const;
    bool hasKeyboard() const;
    void dismiss();

Q_SIGNALS:
    void dismissed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeWidth();
    void keepWidth() const;

    QMainWindow* window_;
    QLabel* heading_;
    QStackedWidget* pages_;
};

} // namespace yendor
