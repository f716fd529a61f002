#pragma once

#include "app/window/playtest/playtest_folder.h"
#include "app/window/shelf.h"
#include "editor/base/workspace.h"
#include "editor/odds/odds.h"

class QLabel;

namespace yendor {

class GamePage;

/// Plays the open pack as it is now, saved or not, apart from real games and their scores.
/// Only the last playtest is kept.
class Playtest : public Workspace {
    Q_OBJECT

public:
    Playtest(Shelf shelf, PackDocument& document, Odds& odds);

    QString name() const override { return tr("Playtest"); }
    QList<QMenu*> menus() const override;
    bool mayClose() override { return true; }

    /// These four return whether there is now a game to show. If not, `refused` has said why, unless the user
    /// cancelled or an editor holds text that is not valid.
    ///
    /// Tries a row as `Trial` describes, with the assumed hero or, on a hero's row, with that one.
    bool start(const Place& place, std::optional<std::uint64_t> seed = {});
    /// The same, after asking for a depth, a hero and a seed.
    bool startAtDepth(const Place& place);
    bool resume();
    /// The same set-up and seed, with the pack as it is now.
    bool retry();

    /// Null until there is a game to show.
    const Session* session() const;

Q_SIGNALS:
    void leaveAsked();
    void refused(const QString& why);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeBar();
    Trial trialOf(const Place& place) const;
    /// That of the game that is open, or else of the last on the disk.
    std::optional<TrialRecord> lastRecord() const;
    bool again(std::optional<std::uint64_t> seed);
    bool begin(const Trial& trial);
    bool refuse(const QString& why);
    void present(std::unique_ptr<Session> session, TrialRecord record);
    void describeGame();

    Shelf shelf_;
    PlaytestFolder folder_;
    PackDocument* document_;
    Odds* odds_;
    QMenu* menu_;
    QLabel* caption_;
    GamePage* game_ = nullptr;
    TrialRecord record_;
    bool outdated_ = false; ///< Whether the game's pack lacks some of the document's edits.
    int depth_ = 1;         ///< The last that the user asked for.
};

} // namespace yendor
