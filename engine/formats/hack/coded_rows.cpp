#include "engine/formats/hack/coded_rows.h"

#include "engine/formats/hack/code_legend.h"
#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

// What a spoiler does not say of a monster, and is true of most of Hack's.
constexpr Ratio usualDrop{4, 5};
constexpr Ratio usualCorpse{2, 3};
constexpr int usualNutrition = 200;
constexpr Dice leastHitPoints = Dice::of(1, 4);
constexpr int deepestNewcomer = 21;

/// The Attack code for poison, which the spoiler also writes for the Eat code that resists it.
constexpr std::string_view poison = "PS";
constexpr std::string_view resistance = "RS";

} // namespace

CodedRows::CodedRows(const Pack& before, Pack& after, MappedSheet& sheet, const CodeAnswers& answers)
    : before_(before), after_(after), sheet_(sheet), answers_(answers), porter_(codeLegend(), after),
      homes_(before) {}

void CodedRows::fill(const SheetRow& source, std::size_t row) {
    rescale(source, row);
    if (row >= before_.monsters.size())
        welcome(row);
    const std::optional<Cell> eat = sheet_.cell(source, eatCodesField);
    const std::optional<Cell> attack = sheet_.cell(source, attackCodesField);
    const auto codesIn = [&](const Cell& cell) {
        return parseCodes(withPlainMarks(bareText(cell.text(), sheet_.origin())));
    };
    if (eat && attack && eat->cell.undecided) {
        sheet_.attempt(*eat, [&] {
            const std::vector<Code> codes = codesIn(*eat);
            const bool eaten = kindOfLone(*eat, codes, row) == CodeKind::Eat;
            set(*eat, row, CodeKind::Eat, eaten ? codes : std::vector<Code>());
            set(*eat, row, CodeKind::Attack, eaten ? std::vector<Code>() : codes);
        });
        return;
    }
    if (eat)
        sheet_.attempt(*eat, [&] { set(*eat, row, CodeKind::Eat, codesIn(*eat)); });
    if (attack)
        sheet_.attempt(*attack, [&] { set(*attack, row, CodeKind::Attack, codesIn(*attack)); });
}

void CodedRows::rescale(const SheetRow& source, std::size_t row) {
    const auto convert = [&](std::string_view field, int Monster::* member, const auto& scale,
                             const std::string& why) {
        const std::optional<Cell> cell = sheet_.cell(source, field);
        const int given = std::as_const(after_).monsters.row(row).*member;
        if (!cell || withoutPadding(cell->text()).empty() || scale(after_, codeLegend(), given) == given)
            return;
        monsterAt(row).*member = scale(after_, codeLegend(), given);
        sheet_.warnOnce(*cell, why);
    };
    convert("speed", &Monster::speed, speedIn,
            fmt::format("a spoiler's hero moves at {} and this pack's at {}, so the rate is scaled",
                        codeLegend().rules.actionCost, after_.rules.actionCost));
    convert("armor", &Monster::armor, armorIn,
            "this pack counts armour otherwise, so the number is converted");
}

void CodedRows::welcome(std::size_t row) {
    Monster& monster = after_.monsters.row(row);
    monster.name = lowered(monster.name);
    if (monster.hitPoints.highest(monster.level) < 1)
        monster.hitPoints = leastHitPoints;
    // Hack's monsters come for the hero unprovoked.
    if (!after_.rules.monstersStartAwake && monster.traits.empty())
        monster.traits.push_back({.word = TraitWord::Mean});
    if (monster.rank > 0 || monster.depths.first > 0)
        return;
    homes_.settle(monster, std::clamp(2 * monster.level - 2, 1, deepestNewcomer));
    ++newcomers_;
}

CodeKind CodedRows::kindOfLone(const Cell& cell, std::span<const Code> codes, std::size_t row) {
    const std::optional<std::string> ifEaten = gistOf(codes, CodeKind::Eat);
    const std::optional<std::string> ifAttack = gistOf(codes, CodeKind::Attack);
    if (!ifEaten && !ifAttack && codes.size() == 1)
        fail("{} is neither an Eat code nor an Attack code", printable(codes.front().letters));
    if (!ifEaten || !ifAttack || codes.empty())
        return ifAttack ? CodeKind::Attack : CodeKind::Eat;

    const Monster& monster = std::as_const(after_).monsters.row(row);
    const std::vector<std::string_view> eats = codesOf(after_, monster, CodeKind::Eat);
    const std::vector<std::string_view> attacks = codesOf(after_, monster, CodeKind::Attack);
    const auto hasAll = [&](const std::vector<std::string_view>& own) {
        return std::ranges::all_of(
            codes, [&](const Code& code) { return std::ranges::count(own, code.letters) > 0; });
    };
    const auto answer = answers_.find(cell.cell.line);
    const bool answered = answer != answers_.end();
    if (!answered && hasAll(eats) != hasAll(attacks))
        return hasAll(eats) ? CodeKind::Eat : CodeKind::Attack;

    // A monster that does no damage must have some other way to attack.
    const bool harmless =
        std::ranges::none_of(monster.attacks, [](const Power& each) { return each.damage.highest() > 0; });
    const bool likelyAttack = eats.empty() != attacks.empty() ? eats.empty() : harmless || codes.front().odds;
    const CodeKind guess = likelyAttack ? CodeKind::Attack : CodeKind::Eat;
    loneCodes_.push_back({cell.cell.line, monster.name, cell.text(), *ifEaten, *ifAttack,
                          answered ? answer->second : guess, answered});
    return loneCodes_.back().taken;
}

void CodedRows::set(const Cell& cell, std::size_t row, CodeKind kind, std::vector<Code> codes) {
    for (Code& code : codes) {
        if (kind != CodeKind::Eat || code.letters != poison)
            continue;
        code.letters = resistance;
        sheet_.warnOnce(cell, fmt::format("{} is no Eat code, and is taken as {}, resistance to poison",
                                          poison, resistance));
    }
    const Monster before = std::as_const(after_).monsters.row(row);
    setCodes(porter_, after_, row, kind, codes);
    if (kind != CodeKind::Eat || codes.empty() || std::as_const(after_).monsters.row(row) == before)
        return;
    porter_.bringCorpses();
    if (!before.corpseChance.never())
        return;
    Monster& monster = monsterAt(row);
    monster.dropChance = monster.dropChance.never() ? usualDrop : monster.dropChance;
    monster.corpseChance = usualCorpse;
    monster.nutrition = monster.nutrition > 0 ? monster.nutrition : usualNutrition;
    ++newCorpses_;
}

std::vector<LoneCode> CodedRows::finish() {
    const auto warn = [&](std::string text) { sheet_.remark(Remark::warning(std::move(text))); };
    try {
        for (const CopyNote& note : porter_.finish()) {
            if (note.step == CopyStep::Warned)
                warn(toText(after_, note));
        }
    } catch (const Error& error) {
        sheet_.remark({.text = error.what()});
    }
    if (sheet_.failed())
        return std::move(loneCodes_);
    if (newcomers_ > 0)
        warn(fmt::format("a spoiler does not say where monsters live, so level decides the {} of {}",
                         after_.rules.monsterDraw == MonsterDraw::ByRank ? "rank" : "depths",
                         counted(newcomers_, "new monster")));
    if (newCorpses_ > 0)
        warn(fmt::format("an Eat code needs a corpse, so one of nutrition {} is given to {}", usualNutrition,
                         counted(newCorpses_, "monster")));
    return std::move(loneCodes_);
}

} // namespace yendor
