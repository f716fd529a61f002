#include "engine/content/phrase.h"

namespace yendor {
namespace {

/// Words that may stand where an optional name could.
constexpr std::array<std::string_view, 6> keywords{"as", "bonus", "or", "save", "unless", "if"};
/// Packs of format 2 have names that open with the last of those, and no quotes round them.
constexpr std::span<const std::string_view> firstKeywords = std::span(keywords).first(5);

/// A word by itself.
bool isMark(char c) {
    return c == ';' || c == ',' || c == '(' || c == ')';
}

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

std::string_view firstWord(std::string_view text) {
    if (!text.empty() && isMark(text.front()))
        return text.substr(0, 1);
    return {text.begin(),
            std::ranges::find_if(text, [](char c) { return isSpace(c) || isMark(c) || c == '"'; })};
}

/// A quick test that spares most calls of `openingLength`: whether two texts can have the same first letter.
constexpr bool opensAlike(std::string_view text, std::string_view phrase) {
    constexpr char caseBit = 'a' - 'A'; // All that letter case changes.
    return !text.empty() && !phrase.empty() && (text.front() | caseBit) == (phrase.front() | caseBit);
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

bool isPlainAmong(std::string_view name, std::span<const std::string_view> reserved) {
    const auto fits = [](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') ||
               std::string_view(" -'/.").find(c) != std::string_view::npos;
    };
    const auto opensName = [&](std::string_view keyword) {
        return opensAlike(name, keyword) && openingLength(name, keyword);
    };
    return !name.empty() && isLetter(name.front()) && name.back() != ' ' &&
           name.find("  ") == std::string_view::npos && std::ranges::all_of(name, fits) &&
           std::ranges::none_of(reserved, opensName);
}

} // namespace

std::optional<std::size_t> openingLength(std::string_view text, std::string_view phrase) {
    std::string_view rest = text;
    while (!phrase.empty()) {
        rest = {std::ranges::find_if_not(rest, isSpace), rest.end()};
        if (!opensAlike(rest, phrase))
            return std::nullopt;
        const std::string_view word = firstWord(phrase);
        if (word.empty() || !equalsIgnoringCase(firstWord(rest), word))
            return std::nullopt;
        rest.remove_prefix(word.size());
        phrase = trimmed(phrase.substr(word.size()));
    }
    return text.size() - rest.size();
}

bool isPlainName(std::string_view name) {
    return isPlainAmong(name, keywords);
}

std::string_view PhraseReader::peek() const {
    return firstWord(rest_);
}

std::string_view PhraseReader::takeWord() {
    const std::string_view word = peek();
    skip(word.size());
    return word;
}

std::string_view PhraseReader::takeRest() {
    return std::exchange(rest_, {});
}

bool PhraseReader::take(std::string_view phrase) {
    const std::optional<std::size_t> length = openingLength(rest_, phrase);
    if (length)
        skip(*length);
    return length.has_value();
}

void PhraseReader::expect(std::string_view phrase) {
    if (!take(phrase))
        expected(fmt::format("'{}'", phrase));
}

void PhraseReader::expected(std::string_view what) const {
    constexpr std::size_t longestQuote = 40;
    if (atEnd())
        fail("the text ends where it needs {}", what);
    const std::u32string opening = fromUtf8(rest_.substr(0, longestQuote * sizeof(char32_t)));
    fail("at '{}', expected {}", printable(toUtf8(opening.substr(0, longestQuote))), what);
}

int PhraseReader::integer(int low, int high) {
    const std::optional<int> value = parseNumber<int>(peek());
    if (!value || *value < low || *value > high)
        expected(fmt::format("a whole number from {} to {}", low, high));
    takeWord();
    return *value;
}

std::optional<Dice> PhraseReader::takeDice() {
    const std::optional<Dice> dice = parseDice(peek());
    if (dice)
        takeWord();
    return dice;
}

Dice PhraseReader::dice() {
    if (const std::optional<Dice> dice = takeDice())
        return *dice;
    expected("dice, such as 2d4, 1d8+3, 5 or 4..8");
}

Ratio PhraseReader::ratio() {
    const std::optional<Ratio> ratio = parseRatio(peek());
    if (!ratio)
        expected("a fraction, such as 35%, 1/3 or 2");
    takeWord();
    return *ratio;
}

std::optional<Ratio> PhraseReader::takeChance() {
    if (peek().find_first_of("%/") == std::string_view::npos)
        return std::nullopt;
    const std::optional<Ratio> chance = parseRatio(peek());
    if (!chance)
        return std::nullopt;
    if (chance->top < 0 || chance->top > chance->bottom)
        expected("a chance from 0% to 100%");
    takeWord();
    return chance;
}

std::optional<std::string> PhraseReader::takeQuoted() {
    if (!rest_.starts_with('"'))
        return std::nullopt;
    std::string text;
    for (std::size_t i = 1; i < rest_.size(); ++i) {
        if (rest_[i] == '"') {
            skip(i + 1);
            return text;
        }
        if (rest_[i] == '\\' && i + 1 < rest_.size())
            ++i;
        text += rest_[i];
    }
    expected("a closing quote");
}

std::optional<int> PhraseReader::takeReference(TableId table) {
    const TableSchema& schema = schemaOf(table);
    if (peek().starts_with('#')) {
        skip(1);
        return integer(0, table == TableId::Terrain ? Table<Terrain>::largestId : largestRowId);
    }
    if (const std::optional<std::string> name = takeQuoted())
        return schema.idAt(*pack_, schema.rowNamed(*pack_, *name));

    const std::size_t longestPossible =
        schema.names(*pack_).longestName() +
        (table == TableId::Items ? pack_->classes.names().longestName() + 1 : 0);
    std::string longest;
    std::string opening;
    for (PhraseReader ahead = *this; !ahead.atSeparator() && !ahead.peek().empty();) {
        appendListed(opening, ahead.takeWord(), " ");
        if (opening.size() > longestPossible)
            break;
        if (!schema.rowsNamed(*pack_, opening).empty() && isPlainAmong(opening, firstKeywords))
            longest = opening;
    }
    if (longest.empty())
        return std::nullopt;
    take(longest);
    return schema.idAt(*pack_, schema.rowNamed(*pack_, longest));
}

int PhraseReader::reference(TableId table) {
    if (const std::optional<int> id = takeReference(table))
        return *id;
    expected(fmt::format("the name of one of the pack's {}", schemaOf(table).name()));
}

void PhraseWriter::word(std::string_view text) {
    if (!wantsText())
        return;
    if (!text_.empty() && text_.back() != '(' && text_.back() != ' ')
        text_ += ' ';
    text_ += text;
}

void PhraseWriter::quoted(std::string_view text) {
    word('"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"');
}

std::string_view PhraseWriter::nameOfRow(TableId table, int id) const {
    const std::optional<std::size_t> row = schemaOf(table).rowWithId(*pack_, id);
    return row ? schemaOf(table).nameAt(*pack_, *row) : std::string_view();
}

void PhraseWriter::reference(TableId table, int id, Quoting quoting) {
    if (!wantsText()) {
        references_.push_back({table, id});
        return;
    }
    const TableSchema& schema = schemaOf(table);
    const std::optional<std::size_t> row = schema.rowWithId(*pack_, id);
    std::string name(nameOfRow(table, id));
    const auto meansRow = [&] { return row && schema.rowsNamed(*pack_, name) == std::vector{*row}; };
    if (row && table == TableId::Items && !meansRow())
        name = schema.fullNameAt(*pack_, *row);
    if (!meansRow()) {
        word(fmt::format("#{}", id));
        return;
    }
    if (quoting == Quoting::Always || !isPlainName(name) ||
        (quoting != Quoting::Never && schema.names(*pack_).hasLongerThan(name)))
        quoted(name);
    else
        word(name);
}

} // namespace yendor
