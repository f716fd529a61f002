#pragma once

#include "engine/play/narrator.h"

#include <QString>
#include <QTextCharFormat>

#include <span>

/// Messages as the window shows them.
namespace yendor {

/// The messages of one turn as one paragraph, translated.
struct Passage {
    struct Sentence {
        qsizetype start = 0;
        qsizetype length = 0;
        Tone tone = Tone::Plain;
    };

    int turn = 0;
    QString text = {};
    std::vector<Sentence> sentences = {};
    int repeats = 1; ///< How many times running it was said; `turn` is the first.

    /// "  ×3", or nothing.
    QString repeatsText() const;
};

/// Repeats are folded, both within a turn and from one turn to the next.
std::vector<Passage> passagesOf(std::span<const Message> messages);
/// Adds the later one to the earlier if it says the same, and returns whether it did.
bool fold(Passage& earlier, const Passage& later);
QTextCharFormat formatOf(Tone tone);

} // namespace yendor
