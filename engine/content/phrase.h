#pragma once

#include "engine/content/schema.h"

/// The words, numbers and names that structured cells are made of. Letter case and spacing do not matter.
namespace yendor {

/// Whether `text` opens with the words of `phrase`, whole; if so, how many bytes they take.
std::optional<std::size_t> openingLength(std::string_view text, std::string_view phrase);

/// Which of some lists has the words that can open with a letter, in either case.
constexpr std::size_t initialOf(std::string_view word) {
    return static_cast<unsigned char>(word.front()) % ('a' - 'A');
}

/// The longest of an enum's words that a text opens with.
template <Named Enum>
std::optional<Enum> openingWord(std::string_view text) {
    static const auto byInitial = [] {
        std::array<std::vector<Enum>, 'a' - 'A'> lists;
        for (const auto& word : words<Enum>)
            lists[initialOf(word.name)].push_back(word.value);
        return lists;
    }();
    std::optional<Enum> found;
    text = trimmed(text);
    if (text.empty())
        return found;
    for (const Enum word : byInitial[initialOf(text)]) {
        if ((!found || nameOf(word).size() > nameOf(*found).size()) && openingLength(text, nameOf(word)))
            found = word;
    }
    return found;
}

/// Takes words off the front of a cell. Methods that return no optional throw Error when the text holds
/// something else.
class PhraseReader {
public:
    PhraseReader(std::string_view text, const Pack& pack, const Column& column)
        : rest_(trimmed(text)), pack_(&pack), column_(&column) {}

    bool atEnd() const { return rest_.empty(); }
    /// Whether what follows belongs to the next entry of a list, or there is nothing more.
    bool atSeparator() const { return atEnd() || rest_.front() == ';' || rest_.front() == ','; }
    /// The next word, without taking it.
    std::string_view peek() const;
    std::string_view takeWord();
    std::string_view takeRest();
    bool take(std::string_view phrase);
    void expect(std::string_view phrase);
    [[noreturn]] void expected(std::string_view what) const;

    int integer(int low, int high);
    std::optional<Dice> takeDice();
    Dice dice();
    Ratio ratio();
    /// Only `35%` and `1/3` count, so that a chance can follow an optional amount.
    std::optional<Ratio> takeChance();
    std::optional<std::string> takeQuoted();
    std::optional<int> takeReference(TableId table);
    int reference(TableId table);

    template <Named Enum>
    std::optional<Enum> takeNamed() {
        const std::optional<Enum> word = openingWord<Enum>(rest_);
        if (word)
            take(nameOf(*word));
        return word;
    }

    template <Named Enum>
    Enum named() {
        if (const std::optional<Enum> word = takeNamed<Enum>())
            return *word;
        expected("one of: " + allNames<Enum>());
    }

    const Column& column() const { return *column_; }

private:
    void skip(std::size_t bytes) { rest_ = trimmed(rest_.substr(bytes)); }

    std::string_view rest_;
    const Pack* pack_;
    const Column* column_;
};

/// When a plain name is put in quotes.
enum class Quoting : std::uint8_t {
    Never,            ///< It ends its entry.
    IfItOpensAnother, ///< More words follow, which could be read as part of a longer name.
    Always,
};

/// Writes what a PhraseReader reads.
class PhraseWriter {
public:
    /// Names are most of the work, and one who wants only the references can do without them.
    enum class Want : std::uint8_t { Text, References };

    explicit PhraseWriter(const Pack& pack, Want want = Want::Text) : pack_(&pack), want_(want) {}

    /// Appends a word, after a space where one is due.
    void word(std::string_view text);
    /// Appends text as it stands.
    void raw(std::string_view text) { text_ += text; }
    void quoted(std::string_view text);
    /// A row's name: bare if that reads back as the row, else in quotes, else as `#id`.
    void reference(TableId table, int id, Quoting quoting = Quoting::IfItOpensAnother);
    /// The name of a row; empty if there is none.
    std::string_view nameOfRow(TableId table, int id) const;

    const Pack& pack() const { return *pack_; }
    /// If not, it does not matter how anything is quoted.
    bool wantsText() const { return want_ == Want::Text; }
    std::string takeText() { return std::move(text_); }
    /// Empty unless they were wanted, and then the text means nothing.
    std::vector<Reference> takeReferences() { return std::move(references_); }

private:
    const Pack* pack_;
    Want want_;
    std::string text_;
    std::vector<Reference> references_;
};

/// Whether a name can stand in a cell without quotes.
bool isPlainName(std::string_view name);

} // namespace yendor
