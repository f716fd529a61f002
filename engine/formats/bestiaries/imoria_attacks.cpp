#include "engine/formats/bestiaries/imoria_attacks.h"

#include "engine/content/cells.h"
#include "engine/content/columns.h"
#include "engine/content/edits.h"
#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

constexpr int highestCode = 9999;

int codeFrom(std::string_view text, std::string_view noun) {
    const std::optional<int> code = parseNumber<int>(text);
    if (!code || *code < 0 || *code > highestCode)
        fail("an attack's {} is a number from 0 to {}, not '{}'", noun, highestCode, printable(text));
    return *code;
}

CodedAttack parseEntry(std::string_view written) {
    const std::string text = replaced(trimmed(written), "\t", " ");
    std::vector<std::string_view> parts = split(text, ' ');
    std::erase(parts, "");
    if (parts.size() == 4 && isDigits(parts.back()))
        parts.pop_back();
    if (parts.size() != 3)
        fail("each attack is a type, a description and dice, with | between attacks, as in "
             "1 3 2-1d6|15 4 2d4");
    CodedAttack attack{codeFrom(parts[0], "type"), codeFrom(parts[1], "description")};
    std::string_view dice = parts[2];
    dice.remove_suffix(dice.ends_with(';') ? 1 : 0);
    if (const std::size_t dash = dice.find('-'); dash < dice.find_first_of("dD")) {
        attack.times = parseNumber<int>(dice.substr(0, dash)).value_or(0);
        dice.remove_prefix(dash + 1);
    }
    if (attack.times < 1 || attack.times > mostRepeats)
        fail("the count before an attack's dice is from 1 to {}, as in 2-1d6", mostRepeats);
    const std::optional<Dice> parsed = parsePlainDice(dice);
    if (!parsed)
        fail("an attack's dice look like 2d4, or 2-1d6 for two attacks, not '{}'", printable(parts[2]));
    attack.dice = *parsed;
    return attack;
}

template <typename Row>
const Row* rowWithCode(const Table<Row>& rows, int code) {
    const auto found = std::ranges::find(rows, code, &Row::code);
    return code != 0 && found != rows.end() ? &*found : nullptr;
}

Power blowFor(const Pack& pack, const CodedAttack& attack) {
    const BlowKind* const kind = rowWithCode(pack.blows, attack.type);
    const Verb* const verb = rowWithCode(pack.verbs, attack.description);
    if (kind == nullptr)
        fail("the pack has no blow with the code {}, for that attack type", attack.type);
    if (verb == nullptr && attack.description != 0)
        fail("the pack has no verb with the code {}, for that description", attack.description);
    return {.delivery = Delivery::Blow,
            .verb = verb != nullptr ? verb->id : VerbId{},
            .damage = attack.dice,
            .times = attack.times,
            .kind = kind->id};
}

/// Keeps as much of a blow as an entry allows.
Power revised(const Pack& pack, Power blow, const CodedAttack& attack) {
    const CodedAttack was = codedAttackOf(pack, blow);
    if (was.type != attack.type || was.description != attack.description)
        return blowFor(pack, attack);
    blow.times = attack.times;
    if (was.dice != attack.dice)
        blow.damage = attack.dice;
    return blow;
}

} // namespace

CodedAttacks parseAttackString(std::string_view text) {
    CodedAttacks attacks;
    if (trimmed(text).empty())
        return attacks;
    for (const std::string_view entry : split(text, '|')) {
        if (const CodedAttack attack = parseEntry(entry); attack.type != 0)
            attacks.push_back(attack);
        if (attacks.size() > mostWords)
            fail("it is beyond the limit of {} attacks", mostWords);
    }
    return attacks;
}

std::string attackString(const CodedAttacks& attacks) {
    std::string text;
    for (const auto& [type, description, times, dice] : attacks) {
        const std::string repeats = times > 1 ? fmt::format("{}-", times) : "";
        appendListed(text, fmt::format("{} {} {}{}", type, description, repeats, toText(dice)), "|");
    }
    return text.empty() ? "0 0 0d0" : text;
}

