#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

/// Finding a name from a few of its letters.
namespace yendor {

/// In UTF-8, with no capitals and no accents.
std::string folded(const QString& text);
std::string folded(std::string_view text);

class FuzzyQuery {
public:
    explicit FuzzyQuery(const QString& typed);

    bool empty() const { return words_.empty(); }
    /// Greater is better; nothing unless every word is found, in any order. A word is best found as the whole
    /// name, then at its start, at the start of a word, within one, and with gaps. Failing that it may be at
    /// the start of a word of `context`. Both are `folded`.
    std::optional<int> score(std::string_view name, std::string_view context) const;

private:
    std::string whole_;
    std::vector<std::string> words_;
};

} // namespace yendor
