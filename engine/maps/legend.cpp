#include "engine/maps/legend.h"

#include "engine/content/phrase.h"
#include "engine/maps/text_lines.h"

namespace yendor {
namespace {

constexpr std::string_view baseWord = "base ";
constexpr std::string_view eachWords = "each of "; ///< Before several glyphs with one meaning.

/// A meaning's quotes come in pairs, so a quote that is itself the token leaves one over.
bool startsWithQuoted(std::string_view line) {
    const std::string unescaped = replaced(replaced(line, R"(\\)", ""), R"(\")", "");
    return line.starts_with('"') && std::ranges::count(unescaped, '"') % 2 == 0;
}

/// Nothing for a comment. A lone mark before `=` is a token, even if it is `#`, `=` or a quote.
std::optional<std::pair<std::string, std::string>> entryOf(std::string_view line) {
    const Pack none;
    const Column anyColumn;
    PhraseReader in(line, none, anyColumn);
    const std::size_t equals = line.find('=', 1);
    std::string token(trimmed(line.substr(0, equals)));
    std::string_view rest = equals != line.npos ? line.substr(equals) : "";
    if (token.size() > 1 || startsWithQuoted(line)) {
        if (line.starts_with('#'))
            return std::nullopt;
        if (const std::optional<std::string> quoted = in.takeQuoted()) {
            token = *quoted == " " ? tokenName(U' ') : *quoted;
            rest = in.takeRest();
        }
    }
    if (line == "#")
        return std::nullopt;
    if (!rest.starts_with('=') || rest.size() == 1)
        fail("this is not of the form TOKEN = MEANING, such as x = wall");
    return std::pair(std::move(token), std::string(trimmed(rest.substr(1))));
}

void takeLine(Legend& legend, std::string_view line, const Pack* pack) {
    if (line.starts_with(baseWord) && line.find('=') == line.npos) {
        const std::string_view name = trimmed(line.substr(baseWord.size()));
        const BuiltInLegend* const base = builtInLegend(name);
        if (base == nullptr)
            fail("\"{}\" is not a built-in legend: give one of {}", printable(name), builtInLegendNames());
        legend.base = base->name;
    } else if (const auto entry = entryOf(line)) {
        if (pack != nullptr)
            parseMeaning(*pack, entry->second);
        if (!entry->first.starts_with(eachWords))
            legend.meanings[entry->first] = entry->second;
        else
            for (const char32_t glyph : fromUtf8(std::string_view(entry->first).substr(eachWords.size())))
                legend.meanings[tokenName(glyph)] = entry->second;
    }
}

/// With those of the legend that it builds on.
Legend meaningsOf(const BuiltInLegend* builtIn) {
    if (builtIn == nullptr)
        return {};
    Legend legend = parseLegend(builtIn->text);
    legend.meanings.merge(meaningsOf(builtInLegend(legend.base)).meanings);
    return legend;
}

class TokenReader {
public:
    TokenReader(const Pack& pack, const Legend& legend, const BuiltInLegend* base)
        : pack_(pack), legend_(legend), base_(meaningsOf(base)),
          readsGlyphs_(base != nullptr && base->readsGlyphs) {}

    TokenReading read(const MapToken& token) const {
        for (const std::string& text : textsFor(token)) {
            try {
                TokenReading reading{parseMeaning(pack_, text), true};
                reading.loss = lossIn(reading.meaning);
                return reading;
            } catch (const Error&) { // It names something that this pack lacks, so the next has its turn.
                continue;
            }
        }
        return {.loss = fmt::format("the legend has no meaning for \"{}\", so it is floor", token.name)};
    }

private:
    std::vector<std::string> textsFor(const MapToken& token) const {
        std::vector<std::string> texts;
        const auto addFrom = [&](const Legend& legend) {
            for (const std::string& name : {token.name, tokenName(token.glyph)}) {
                if (const auto found = legend.meanings.find(name); found != legend.meanings.end())
                    texts.push_back(found->second);
            }
        };
        addFrom(legend_);
        if (!token.meaning.empty())
            texts.push_back(token.meaning);
        addFrom(base_);
        if (readsGlyphs_ && token.glyph != 0)
            texts.push_back("glyph " + inQuotes(toUtf8(token.glyph)));
        const bool isLetter =
            (token.glyph >= U'a' && token.glyph <= U'z') || (token.glyph >= U'A' && token.glyph <= U'Z');
        if (const auto letters = base_.meanings.find("letters"); isLetter && letters != base_.meanings.end())
            texts.push_back(fmt::format("{}; was \"the unknown monster {}\"", letters->second, token.name));
        return texts;
    }

