// Puts Angband's monsters in Imoria's terms.
#include "engine/formats/bestiaries/angband_races.h"
#include "engine/formats/bestiaries/angband_terms.h"
#include "engine/formats/bestiaries/bestiary_reading.h"
#include "engine/formats/decoding.h"

#include <bit>

namespace yendor {
namespace {

using angband::MonsterRace;
using angband::termNamed;

constexpr std::string_view baseFile = "monster_base.txt";

/// Imoria's bits for drops, with the mean of each in hundredths.
constexpr auto dropBits = std::to_array<std::pair<std::string_view, int>>({{"60% of a drop", 60},
                                                                           {"90% of a drop", 90},
                                                                           {"1d2 drops", 150},
                                                                           {"2d2 drops", 300},
                                                                           {"4d2 drops", 600}});

/// The set of those, as a mask, whose mean is nearest. It is never empty.
unsigned nearestDrops(int mean) {
    const auto badness = [&](unsigned set) {
        int sum = 0;
        for (std::size_t each = 0; each < dropBits.size(); ++each)
            sum += ((set >> each) & 1U) != 0 ? dropBits.at(each).second : 0;
        return std::pair(std::abs(sum - mean), std::popcount(set));
    };
    unsigned best = 1;
    for (unsigned set = 2; set < 1U << dropBits.size(); ++set)
        best = badness(set) < badness(best) ? set : best;
    return best;
}

class RaceConverter {
public:
    RaceConverter(MonsterRace race, std::vector<Adaptation>& adaptations)
        : race_(std::move(race)), adaptations_(adaptations) {}

    BestiaryEntry convert(bool winner) && {
        entry_.line = race_.line;
        record().name = race_.name;
        record().glyph = race_.glyph;
        record().flags(FlagWord::Move) = wrongElementBits | (winner ? winningBit : 0);
        convertLooks();
        convertNumbers();
        convertBlows();
        convertDrops();
        convertOrigin(winner);
        convertFlags();
        convertSpells();
        for (const std::string& key : race_.otherKeys)
            drop("lines", key);
        return std::move(entry_);
    }

private:
    ImoriaRecord& record() { return entry_.record; }
    bool takeFlag(std::string_view name) { return race_.flags.erase(std::string(name)) > 0; }

    void setBit(std::string_view name) {
        const FlagBit& bit = *std::ranges::find(documentedBits, name, &FlagBit::name);
        record().flags(bit.word) |= bit.mask;
    }

    void note(Adapted how, std::string_view kind, std::string_view what, std::string_view becomes) {
        Adaptation made{race_.name,        race_.line,        how,
                        std::string(kind), std::string(what), std::string(becomes)};
        if (std::find(adaptations_.begin() + first_, adaptations_.end(), made) == adaptations_.end())
            adaptations_.push_back(std::move(made));
    }
    void drop(std::string_view kind, std::string_view what) { note(Adapted::Dropped, kind, what, {}); }
    void approximate(std::string_view kind, std::string_view what, std::string_view becomes) {
        note(Adapted::Approximated, kind, what, becomes);
    }

    void convertLooks() {
        if (const angband::ColorTerm* const color = termNamed(angband::colors, race_.color))
            entry_.color = Color{color->rgb};
        else if (!race_.color.empty())
            drop("colours", race_.color);
        const bool unique = takeFlag("UNIQUE");
        entry_.naming = unique ? Naming::Proper : Naming::Common;
        if (unique)
            approximate("flags", "UNIQUE", "a proper name, for a monster that can be met again");
    }

