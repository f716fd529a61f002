#pragma once

#include "engine/play/journal.h"

#include <QWidget>

class QButtonGroup;
class QLineEdit;

namespace yendor {

class JournalPages;

/// The journal, a chapter at a time, or whatever in it matches a search. It takes keys only while the search
/// box has been given them.
class JournalPanel : public QWidget {
    Q_OBJECT

public:
    JournalPanel();

    void present(std::vector<JournalEntry> entries);
    /// Goes so many chapters on or back, round the ends, and ends any search.
    void turn(int chapters);
    void beginSearch();
    void scrollPages(int pages);

    /// Those on show.
    const std::vector<JournalEntry>& entries() const;

Q_SIGNALS:
    /// The search box is done with the keyboard.
    void keyboardFreed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(Chapter chapter);
    void refill();

    QButtonGroup* tabs_;
    QLineEdit* search_;
    JournalPages* pages_;
    std::vector<JournalEntry> entries_;
    Chapter chapter_ = Chapter::Goal;
};

} // namespace yendor
