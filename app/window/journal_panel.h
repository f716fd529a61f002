#pragma once

#include "app/window/side_panel.h"
#include "engine/play/journal.h"

class QButtonGroup;
class QLineEdit;

namespace yendor {

class JournalPages;

/// The journal, a chapter at a time, or whatever in it matches a search. It takes keys only while the search
/// box has been given them.
class JournalPanel : public SidePanel {
    Q_OBJECT

public:
    JournalPanel();

    QString title() const override;
    void present(const Session& session) override;
    /// Goes so many chapters on or back, round the ends, and ends any search.
    void turn(int chapters);
    void beginSearch();
    void scrollPages(int pages) override;

    /// Those on show.
    const std::vector<JournalEntry>& entries() const;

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
