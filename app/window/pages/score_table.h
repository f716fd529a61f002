#pragma once

#include "engine/store/profile.h"

#include <QTreeWidget>

namespace yendor {

/// One pack's scores. Enter or a double click asks for the chosen game.
class ScoreTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Points, HeroName, Calling, Fate, Depth, Turns, Seed, Date };
    enum class Detail : std::uint8_t {
        Brief, ///< The first three columns and the fate, in order of rank.
        Full,  ///< Every column. A click on a heading sorts by it.
    };

    explicit ScoreTable(Detail detail);

    /// They come best first. The game with this id is chosen, or else the top row.
    void list(std::vector<ScoredGame> games, const std::string& gameId);
    /// Null if there are none.
    const ScoredGame* chosen() const;

Q_SIGNALS:
    void openAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    Detail detail_;
    std::vector<ScoredGame> games_;
};

/// What to say when a score's game has no file.
QString goneText(const Score& score);

} // namespace yendor
