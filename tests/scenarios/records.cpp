#include "tests/scenarios/records.h"

#include "engine/content/edits.h"
#include "engine/formats/bestiaries/imoria_attacks.h"
#include "engine/formats/bestiaries/imoria_flags.h"
#include "tests/scenarios/settings.h"
#include "tests/support/packs.h"

#include <fmt/format.h>

#include <charconv>

namespace yendor::test {
namespace {

/// A line that names no monster is about this one.
constexpr std::string_view usualSubject = "subject";

struct HexWord {
    std::string_view keyword;
    std::string_view heading; ///< In the guide.
    int digits;
    std::uint32_t documented;
};

constexpr auto hexWords = std::to_array<HexWord>({
    {"cmove", "CMOVE flags:", 8, 0xFFFFC35F},
    {"spell", "SPELL Flags:", 8, 0x8FFBFFFF},
    {"cdefense", "CDEFENSE flags:", 4, 0xF7FF},
});

const HexWord* hexWordFor(std::string_view keyword) {
    const auto* const word = std::ranges::find(hexWords, keyword, &HexWord::keyword);
    return word == hexWords.end() ? nullptr : word;
}

std::optional<std::uint32_t> hexIn(std::string_view text) {
    std::uint32_t bits = 0;
    const char* const end = std::to_address(text.end());
    const bool whole =
        !text.empty() && std::from_chars(std::to_address(text.begin()), end, bits, 16).ptr == end;
    return whole ? std::optional(bits) : std::nullopt;
}

void addBits(std::set<std::string>& codes, const HexWord& word, std::uint32_t bits) {
    for (std::uint32_t bit = 1; bit != 0; bit <<= 1U) {
        if ((bits & bit) != 0)
            codes.insert(fmt::format("{} {:0{}X}", word.keyword, bit, word.digits));
    }
}

struct Part {
    std::string_view monster;
    std::string_view value;
};

Part partOf(const Line& line) {
    const std::string_view text = line.text;
    const std::size_t colon = text.find(':');
    return colon == std::string_view::npos ? Part{usualSubject, text}
                                           : Part{text.substr(0, colon), trimmed(text.substr(colon + 1))};
}

/// `position` is 0 for each entry's type, and 1 for its description.
std::string withoutNumber(std::string_view attacks, std::size_t position, std::string_view number) {
    const std::string_view other = position == 0 ? "99" : "2";
    std::string text;
    for (const std::string_view entry : split(attacks, '|')) {
        std::vector<std::string_view> fields = split(trimmed(entry), ' ');
        if (fields.at(position) == number)
            fields[position] = number == "1" ? other : "1";
        appendListed(text, fmt::format("{}", fmt::join(fields, " ")), "|");
    }
    return text;
}

void removeBestiary(Pack& pack) {
    std::vector<int> ids;
    for (const Monster& monster : builtInPack("imoria")->monsters)
        ids.push_back(monster.id.value);
    removeRows(pack, schemaOf(TableId::Monsters), ids);
}

void applyLine(const Line& line, Pack& pack) {
    if (line.keyword == "bestiary")
        return line.text == "none" ? removeBestiary(pack) : fail("the only choice of bestiary is none");
    const auto [name, value] = partOf(line);
    Monster monster = pack.monsters[monsterNamed(pack, name)];
    if (const std::optional<FlagWord> word = wordNamed<FlagWord>(line.keyword)) {
        setFlags(pack, monster, *word, parseFlags(*word, value));
    } else {
        const CodedAttacks attacks = parseAttackString(value);
        addUnknownCodes(pack, attacks);
        setCodedAttacks(pack, monster, attacks);
    }
    pack.monsters.edit(monster.id) = monster;
}

/// The first word of a line of the guide that is a number of so many hex digits.
std::optional<std::uint32_t> flagIn(std::string_view line, int digits) {
    for (const std::string_view word : split(line, ' ')) {
        if (const auto bits = std::ssize(word) == digits ? hexIn(word) : std::nullopt)
            return bits;
    }
    return std::nullopt;
}

/// The guide's lines from one heading to the next blank line, with spaces for tabs.
std::vector<std::string> sectionOf(const std::string& document, std::string_view heading) {
    std::vector<std::string> lines;
    const std::size_t start = document.find(heading);
    if (start == std::string::npos)
        fail("the document has no heading '{}'", heading);
    for (const std::string_view line : split(std::string_view(document).substr(start), '\n')) {
        if (trimmed(line).empty())
            break;
        lines.push_back(replaced(std::string(trimmed(line)), "\t", " "));
    }
    return lines;
}

} // namespace

bool isRecord(const Line& line) {
    return hexWordFor(line.keyword) != nullptr || line.keyword == "attacks" || line.keyword == "bestiary";
}

Stage withRecords(Stage stage, const std::vector<Line>& lines) {
    Pack pack = *stage.pack;
    for (const Line& line : lines) {
        try {
            if (isRecord(line))
                applyLine(line, pack);
        } catch (const Error& error) {
            fail("{}: {}", line.place, error.what());
        }
    }
    stage.pack = std::make_shared<Pack>(std::move(pack));
    return stage;
}

void eraseCode(std::vector<Line>& lines, std::string_view code) {
    const std::string_view sort = code.substr(0, code.find(' '));
    const std::string_view number = code.substr(sort.size() + 1);
    const HexWord* const word = hexWordFor(sort);
    for (Line& line : lines) {
        if (line.keyword != (word != nullptr ? sort : "attacks"))
            continue;
        const auto [monster, value] = partOf(line);
        const std::string rest =
            word != nullptr
                ? fmt::format("{:0{}X}", hexIn(value).value_or(0) & ~hexIn(number).value_or(0), word->digits)
                : withoutNumber(value, sort == "attack" ? 0 : 1, number);
        line.text = fmt::format("{}: {}", monster, rest);
    }
}

const std::set<std::string>& documentedCodes() {
    static const auto all = [] {
        std::set<std::string> codes{"attack 99", "description 99"};
        for (const HexWord& word : hexWords)
            addBits(codes, word, word.documented);
        for (int type = 1; type <= 27; ++type)
            codes.insert(fmt::format("attack {}", type));
        for (int description = 1; description <= 36; ++description) {
            if (description < 20 || description > 22)
                codes.insert(fmt::format("description {}", description));
        }
        return codes;
    }();
    return all;
}

std::set<std::string> codesIn(const std::string& document) {
    std::set<std::string> codes;
    for (const HexWord& word : hexWords) {
        for (const std::string& line : sectionOf(document, word.heading)) {
            if (lowered(line).find("not used") == std::string::npos)
                addBits(codes, word, flagIn(line, word.digits).value_or(0));
        }
    }
    for (const auto& [sort, heading] :
         {std::pair{"attack", "Attack types:"}, std::pair{"description", "Attack descriptions:"}}) {
        for (const std::string& line : sectionOf(document, heading)) {
            if (const std::optional<int> number = parseNumber<int>(split(line, ' ').front()))
                codes.insert(fmt::format("{} {}", sort, *number));
        }
    }
    return codes;
}

} // namespace yendor::test
