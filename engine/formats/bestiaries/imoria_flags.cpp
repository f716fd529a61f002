#include "engine/formats/bestiaries/imoria_flags.h"

#include "engine/content/cells.h"
#include "engine/formats/bestiaries/imoria_record.h"

#include <bit>
#include <functional>

namespace yendor {
namespace {

/// By the number in `wrongElementBits`. The last is no trait at all.
constexpr auto wrongElementRates = std::to_array<Ratio>({{0, 1}, {1, 4}, {1, 2}, {1, 1}});
constexpr std::uint32_t spellBits = ~(castOddsBits | invertingBit);

struct NamedTrait {
    std::string_view name;
    bool whole; ///< Whether that is all of the name.
    TraitWord word;
    int amount;
    std::string_view element = {};
    std::uint32_t breath = 0; ///< The bit of SPELL without which it is idle.
};

constexpr auto namedTraits = std::to_array<NamedTrait>({
    {"town guard", true, TraitWord::Avenges, 250},
    {"town wizard", true, TraitWord::Avenges, 1000},
    {"druid", false, TraitWord::Channels, 32, "lightning", 0x8'0000},
    {"titan", false, TraitWord::Channels, 32, "lightning", 0x8'0000},
    {"heirophant druid", false, TraitWord::Channels, 48, "fire", 0x80'0000},
});

int numberIn(std::uint32_t flags, std::uint32_t field) {
    return static_cast<int>((flags & field) >> std::countr_zero(field));
}

/// A number that is too large is held at the field's highest.
std::uint32_t bitsFor(int number, std::uint32_t field) {
    return static_cast<std::uint32_t>(std::clamp(number, 0, numberIn(field, field)))
           << std::countr_zero(field);
}

/// 0 if the pack has none.
int elementNamed(const Pack& pack, std::string_view name) {
    const auto found = std::ranges::find_if(
        pack.elements, [&](const Element& each) { return equalsIgnoringCase(each.name, name); });
    return found != pack.elements.end() ? found->id.value : 0;
}

std::optional<Trait> traitOf(const Pack& pack, const FlagBit& bit) {
    if (!bit.trait)
        return std::nullopt;
    return Trait{*bit.trait, bit.element.empty() ? 0 : elementNamed(pack, bit.element),
                 bit.percent != 0 ? Ratio::percent(bit.percent) : Ratio{}};
}

std::uint32_t bitOf(const Spell& spell) {
    const bool coded = spell.code >= 1 && spell.code <= std::numeric_limits<std::uint32_t>::digits;
    return coded ? (1U << (spell.code - 1)) & spellBits : 0;
}

std::uint32_t wrongElementFlags(const Monster& monster) {
    const auto trait = std::ranges::find(monster.traits, TraitWord::Flounders, &Trait::word);
    if (trait == monster.traits.end())
        return wrongElementBits;
    const auto* const nearest = std::ranges::min_element(
        wrongElementRates, {}, [&](Ratio rate) { return std::abs(rate.of(100) - trait->amount.of(100)); });
    return bitsFor(static_cast<int>(nearest - wrongElementRates.begin()), wrongElementBits);
}

std::uint32_t hoardFlags(const Monster& monster) {
    const int twiceMean = monster.hoard.lowest(monster.level) + monster.hoard.highest(monster.level);
    return bitsFor((twiceMean + 1) / 3, hoardBits);
}

std::uint32_t castingFlags(const Pack& pack, const Monster& monster) {
    std::uint32_t flags = bitsFor(monster.castOdds, castOddsBits) | (monster.castInverted ? invertingBit : 0);
    for (const SpellId spell : monster.spells)
        flags |= bitOf(pack.spells[spell]);
    return flags;
}

std::uint32_t keptFlags(const Monster& monster, FlagWord word) {
    const std::string_view text = trimmed(keptLine(monster, lineOf(word)));
    std::uint32_t flags = 0;
    std::from_chars(text.data(), text.data() + text.size(), flags, 16);
    return flags;
}

void setTrait(const Pack& pack, Monster& monster, const FlagBit& bit, bool on) {
    const std::optional<Trait> trait = traitOf(pack, bit);
    if (!trait)
        return;
    if (!on)
        std::erase_if(monster.traits, [&](const Trait& own) { return meanTheSame(own, *trait); });
    else if (!bit.element.empty() && trait->subject == 0)
        fail("CDEFENSE {:X} needs an element named {}, and the pack has none", bit.mask, bit.element);
    else
        monster.traits.push_back(*trait);
}

void setMoveNumbers(Monster& monster, std::uint32_t flags, std::uint32_t changed) {
    if ((changed & wrongElementBits) != 0) {
        const Ratio rate = wrongElementRates.at(static_cast<std::size_t>(numberIn(flags, wrongElementBits)));
        std::erase_if(monster.traits, [](const Trait& own) { return own.word == TraitWord::Flounders; });
        if (!rate.certain())
            monster.traits.push_back({.word = TraitWord::Flounders, .amount = rate});
    }
    if ((changed & hoardBits) != 0)
        monster.hoard = (flags & hoardBits) != 0 ? Dice::of(numberIn(flags, hoardBits), 2) : Dice{};
}

void setCasting(const Pack& pack, Monster& monster, std::uint32_t flags, std::uint32_t changed) {
    if ((changed & castOddsBits) != 0)
        monster.castOdds = numberIn(flags, castOddsBits);
    monster.castInverted = (flags & invertingBit) != 0;
    std::erase_if(monster.spells, [&](SpellId spell) { return (bitOf(pack.spells[spell]) & ~flags) != 0; });
    for (std::uint32_t added = changed & flags & spellBits; added != 0; added &= added - 1) {
        const int code = std::countr_zero(added) + 1;
        const auto spell = std::ranges::find(pack.spells, code, &Spell::code);
        if (spell == pack.spells.end())
            fail("SPELL {:X} needs a spell with the code {}, and the pack has none", 1U << (code - 1), code);
        monster.spells.push_back(spell->id);
    }
}

} // namespace

bool hasImoriaCodes(const Pack& pack) {
    return pack.rules.speedScale == SpeedScale::Steps &&
           std::ranges::any_of(pack.blows, [](const BlowKind& blow) { return blow.code != 0; });
}

bool meanTheSame(const Trait& a, const Trait& b) {
    return a.word == b.word && a.subject == b.subject &&
           a.amount.top * b.amount.bottom == b.amount.top * a.amount.bottom;
}

std::uint32_t spareBits(const Pack& pack, FlagWord word) {
    std::uint32_t spare = word == FlagWord::Defense ? 0xFFFF : 0xFFFF'FFFF;
    for (const FlagBit& bit : documentedBits)
        spare &= bit.word == word ? ~bit.mask : spare;
    if (word == FlagWord::Spell) {
        for (const Spell& spell : pack.spells)
            spare &= ~bitOf(spell);
    }
    return spare;
}

std::uint32_t flagsOf(const Pack& pack, const Monster& monster, FlagWord word) {
    std::uint32_t flags = keptFlags(monster, word) & spareBits(pack, word);
    for (const FlagBit& bit : documentedBits) {
        const std::optional<Trait> trait = bit.word == word ? traitOf(pack, bit) : std::nullopt;
        if (trait && std::ranges::any_of(monster.traits, std::bind_front(meanTheSame, *trait)))
            flags |= bit.mask;
    }
    if (word == FlagWord::Move)
        flags |= wrongElementFlags(monster) | hoardFlags(monster);
    if (word == FlagWord::Spell)
        flags |= castingFlags(pack, monster);
    return flags;
}

void setFlags(const Pack& pack, Monster& monster, FlagWord word, std::uint32_t flags) {
    const std::uint32_t changed = flags ^ flagsOf(pack, monster, word);
    const std::uint32_t spare = spareBits(pack, word);
    for (const FlagBit& bit : documentedBits) {
        if (bit.word == word && (changed & bit.mask) != 0)
            setTrait(pack, monster, bit, (flags & bit.mask) != 0);
    }
    if (word == FlagWord::Move)
        setMoveNumbers(monster, flags, changed);
    if (word == FlagWord::Spell)
        setCasting(pack, monster, flags, changed & ~spare);
    if ((changed & spare) != 0)
        keepLine(monster, lineOf(word), (flags & spare) != 0 ? flagsText(word, flags) : "");
    if (monster.traits.size() > mostWords)
        fail("it would be beyond the limit of {} traits", mostWords);
}

std::string flagsText(FlagWord word, std::uint32_t flags) {
    return fmt::format("{:0{}X}", flags, wordOf(word).digits);
}

std::uint32_t parseFlags(FlagWord word, std::string_view text) {
    const FlagWordEntry& entry = wordOf(word);
    text = trimmed(text);
    text.remove_prefix(equalsIgnoringCase(text.substr(0, 2), "0x") ? 2 : 0);
    if (text.empty() || text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        fail("{} takes only the hex digits 0 to 9 and A to F, as in {}", entry.title, flagsText(word, 0x10A));
    if (std::ssize(text) > entry.digits)
        fail("{} has at most {} hex digits", entry.title, entry.digits);
    std::uint32_t flags = 0;
    std::from_chars(text.data(), text.data() + text.size(), flags, 16);
    return flags;
}

Traits traitsByName(const Pack& pack, const Monster& monster) {
    const std::string name = lowered(trimmed(monster.name));
    const std::uint32_t spells = castingFlags(pack, monster);
    Traits traits;
    for (const NamedTrait& named : namedTraits) {
        const bool fits = named.whole ? name == named.name : name.find(named.name) != std::string::npos;
        if (!fits || (spells & named.breath) != named.breath)
            continue;
        const Trait trait{
            named.word, named.element.empty() ? 0 : elementNamed(pack, named.element), {named.amount, 1}};
        if ((named.element.empty() || trait.subject != 0) && std::ranges::count(traits, trait) == 0)
            traits.push_back(trait);
    }
    return traits;
}

} // namespace yendor
