#pragma once

#include "app/window/docks/side_panel.h"
#include "engine/play/journal.h"

class QGridLayout;

namespace yendor {

class EntryPages;

/// Entries to read under a search box. It takes keys only while that box has been given them.
class EntryPanel : public SidePanel {
    Q_OBJECT

public:
    void scrollPages(int pages) override;

    /// Those on show.
    const std::vector<JournalEntry>& entries() const;

protected:
    /// `name` is its object name; `searching` and `listing` are what a screen reader calls its two parts.
    EntryPanel(const QString& name, const QString& searching, const QString& listing);

    /// Goes above the search box.
    void addHead(QGridLayout* head);
    void setEntries(std::vector<JournalEntry> entries);
    bool isSearching() const;
    /// Ends any search, and goes to the top, or to a monster's entry.
    void startOver(MonsterId monster = {});

    /// Whether an entry is on show while nothing is sought.
    virtual bool lists(const JournalEntry& /*entry*/) const { return true; }
    /// What to say if none is.
    virtual QString emptiness() const = 0;
    virtual void refill();

private:
    EntryPages* pages_;
    std::vector<JournalEntry> entries_;
};

} // namespace yendor
