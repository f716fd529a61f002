#pragma once

#include "app/window/docks/entry_panel.h"

namespace yendor {

/// Every kind of monster that has been met in this pack, with all that is known of it.
class RecallPanel : public EntryPanel {
    Q_OBJECT

public:
    RecallPanel();

    QString title() const override;
    void present(const Session& session) override;
    /// With no kind, goes to the top.
    void turnTo(MonsterId kind) { startOver(kind); }

protected:
    QString emptiness() const override;
};

} // namespace yendor
