#pragma once

#include "editor/document/pack_document.h"
#include "engine/lab/duel.h"

namespace yendor {

/// Duels for the open pack, fought on other threads and only for the monsters that are in view.
class Odds : public QObject {
    Q_OBJECT

public:
    explicit Odds(PackDocument& document, QObject* parent = nullptr);
    ~Odds() override;

    /// The monsters whose rows are in view, the one that matters most first. Work on any other stops.
    void watch(std::vector<MonsterId> monsters);

    struct Figure {
        DuelTally tally;
        bool stale = false; ///< It is from before the last edit, and a new one is on its way.
    };
    /// Nothing until the first duels end, or while the pack has errors.
    std::optional<Figure> figureFor(MonsterId monster) const;

    /// The hero that a monster is measured against, and that meets it in the arena.
    Contender contenderFor(MonsterId monster) const;
    /// That hero, in words: "level 7 fighter with the starting kit".
    QString assumptionFor(MonsterId monster) const;

Q_SIGNALS:
    /// Some figure, or the assumed hero, is new.
    void changed();
};

} // namespace yendor