CodedAttack codedAttackOf(const Pack& pack, const Power& blow) {
    return {std::max(pack.blows[blow.kind].code, 1), blow.verb ? std::max(pack.verbs[blow.verb].code, 1) : 0,
            blow.times, plainDice(blow.damage, 1)};
}

CodedAttacks codedAttacksOf(const Pack& pack, const Monster& monster) {
    CodedAttacks attacks;
    for (const Power& power : monster.attacks) {
        if (power.delivery == Delivery::Blow)
            attacks.push_back(codedAttackOf(pack, power));
    }
    return attacks;
}

void setCodedAttacks(const Pack& pack, Monster& monster, const CodedAttacks& attacks) {
    Powers powers;
    auto next = attacks.begin();
    for (const Power& power : monster.attacks) {
        if (power.delivery != Delivery::Blow)
            powers.push_back(power);
        else if (next != attacks.end())
            powers.push_back(revised(pack, power, *next++));
    }
    for (; next != attacks.end(); ++next)
        powers.push_back(blowFor(pack, *next));
    if (powers.size() > mostWords)
        fail("it is beyond the limit of {} attacks", mostWords);
    monster.attacks = std::move(powers);
}

std::vector<std::string> addUnknownCodes(Pack& pack, const CodedAttacks& attacks) {
    std::vector<std::string> added;
    for (const CodedAttack& attack : attacks) {
        const bool documented = attack.type <= lastAttackType || attack.type == blankAttackType;
        if (!documented && rowWithCode(pack.blows, attack.type) == nullptr) {
            pack.blows.add(
                {.name = freshName(pack, schemaOf(TableId::Blows), fmt::format("type-{}", attack.type)),
                 .aim = -limit::modifier,
                 .wounds = false,
                 .code = attack.type});
            added.push_back(fmt::format("attack type {} is unknown, and is kept as a blow that does nothing",
                                        attack.type));
        }
        if (attack.description != 0 && rowWithCode(pack.verbs, attack.description) == nullptr) {
            pack.verbs.add({.name = freshName(pack, schemaOf(TableId::Verbs),
                                              fmt::format("attack-{}", attack.description)),
                            .thirdPerson = "attacks",
                            .telling = Telling::Never,
                            .code = attack.description});
            added.push_back(fmt::format("description {} is unknown, and is kept as a verb that is never told",
                                        attack.description));
        }
    }
    return added;
}

std::optional<Dice> parsePlainDice(std::string_view text) {
    const std::size_t d = text.find_first_of("dD");
    const bool plain =
        d != std::string_view::npos && isDigits(text.substr(0, d)) && isDigits(text.substr(d + 1));
    return plain ? parseDice(text) : std::nullopt;
}

Dice plainDice(Dice dice, int level) {
    if (dice.low == 0 && dice.high == 0)
        return Dice::of(dice.countAt(level), dice.sides);
    const int twiceMean = std::max(dice.lowest(level) + dice.highest(level), 0);
    // The nearest mean; then what fits Imoria's five characters, and eight sides as its own dice have.
    const auto badness = [&](Dice each) {
        const bool wild = each.sides > 20 && each.count < 10;
        return std::tuple(wild, std::abs(each.lowest() + each.highest() - twiceMean), each.sides == 1,
                          toText(each).size() > 5, std::abs(each.sides - 8));
    };
    Dice best;
    for (int sides = 1; twiceMean > 0 && sides <= mostDice; ++sides) {
        const Dice each = Dice::of(std::clamp((twiceMean + sides / 2) / (sides + 1), 1, mostDice), sides);
        if (best.empty() || badness(each) < badness(best))
            best = each;
        if (sides >= 99 && best.lowest() + best.highest() == twiceMean)
            break;
    }
    return best;
}

} // namespace yendor
