#pragma once

#include "editor/document/pack_document.h"
#include "engine/lab/footprint.h"

#include <map>

namespace yendor {

/// Duels for the open pack, fought on other threads and only for the monsters that are in view.
/// Every version of the pack meets the same luck, and a tally is kept until an edit can have changed it.
class Odds : public QObject {
    Q_OBJECT

public:
    explicit Odds(PackDocument& document, QObject* parent = nullptr);

    /// The monsters whose rows are in view, the one that matters most first. Work on any other stops.
    void watch(std::vector<MonsterId> monsters);
    /// The monster whose chart is in view, if any.
    void study(MonsterId monster);
    /// Whether errors in the pack, when it was last checked, keep duels from being fought.
    bool isBlocked() const;

    struct Figure {
        DuelTally tally;
        bool stale = false; ///< It is rough, or from before the last edit, and a new one is on its way.
    };
    /// Nothing until the first duels end, or while the pack has errors.
    std::optional<Figure> figureFor(MonsterId monster) const;

    enum class Version : std::uint8_t { Edited, Saved };
    /// Tallies by hero level, the assumed one among them.
    using Curve = std::map<int, DuelTally>;
    /// Nothing until the whole of it is known. It is empty if that version lacks the monster or has errors.
    std::optional<Curve> curveFor(MonsterId monster, Version version) const;

    /// The user's choice of hero. A level of 0 here stands for the usual one at each monster's first depth.
    Contender assumed() const { return assumed_; }
    void assume(Contender contender);
    /// The assumed hero, at the chosen level or else the one that is usual on reaching a depth.
    Contender contenderAt(int depth) const;
    /// The hero that a monster is measured against, and that meets it in the arena.
    Contender contenderFor(MonsterId monster) const;
    /// The level that was assumed for it in the saved pack.
    int savedLevelFor(MonsterId monster) const;
    /// The assumed hero, in words: "level 7 fighter with the starting kit".
    QString assumptionFor(MonsterId monster) const;

Q_SIGNALS:
    /// Some figure, or the assumed hero, is new.
    void changed();

private:
    struct Request {
        std::shared_ptr<const Pack> pack;
        Duel duel;

        bool operator==(const Request&) const = default;
    };
    struct Result {
        Footprint footprint;
        DuelTally tally;
    };

    void forgetPack();
    void followEdit();
    void followCheck();

    Request requestFor(MonsterId monster, int fights) const;
    std::vector<Request> curveRequests(MonsterId monster, Version version) const;
    std::vector<Request> wanted() const;
    const DuelTally* tallyFor(const Request& request) const;
    void vetSaved();
    void schedule();
    void keep(const Duel& duel, Result result);

    PackDocument* document_;
    std::shared_ptr<const Pack> followed_; ///< The versions as they were at the last edit.
    std::shared_ptr<const Pack> followedSaved_;
    std::vector<MonsterId> watched_;
    MonsterId studied_;
    Contender assumed_;
    mutable std::optional<UsualLevels> usualLevels_; ///< Worked out when first needed after an edit.

    mutable std::optional<UsualLevels> savedLevels_;
    mutable std::shared_ptr<const Pack> levelled_; ///< The saved version that those are of.

    std::map<Duel, std::vector<Result>> results_;  ///< For the last few versions of each, newest first.
    mutable std::map<MonsterId, DuelTally> shown_; ///< What to go on showing until an edit's figures come.
    std::shared_ptr<const Pack> vetted_;           ///< The saved version that `savedIsPlayable_` is about.
    std::optional<bool> savedIsPlayable_;
    std::optional<Request> running_;
    Worker checker_;
    Worker fighter_;
};

} // namespace yendor
