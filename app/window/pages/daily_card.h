#pragma once

#include "engine/store/library.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace yendor {

/// Offers the seed of the day in the chosen pack, says how it has gone so far, and leads to the scores.
class DailyCard : public QFrame {
    Q_OBJECT

public:
    DailyCard();

    /// Each is of one pack, and of today's seed.
    struct Attempts {
        std::optional<int> bestScore;
        std::filesystem::path unfinished; ///< Empty if there is none.
    };
    /// `pack` is null if there are none.
    void present(const PackListing* pack, Attempts attempts);

Q_SIGNALS:
    void beginAsked();
    void resumeAsked(const std::filesystem::path& save);
    void scoresAsked();

private:
    std::filesystem::path unfinished_;
    QLabel* standing_;
    QPushButton* play_;
};

} // namespace yendor
