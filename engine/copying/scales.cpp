#include "engine/copying/scales.h"

#include "engine/content/columns.h"

#include <cmath>

namespace yendor {
namespace {

constexpr int spanOfLoners = 9;

/// Points that each count for `from` of a die, as points that count for `to` of one.
int rescaled(int points, double from, double to) {
    if (from == 0 || to == 0)
        return points;
    const double most = limit::modifier;
    return static_cast<int>(std::lround(std::clamp(points * std::abs(from / to), -most, most)));
}

double shareOfDie(const Pack& pack, int HitFormula::* term) {
    const HitFormula& formula = pack.rules.heroHitsMonster;
    return static_cast<double>(formula.*term) / std::max(formula.die, 1);
}

} // namespace

int bareArmor(const Pack& pack) {
    return pack.heroes.empty() ? Hero().armor : pack.heroes.row(0).armor;
}

int armorPointsIn(const Pack& to, const Pack& from, int points) {
    return rescaled(points, shareOfDie(from, &HitFormula::armor), shareOfDie(to, &HitFormula::armor));
}

int armorIn(const Pack& to, const Pack& from, int armor) {
    const int points = armorPointsIn(to, from, (armor - bareArmor(from)) * from.rules.armorSign());
    return std::clamp(bareArmor(to) + points * to.rules.armorSign(), -limit::modifier, limit::modifier);
}

int hitBonusIn(const Pack& to, const Pack& from, int bonus) {
    return rescaled(bonus, shareOfDie(from, &HitFormula::bonus), shareOfDie(to, &HitFormula::bonus));
}

int speedIn(const Pack& to, const Pack& from, int speed) {
    const int scaled = rescaled(speed, to.rules.actionCost, from.rules.actionCost);
    return std::clamp(scaled, std::min(speed, 1), limit::speed);
}

int hitPercent(const HitFormula& formula, int level, int armor) {
    const std::int64_t die = std::max(formula.die, 1);
    const std::int64_t needed =
        formula.target - std::int64_t{formula.level} * level - std::int64_t{formula.armor} * armor;
    return static_cast<int>(100 * std::clamp<std::int64_t>(die + 1 - needed, 0, die) / die);
}

SlotId suitSlotOf(const Pack& pack) {
    const auto slot = std::ranges::find(pack.slots, SlotRole::Armor, &Slot::role);
    return slot != pack.slots.end() ? slot->id : SlotId{};
}

bool isWornAs(const Pack& pack, ClassId itemClass, SlotRole role) {
    return std::ranges::any_of(pack.slots, [&](const Slot& slot) {
        return slot.role == role && std::ranges::count(slot.suits, itemClass) > 0;
    });
}

Habitats::Habitats(const Rules& rules, const Table<Monster>& monsters) : rules_(&rules) {
    std::vector<int> spans;
    for (const Monster& monster : monsters) {
        if (monster.rank > 0)
            ranks_.push_back(monster.rank);
        if (monster.depths.last > 0)
            spans.push_back(monster.depths.last - monster.depths.first);
        deepestEnd_ = std::max(deepestEnd_, monster.depths.last);
    }
    std::ranges::sort(ranks_);
    usualSpan_ = spans.empty() ? spanOfLoners : medianOf(std::move(spans));
}

int Habitats::firstDepthOf(const Monster& monster) const {
    if (rules_->monsterDraw == MonsterDraw::ByDepth)
        return monster.depths.first;
    if (monster.rank == 0 || ranks_.empty())
        return 0;
    // A depth's draw spans the first kinds * depth / rank_depths + rank_base of them.
    const std::int64_t place = std::ranges::lower_bound(ranks_, monster.rank) - ranks_.begin() + 1;
    const std::int64_t kinds = std::ssize(ranks_);
    return std::max(capped(((place - rules_->rankBase) * rules_->rankDepths + kinds - 1) / kinds), 1);
}

void Habitats::settle(Monster& monster, int depth) const {
    monster.depths = {};
    monster.rank = 0;
    if (depth < 1)
        return;
    if (rules_->monsterDraw == MonsterDraw::ByDepth) {
        const int last = depth + usualSpan_;
        monster.depths = {depth, last > deepestEnd_ && deepestEnd_ > 0 ? 0 : std::min(last, deepestDepth)};
    } else if (ranks_.empty()) {
        monster.rank = depth;
    } else {
        // It shares the rank of the last kind but one that the depth spans, and so is within the span too.
        const std::int64_t kinds = std::ssize(ranks_);
        const std::int64_t place = kinds * depth / rules_->rankDepths + rules_->rankBase - 1;
        monster.rank = ranks_[static_cast<std::size_t>(std::clamp<std::int64_t>(place, 1, kinds) - 1)];
    }
}

int medianOf(std::vector<int> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

} // namespace yendor