    std::string lossIn(const MapMeaning& meaning) const {
        if (meaning.lost.empty())
            return {};
        MapMeaning shown = meaning;
        if (!shown.things.empty())
            shown.ground = Ground::Unsaid;
        const std::string text = toText(pack_, shown);
        return meaning.lost + (text == nameOf(Ground::Unsaid) ? " is left out" : " becomes " + text);
    }

    const Pack& pack_;
    const Legend& legend_;
    Legend base_;
    bool readsGlyphs_;
};

} // namespace

const BuiltInLegend* builtInLegend(std::string_view name) {
    const std::span<const BuiltInLegend> legends = builtInLegends();
    const auto found =
        std::ranges::find_if(legends, [&](const auto& each) { return equalsIgnoringCase(each.name, name); });
    return found != legends.end() ? &*found : nullptr;
}

std::string builtInLegendNames() {
    std::string names;
    for (const BuiltInLegend& legend : builtInLegends())
        appendListed(names, legend.name);
    return names;
}

Legend parseLegend(std::string_view bytes, const Pack* pack) {
    Legend legend;
    for (const TextLine& line : textLinesOf(bytes)) {
        try {
            if (!trimmed(line.text).empty())
                takeLine(legend, trimmed(line.text), pack);
        } catch (const Error& error) {
            fail("line {}: {}", line.number, error.what());
        }
    }
    return legend;
}

std::string toText(const Legend& legend) {
    std::string text = "# A legend for Yendor. Each line gives a token, and what it means.\n";
    if (!legend.base.empty())
        text += fmt::format("{}{}\n", baseWord, legend.base);
    for (const auto& [token, meaning] : legend.meanings)
        text += fmt::format("{} = {}\n", inQuotes(printable(token)), printable(meaning));
    return text;
}

std::vector<TokenReading> readingsOf(const Pack& pack, const MapFile& file, const Legend& legend) {
    const TokenReader reader(pack, legend, builtInLegend(legend.base.empty() ? file.legend : legend.base));
    std::vector<TokenReading> readings;
    readings.reserve(file.tokens().size());
    for (const MapToken& token : file.tokens())
        readings.push_back(reader.read(token));
    return readings;
}

std::string guessLegend(std::span<const std::u32string> rows) {
    std::map<char32_t, int> counts;
    for (const std::u32string& row : rows) {
        for (const char32_t glyph : row)
            ++counts[glyph];
    }
    const auto countOf = [&](std::u32string_view glyphs) {
        int sum = 0;
        for (const char32_t glyph : glyphs)
            sum += counts[glyph];
        return sum;
    };
    if (countOf(U"═║☺") > 0)
        return "pc-rogue";
    // Where `#` is a wall, the odd dash is a wand or a weapon. Where it is a corridor, no floor touches it.
    int hashesByFloor = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[static_cast<std::size_t>(y)]); ++x) {
            const auto isFloor = [&](Point step) { return glyphAt(rows, Point{x, y} + step) == U'.'; };
            hashesByFloor += glyphAt(rows, {x, y}) == U'#' && std::ranges::any_of(straightSteps, isFloor);
        }
    }
    const int lineWalls = countOf(U"-|─│");
    if (lineWalls > hashesByFloor && lineWalls * 20 > countOf(U"#"))
        return countOf(U"<>─│") > 0 ? "nethack" : "rogue";
    if (countOf(U"xX") > countOf(U"#█▓■") && countOf(U"xX") * 4 > countOf(U".·"))
        return "cross";
    return countOf(U".·") > 0 ? "hash" : "maze";
}

} // namespace yendor
