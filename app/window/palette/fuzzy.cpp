#include "app/window/palette/fuzzy.h"

#include "editor/base/qt_text.h"

namespace yendor {
namespace {

constexpr int wholeName = 1000;
constexpr int startOfName = 400;
constexpr int startOfWord = 300;
constexpr int withinWord = 200;
constexpr int inContext = 120;
constexpr int withGaps = 100;
constexpr int perGap = 15;
/// Among equals the shorter name wins, but length never outweighs the way in which it was found.
constexpr std::size_t longestCounted = 40;

bool startsWord(std::string_view text, std::size_t at) {
    const auto before = static_cast<unsigned char>(at == 0 ? ' ' : text[at - 1]);
    return before < 0x80 && std::isalnum(before) == 0;
}

bool beginsAWord(std::string_view word, std::string_view text) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if (startsWord(text, at))
            return true;
    }
    return false;
}

/// The letters in order, from the start of a word. A jump to the start of another costs nothing.
std::optional<int> scatteredScore(std::string_view word, std::string_view name) {
    std::size_t at = name.find(word.front());
    while (at != std::string_view::npos && !startsWord(name, at))
        at = name.find(word.front(), at + 1);
    int score = withGaps;
    for (const char letter : word.substr(1)) {
        if (at == std::string_view::npos)
            break;
        const std::size_t last = std::exchange(at, name.find(letter, at + 1));
        if (at != std::string_view::npos && at != last + 1 && !startsWord(name, at))
            score -= perGap;
    }
    return at == std::string_view::npos ? std::nullopt : std::optional(score);
}

std::optional<int> wordScore(std::string_view word, std::string_view name, std::string_view context) {
    if (name.starts_with(word))
        return startOfName;
    if (name.find(word) != std::string_view::npos)
        return beginsAWord(word, name) ? startOfWord : withinWord;
    return beginsAWord(word, context) ? inContext : scatteredScore(word, name);
}

} // namespace

std::string folded(const QString& text) {
    QString plain = text.toCaseFolded().normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain.toStdString();
}

std::string folded(std::string_view text) {
    const bool ascii =
        std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return ascii ? lowered(text) : folded(toQt(text));
}

FuzzyQuery::FuzzyQuery(const QString& typed) : whole_(folded(typed.simplified())) {
    for (const std::string_view word : split(whole_, ' ')) {
        if (!word.empty())
            words_.emplace_back(word);
    }
}

std::optional<int> FuzzyQuery::score(std::string_view name, std::string_view context) const {
    int total = 0;
    for (const std::string& word : words_) {
        const std::optional<int> found = wordScore(word, name, context);
        if (!found)
            return std::nullopt;
        total += *found;
    }
    return total + (name == whole_ ? wholeName : 0) - static_cast<int>(std::min(name.size(), longestCounted));
}

} // namespace yendor
