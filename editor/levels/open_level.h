#pragma once

#include "editor/document/pack_document.h"
#include "engine/check/level_check.h"
#include "engine/draw/drawing.h"

namespace yendor {

/// The level that is being drawn, as the document has it now. One is open whenever the pack has any.
class OpenLevel : public QObject {
    Q_OBJECT

public:
    explicit OpenLevel(PackDocument& document);

    PackDocument& document() const { return *document_; }
    const Pack& pack() const { return *pack_; }
    /// Unset if the pack has no level.
    LevelPlanId id() const { return id_; }
    const LevelPlan& plan() const { return pack_->levels[id_]; }
    /// Empty if there is no level, or its map is beyond the limit.
    const Drawing& drawing() const { return drawing_; }
    const Grid<Access>& access() const { return access_; }

    void open(LevelPlanId id);
    /// Makes an undo step of a new drawing, unless it is the same. Throws Error if it is beyond a limit.
    void commit(const QString& label, const Drawing& drawing, Gesture gesture = {});
    /// Adds a level, as one undo step, and opens it.
    void add(const QString& label, const LevelPlan& level);

Q_SIGNALS:
    /// Another level is open, or none. `redrawn` follows.
    void opened();
    /// `drawing` is new. `changed` follows.
    void redrawn();
    /// Anything in the pack may be new.
    void changed();

private:
    void follow();
    void reload();

    PackDocument* document_;
    std::shared_ptr<const Pack> pack_;
    LevelPlanId id_;
    Drawing drawing_;
    Grid<Access> access_;
};

} // namespace yendor
