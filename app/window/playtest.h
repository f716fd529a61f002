#pragma once

#include "app/window/shelf.h"
#include "editor/odds/odds.h"
#include "editor/workspace.h"

namespace yendor {

/// Plays the open pack as it is now, saved or not, apart from real games and their scores.
/// Only the last playtest is kept.
class Playtest : public Workspace {
    Q_OBJECT

public:
    Playtest(Shelf shelf, PackDocument& document, Odds& odds);
    ~Playtest() override;

    QString name() const override { return "Playtest"; }
    QList<QMenu*> menus() const override;
    bool mayClose() override { return true; }

    /// These four return whether there is now a game to show. If not, `refused` has said why, unless the user
    /// cancelled or an editor holds text that is not valid.
    ///
    /// A monster's row is fought in an arena, an item's is put in hand, a level's or a hero's is played, and
    /// anything else starts a game.
    bool start(const Place& place);
    /// Asks for a depth, a hero's level and a seed, in a dialog over `parent`.
    bool startAtDepth(QWidget* parent);
    bool resume();
    /// The same set-up and seed, with the pack as it is now.
    bool retry();

    /// These two look on the disk, since the last playtest may be another window's or another day's.
    bool canResume() const;
    bool canRetry() const;

    /// Null until there is a game to show.
    const Session* session() const;

Q_SIGNALS:
    void leaveAsked();
    void refused(const QString& why);
};

} // namespace yendor
