#pragma once

#include "app/window/docks/entry_panel.h"

class QButtonGroup;

namespace yendor {

/// The journal, a chapter at a time, or whatever in it matches a search.
class JournalPanel : public EntryPanel {
    Q_OBJECT

public:
    JournalPanel();

    QString title() const override;
    void present(const Session& session) override;
    /// Goes so many chapters on or back, round the ends, and ends any search.
    void turn(int chapters);

protected:
    bool lists(const JournalEntry& entry) const override { return entry.chapter == chapter_; }
    QString emptiness() const override;
    void refill() override;

private:
    void open(Chapter chapter);

    QButtonGroup* tabs_;
    Chapter chapter_ = Chapter::Goal;
};

} // namespace yendor