    void convertNumbers() {
        constexpr int usualSpeed = 110;
        constexpr int sleepScale = 10; // Both games then roll the same counter.
        record().level = race_.number("depth");
        record().armor = race_.number("armor-class");
        record().experience = race_.number("experience");
        record().sleep = race_.number("sleepiness") * sleepScale;
        record().noticeRange = std::max(race_.number("hearing"), 1);
        approximate("numbers", "armor-class", "the same number, under Imoria's formula to hit");
        approximate("numbers", "hearing", "a noticing range of so many cells");
        if (record().sleep != 0)
            approximate("numbers", "sleepiness", "a sleep of ten times as much");

        const int hitPoints = race_.number("hit-points");
        record().hitDice = plainDice(Dice::exactly(std::max(hitPoints, 1)), 1);
        approximate("numbers", "hit-points",
                    hitPoints > 0 ? "hit dice of that mean" : "1 where none are given");

        const int speed = race_.number("speed", usualSpeed);
        const auto* const nearest =
            std::ranges::min_element(angband::speeds, {}, [&](int each) { return std::abs(each - speed); });
        record().speed = static_cast<int>(nearest - angband::speeds.begin()) - 1;
        if (*nearest != speed)
            approximate("speeds", std::to_string(speed), fmt::format("speed {}", record().speed));
    }

    /// An unknown method is a hit, and an unknown effect plain damage.
    int codeOf(const angband::CodeTerm* term, std::string_view kind, std::string_view name) {
        if (term == nullptr || !term->loosely.empty())
            approximate(kind, name, term != nullptr ? term->loosely : "a plain hit");
        return term != nullptr ? term->code : 1;
    }

    void convertBlows() {
        if (takeFlag("NEVER_BLOW"))
            return;
        CodedAttacks& attacks = record().attacks;
        for (const auto& [method, effect, dice] : race_.blows) {
            const CodedAttack attack{
                effect.empty() ? blankAttackType
                               : codeOf(termNamed(angband::effects, effect), "blow effects", effect),
                codeOf(termNamed(angband::methods, method), "blow methods", method), 1, dice};
            if (dice.highest() > 0 && std::ranges::count(angband::harmlessTypes, attack.type) > 0)
                drop("damage of blows", effect);
            if (!attacks.empty() && attacks.back().times < mostRepeats &&
                attacks.back() == CodedAttack{attack.type, attack.description, attacks.back().times, dice})
                ++attacks.back().times;
            else
                attacks.push_back(attack);
        }
    }

    void convertDrops() {
        const bool onlyGold = takeFlag("ONLY_GOLD");
        const bool onlyItems = takeFlag("ONLY_ITEM");
        int mean = 0;
        for (const angband::CodeTerm& flag : angband::drops) {
            if (!takeFlag(flag.name))
                continue;
            mean += flag.code;
            approximate("flags", flag.name, "the drops of nearest mean");
        }
        if (mean == 0)
            return;
        if (!onlyGold || onlyItems)
            setBit("carries objects");
        if (!onlyItems || onlyGold)
            setBit("carries gold");
        for (unsigned set = nearestDrops(mean); set != 0; set &= set - 1)
            setBit(dropBits.at(static_cast<std::size_t>(std::countr_zero(set))).first);
    }

    void convertOrigin(bool winner) {
        entry_.boss = takeFlag("QUESTOR");
        if (entry_.boss)
            approximate("flags", "QUESTOR", winner ? "a boss whose death wins the game" : "a boss");
        const int rarity = race_.number("rarity", 1);
        if (rarity == 0 && !entry_.boss)
            setBit("summoned only");
        if (rarity > 1)
            drop("lines", "rarity");
    }

    void convertFlags() {
        const bool quarter = takeFlag("RAND_25");
        const bool half = takeFlag("RAND_50");
        if (quarter && half) {
            setBit("75% random");
        } else if (quarter || half) {
            const std::string_view bit = half ? "40% random" : "20% random";
            setBit(bit);
            approximate("flags", half ? "RAND_50" : "RAND_25", bit);
        }
        if (!takeFlag("COLD_BLOOD"))
            setBit("shows to infravision");
        takeFlag("BASH_DOOR"); // As every creature of Imoria's does.
        for (const std::string& name : race_.flags)
            convertTerm(termNamed(angband::flags, name), "flags", name);
    }

    bool convertTerm(const angband::BitTerm* term, std::string_view kind, std::string_view name) {
        if (term == nullptr) {
            drop(kind, name);
            return false;
        }
        setBit(term->bit);
        if (!term->exact)
            approximate(kind, name, term->bit);
        return true;
    }

