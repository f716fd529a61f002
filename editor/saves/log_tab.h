#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace yendor {

class OpenSave;
class TextTable;

/// Every message of the game, or those that hold some words. Choosing one goes to its turn.
class LogTab : public QWidget {
    Q_OBJECT

public:
    explicit LogTab(OpenSave& save);

    void beginSearch();

Q_SIGNALS:
    /// The turns of the messages that match, in order; none when there is no search.
    void found(const std::vector<int>& turns);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void filter();
    void follow();
    void goToNext();
    /// The first listed message of a later command than the one in view.
    int rowAfterMoment() const;

    OpenSave* save_;
    std::vector<std::size_t> listed_; ///< Positions in the log.
    QLineEdit* search_;
    QLabel* count_;
    TextTable* table_;
};

} // namespace yendor
