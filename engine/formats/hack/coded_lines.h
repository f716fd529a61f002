#pragma once

#include "engine/formats/tables/delimited.h"

/// The lines of a spoiler whose Eat and Attack columns are often empty, so that words cannot be counted off.
namespace yendor {

class CodedLines {
public:
    /// Nothing unless the name comes first, and Attack follows Eat. `text` starts with the headings' line.
    static std::optional<CodedLines> under(std::span<const std::string> headings, std::string_view text);

    /// Where the table ends, and its legend begins: the count of its lines, with that of the headings.
    int lineCount() const { return lineCount_; }

    /// A row's cells, which are too few or too many if it does not fit. A lone code goes under the heading
    /// that it lines up with, or else is marked as undecided, under Eat.
    Record read(int line, std::string_view text) const;

private:
    struct Word {
        std::string text;
        int start = 0; ///< In columns of the page.
        int end = 0;
    };

    static std::vector<Word> wordsOf(std::string_view line);
    std::optional<bool> isUnderAttack(std::span<const Word> words, std::size_t code) const;

    std::size_t eat_ = 0;      ///< The count of headings before it.
    std::size_t after_ = 0;    ///< The count of those after Attack.
    std::vector<Word> placed_; ///< The headings, if gaps line them up.
    int lineCount_ = 1;
};

} // namespace yendor
