#include "engine/formats/bestiaries/angband_races.h"

#include "engine/content/columns.h"
#include "engine/formats/bestiaries/imoria_attacks.h"
#include "engine/formats/decoding.h"

namespace yendor::angband {
namespace {

constexpr int mostHitPoints = 500'000; ///< The mean of the largest dice.

// Each flag, spell and blow may become a note with the monster's name, and a base hands its own to many.
constexpr std::size_t longestLine = 4096; ///< In bytes, but for a description.
constexpr std::size_t longestRaceName = 128;
constexpr std::size_t mostTermsOfRecord = 256;
constexpr std::size_t mostTermsOfFile = 1'000'000;

constexpr auto numberKeys = std::to_array<std::pair<std::string_view, int>>({
    {"speed", limit::speed},
    {"hit-points", mostHitPoints},
    {"hearing", limit::modifier},
    {"armor-class", limit::modifier},
    {"sleepiness", limit::modifier},
    {"depth", limit::level},
    {"rarity", limit::modifier},
    {"experience", limit::amount},
    {"innate-freq", limit::modifier},
    {"spell-freq", limit::modifier},
    {"spell-power", limit::modifier},
});

std::vector<std::string> namesIn(std::string_view list) {
    std::vector<std::string> names;
    const std::string spaced = replaced(list, "|", " ");
    for (const std::string_view name : split(spaced, ' ')) {
        if (!trimmed(name).empty())
            names.emplace_back(trimmed(name));
    }
    return names;
}

RaceBlow blowFrom(std::string_view value) {
    std::vector<std::string_view> parts = split(value, ':');
    const std::size_t given = parts.size();
    parts.resize(3);
    const std::optional<Dice> dice = trimmed(parts[2]).empty() ? Dice{} : parseDice(trimmed(parts[2]));
    if (given > 3 || trimmed(parts[0]).empty() || !dice)
        fail("a blow looks like blow:BITE:HURT:1d4, and the last two parts may be left out");
    return {std::string(trimmed(parts[0])), std::string(trimmed(parts[1])), plainDice(*dice, 1)};
}

char32_t glyphFrom(std::string_view value) {
    const std::u32string characters = fromUtf8(value);
    if (characters.size() != 1 || isControl(characters.front()))
        fail("a glyph is one character");
    return characters.front();
}

class RaceParser {
public:
    explicit RaceParser(const std::vector<MonsterRace>* bases) : readsBases_(bases == nullptr) {
        for (const MonsterRace& base : readsBases_ ? std::span<const MonsterRace>() : *bases)
            bases_.try_emplace(base.name, &base);
    }

    RaceFile parse(std::string_view text) && {
        for (int line = 1; !text.empty(); ++line) {
            const std::string_view content = trimmed(takeLine(text));
            try {
                if (!content.empty() && !content.starts_with('#'))
                    take(line, content);
            } catch (const Error& error) {
                return {.fault = faultAt(line, races_.size(), content, error.what())};
            }
        }
        for (std::size_t index = 0; !readsBases_ && index < races_.size(); ++index) {
            if (races_[index].glyph == 0)
                return {.fault = faultAt(races_[index].line, index + 1, {},
                                         "it has neither a base nor a glyph; the file may be cut short")};
        }
        return {.races = std::move(races_)};
    }

private:
    Remark faultAt(int line, std::size_t record, std::string_view value, std::string_view cause) const {
        return {.line = line,
                .value = std::string(value),
                .text = record == 0
                            ? std::string(cause)
                            : fmt::format("record {} ({}): {}", record, races_[record - 1].name, cause)};
    }

    void take(int line, std::string_view content) {
        const std::size_t colon = content.find(':');
        if (colon == std::string_view::npos)
            fail("each line of Angband's files is a key, a colon and a value");
        const std::string_view key = trimmed(content.substr(0, colon));
        const std::string_view value = trimmed(content.substr(colon + 1));
        if (key.size() == 1 || key == "info" || key == "power")
            fail("this is a line of an older Angband, or a variant; only 4.2's files are read");
        if (key == "pain" && !readsBases_)
            fail("this looks like monster_base.txt; import the monster.txt beside it");
        if (content.size() > longestLine && key != "desc")
            fail("the line is beyond the limit of {} characters", longestLine);
        if (key == "name")
            open(line, value);
        else if (races_.empty())
            fail("a monster starts with a name: line");
        else
            set(races_.back(), key, value);
        if (termsOf(races_.back()) > mostTermsOfRecord)
            fail("it is beyond the limit of {} flags, spells and blows", mostTermsOfRecord);
    }

    static std::size_t termsOf(const MonsterRace& race) {
        return race.flags.size() + race.spells.size() + race.blows.size() + race.otherKeys.size();
    }

    void open(int line, std::string_view name) {
        if (races_.size() == mostRows)
            fail("it is beyond the limit of {} records", mostRows);
        terms_ += races_.empty() ? 0 : termsOf(races_.back());
        if (terms_ > mostTermsOfFile)
            fail("the file is beyond the limit of {} flags, spells and blows", mostTermsOfFile);
        if (name.size() > longestRaceName)
            fail("the next name is beyond the limit of {} characters", longestRaceName);
        races_.push_back({line, std::string(name)});
        if (name.empty())
            fail("its name is missing");
    }

    void set(MonsterRace& race, std::string_view key, std::string_view value) const {
        const auto* const number =
            std::ranges::find_if(numberKeys, [&](const auto& each) { return each.first == key; });
        if (number != numberKeys.end()) {
            const std::optional<int> amount = parseNumber<int>(value);
            if (!amount || *amount < 0 || *amount > number->second)
                fail("{} must be a whole number from 0 to {}", key, number->second);
            race.numbers[std::string(key)] = *amount;
        } else if (key == "base") {
            inherit(race, value);
        } else if (key == "glyph") {
            race.glyph = glyphFrom(value);
        } else if (key == "color") {
            race.color = value;
        } else if (key == "blow") {
            race.blows.push_back(blowFrom(value));
        } else if (key == "flags" || key == "spells") {
            const std::vector<std::string> names = namesIn(value);
            (key == "flags" ? race.flags : race.spells).insert(names.begin(), names.end());
        } else if (key == "flags-off") {
            for (const std::string& name : namesIn(value))
                race.flags.erase(name);
        } else {
            race.otherKeys.emplace(key);
        }
    }

    void inherit(MonsterRace& race, std::string_view name) const {
        if (readsBases_)
            fail("a base has no base of its own; this looks like monster.txt");
        const auto found = bases_.find(name);
        if (found == bases_.end())
            fail("monster_base.txt has no such base; both files must be from one version of Angband");
        const MonsterRace* const base = found->second;
        race.base = name;
        race.glyph = race.glyph != 0 ? race.glyph : base->glyph;
        race.flags.insert(base->flags.begin(), base->flags.end());
        race.spells.insert(base->spells.begin(), base->spells.end());
    }

    bool readsBases_;
    std::map<std::string_view, const MonsterRace*> bases_; ///< By name.
    std::vector<MonsterRace> races_;
    std::size_t terms_ = 0; ///< Of the records before the last.
};

} // namespace

RaceFile parseRaces(std::string_view text, const std::vector<MonsterRace>* bases) {
    return RaceParser(bases).parse(text);
}

} // namespace yendor::angband
