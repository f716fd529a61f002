#pragma once

#include <QWidget>

class QLineEdit;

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

    /// Gives the keyboard to its search box.
    void beginSearch();

Q_SIGNALS:
    /// It is done with the keyboard.
    void keyboardFreed();
    void closeAsked();

protected:
    /// What Escape does in the search box, besides emptying it.
    enum class Escape : std::uint8_t { FreesKeyboard, Closes };

    /// `searching` is what a screen reader calls the search box, which is for the subclass to lay out.
    SidePanel(const QString& name, const QString& searching, Escape escape);

    QLineEdit& search() const { return *search_; }
    /// Keeps the keys that are typed in a widget from the game, which is its ancestor. The search box is
    /// watched from the start.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* search_;
    Escape escape_;
};

} // namespace yendor