    void convertSpells() {
        constexpr int seriousPower = 20;
        static constexpr angband::BitTerm seriousWound{"WOUND", "serious wound", false};
        const bool powerful = race_.number("spell-power", record().level) >= seriousPower;
        bool breathes = false;
        bool casts = false;
        for (const std::string& name : race_.spells) {
            const angband::BitTerm* const term =
                powerful && name == seriousWound.name ? &seriousWound : termNamed(angband::spells, name);
            if (convertTerm(term, "spells", name))
                (name.starts_with("BR_") ? breathes : casts) = true;
        }
        if (breathes || casts)
            convertFrequency(breathes ? oddsOf("innate-freq") : 0, casts ? oddsOf("spell-freq") : 0);
    }

    int oddsOf(std::string_view key) const {
        constexpr int usualOdds = 4;
        return std::max(race_.number(key, usualOdds), 1);
    }

    /// Each is one in so many, or 0 for none.
    void convertFrequency(int innate, int spell) {
        const bool both = innate != 0 && spell != 0;
        const int sum = innate + spell;
        // At 1 it would never move, which it did at any two rates above that.
        const int odds =
            both ? std::max((innate * spell + sum / 2) / sum, std::min({innate, spell, 2})) : sum;
        if (both)
            approximate("numbers", "innate-freq with spell-freq", "one frequency for both");
        if (std::cmp_greater(odds, castOddsBits))
            approximate("frequencies", std::to_string(odds), fmt::format("1 in {}", castOddsBits));
        record().flags(FlagWord::Spell) |= std::min(static_cast<std::uint32_t>(odds), castOddsBits);
    }

    MonsterRace race_; ///< It loses each flag that is dealt with.
    std::vector<Adaptation>& adaptations_;
    std::ptrdiff_t first_ = std::ssize(adaptations_); ///< Where this monster's begin.
    BestiaryEntry entry_;
};

std::vector<MonsterRace> basesBeside(const BestiarySource& source) {
    if (!source.beside)
        fail("it needs {} in the same folder, so it must be imported from a file", baseFile);
    std::string text;
    try {
        text = decodeText(source.beside(std::string(baseFile))).text;
    } catch (const Error& error) {
        fail("it needs Angband's {} in the same folder, for its symbols and flags: {}", baseFile,
             error.what());
    }
    angband::RaceFile file = angband::parseRaces(text, nullptr);
    if (file.fault)
        throw Error(toText(baseFile, *file.fault));
    return std::move(file.races);
}

bool isQuestor(const MonsterRace& race) {
    return race.flags.contains("QUESTOR");
}

} // namespace

/// `N:` and `G:` mark an older file, which the reader explains and refuses.
bool isAngbandFile(std::string_view text, std::string_view /*fileName*/) {
    const auto hasKey = [text](std::string_view key) {
        return containsText(text, fmt::format("\n{}:", key)) || containsText(text, fmt::format("\r{}:", key));
    };
    return (takeFirstFilledLine(text).starts_with("name:") && (hasKey("base") || hasKey("glyph"))) ||
           (hasKey("N") && hasKey("G"));
}

BestiaryReading readAngbandFile(std::string_view text, const BestiarySource& source) {
    // A file that names no base is read, or refused for what it is, without them.
    const std::vector<MonsterRace> bases =
        containsText(text, "base:") ? basesBeside(source) : std::vector<MonsterRace>();
    angband::RaceFile file = angband::parseRaces(text, &bases);
    if (file.fault)
        return {.remarks = {std::move(*file.fault)}};

    // As Imoria has them: by level, with the bosses last.
    std::ranges::sort(file.races, {}, [](const MonsterRace& race) {
        return std::tuple(isQuestor(race), race.number("depth"), race.line);
    });
    BestiaryReading reading;
    for (MonsterRace& race : file.races) {
        if (race.base == "player") {
            reading.adaptations.push_back({race.name, race.line, Adapted::Dropped, "records", race.name});
            continue;
        }
        const bool winner = isQuestor(race) && &race == &file.races.back();
        reading.entries.push_back(RaceConverter(std::move(race), reading.adaptations).convert(winner));
    }
    if (reading.entries.empty())
        fail("it holds no monsters");
    return reading;
}

} // namespace yendor
