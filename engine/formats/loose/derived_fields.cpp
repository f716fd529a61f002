#include "engine/formats/loose/derived_fields.h"

#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/fields.h"
#include "engine/formats/loose/loose_numbers.h"
#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

constexpr TraitSet classicFlags{TraitWord::Mean, TraitWord::Greedy, TraitWord::Invisible,
                                TraitWord::Regenerates};

bool meansNone(std::string_view text) {
    return text.empty() || text == "-" || equalsIgnoringCase(text, "none");
}

std::vector<Dice> blowsOf(std::string_view text) {
    std::vector<Dice> blows;
    if (meansNone(text))
        return blows;
    // Among plain numbers, a comma may part thousands.
    std::string list = replaced(text, ";", "/");
    if (list.find_first_of("dDxX") != std::string::npos)
        std::ranges::replace(list, ',', '/');
    for (const std::string_view blow : split(list, '/')) {
        const std::optional<Dice> dice = parseDice(diceText(trimmed(blow)));
        if (!dice)
            fail("expected each blow's dice, such as 1d8/1d8/3d10");
        blows.push_back(*dice);
    }
    return blows;
}

/// Appends a power for each run of equal dice.
void appendBlows(Powers& attacks, Power model, std::span<const Dice> blows) {
    for (const Dice& dice : blows) {
        if (&dice != blows.data() && attacks.back().damage == dice) {
            ++attacks.back().times;
            continue;
        }
        model.damage = dice;
        model.times = 1;
        attacks.push_back(model);
    }
}

std::optional<TraitWord> traitFlagged(std::string_view flag) {
    constexpr std::size_t shortestFlag = 3;
    if (flag.starts_with("is"))
        flag.remove_prefix(2);
    if (flag == "fly")
        return TraitWord::Flies;
    std::optional<TraitWord> found;
    for (const TraitEntry& trait : words<TraitWord>) {
        if (flag.size() < shortestFlag || !trait.name.starts_with(flag))
            continue;
        if (found || trait.subject || trait.amount != TraitAmount::None)
            fail("'{}' is more than a flag can say; give it in a column named traits", printable(flag));
        found = trait.value;
    }
    return found;
}

std::vector<std::string> flagsIn(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '|' || c == ';' || c == '+' || c == ' '; }, ',');
    std::vector<std::string> flags;
    for (const std::string_view flag : split(text, ',')) {
        if (meansNone(flag) || flag == "0")
            continue;
        if (std::ranges::any_of(flag, isDigit))
            fail("flags are words, such as mean or regen, or 0 for none");
        flags.push_back(lowered(flag));
    }
    return flags;
}

void setLoosely(Pack& pack, const CellAt& cell, std::string_view written, Origin origin) {
    const auto& [table, row, column] = cell;
    const std::string text = cellTextFrom(pack, cell, written, origin);
    const std::string_view exact = bareText(written, origin);
    // A row's name may itself hold what would be taken for dice or a typeset mark.
    if (text != exact && canNameRows(table.value(pack, row, column))) {
        try {
            return table.setCell(pack, row, column, exact);
        } catch (const Error&) {
            // It does not, and the loose reading has the better error.
        }
    }
    table.setCell(pack, row, column, text);
}

} // namespace

Powers withDamage(const Pack& pack, const Powers& attacks, std::string_view written, Origin origin) {
    const std::vector<Dice> blows = blowsOf(bareNumbers(written, origin));
    std::span<const Dice> left = blows;
    Powers result;
    Power further{.delivery = Delivery::Blow};
    // Where blows have types, a new one is of the first, which is the plain one.
    if (!pack.blows.empty()) {
        further.kind = pack.blows.row(0).id;
        further.verb = pack.verbs.empty() ? VerbId{} : pack.verbs.row(0).id;
    }
    std::size_t afterBlows = 0;
    auto later = static_cast<std::size_t>(std::ranges::count(attacks, Delivery::Blow, &Power::delivery));
    for (const Power& attack : attacks) {
        if (attack.delivery != Delivery::Blow) {
            result.push_back(attack);
            continue;
        }
        // Repeats go before any kind of blow does, and one with effects stays even when it has no dice.
        const std::size_t spare = left.size() - std::min(left.size(), --later);
        const std::size_t count =
            std::min({left.size(), std::max<std::size_t>(spare, 1), static_cast<std::size_t>(attack.times)});
        appendBlows(result, attack, left.first(count));
        if (count == 0 && !attack.effects.empty())
            result.emplace_back(attack).damage = Dice::of(0, 0);
        left = left.subspan(count);
        further.verb = attack.verb;
        afterBlows = result.size();
    }
    Powers added;
    appendBlows(added, further, left);
    result.insert(result.begin() + static_cast<std::ptrdiff_t>(afterBlows), added.begin(), added.end());
    return result;
}

FlaggedTraits withFlags(const Traits& traits, std::string_view written, Origin origin) {
    FlaggedTraits result{traits, {}};
    TraitSet listed;
    for (std::string& flag : flagsIn(bareNumbers(written, origin))) {
        const std::optional<TraitWord> word = traitFlagged(flag);
        if (!word) {
            result.ignored.push_back(std::move(flag));
            continue;
        }
        listed.add(*word);
        if (!contains(result.traits, *word))
            result.traits.push_back({.word = *word});
    }
    std::erase_if(result.traits, [&](const Trait& trait) {
        return classicFlags.has(trait.word) && !listed.has(trait.word);
    });
    return result;
}

std::string ignoredFlagText(std::string_view flag) {
    return fmt::format("no trait answers to the flag '{}', so it is left out", flag);
}

std::vector<std::string> setField(Pack& pack, const TableSchema& table, std::size_t row,
                                  std::string_view field, std::string_view written, Origin origin) {
    if (const Column* const column = table.column(field)) {
        setLoosely(pack, {table, row, *column}, written, origin);
        return {};
    }
    const Monster& monster = std::as_const(pack).monsters.row(row);
    if (field == damageField) {
        // Through its text, so that the cell's limits hold.
        table.setCell(pack, row, *table.column("attacks"),
                      toText(pack, withDamage(pack, monster.attacks, written, origin)));
        return {};
    }
    if (field != flagsField) {
        Monster changed = withImoriaField(pack, monster, field, bareText(written, origin));
        pack.monsters.rowKeepingName(row) = std::move(changed);
        return {};
    }
    FlaggedTraits flagged = withFlags(monster.traits, written, origin);
    table.setCell(pack, row, *table.column("traits"), toText(pack, flagged.traits));
    return std::move(flagged.ignored);
}

} // namespace yendor
