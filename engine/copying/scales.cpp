#include "engine/copying/scales.h"

#include "engine/content/columns.h"
#include "engine/generate/spawn.h"

#include <cmath>

namespace yendor {
namespace {

constexpr int spanOfLoners = 9;
constexpr int midCareer = 10;

/// Points that each count for `from` of a die, as points that count for `to` of one.
int rescaled(int points, double from, double to) {
    if (from == 0 || to == 0)
        return points;
    const double most = limit::modifier;
    return static_cast<int>(std::lround(std::clamp(points * std::abs(from / to), -most, most)));
}

double shareOfDie(const Pack& pack, int HitFormula::* term) {
    return static_cast<double>(pack.rules.heroHitsMonster.*term) / heroDieOf(pack);
}

double actionsOf(const Rules& rules, int speed) {
    if (rules.speedScale == SpeedScale::Rate)
        return 1.0 * speed / rules.actionCost;
    return speed > 0 ? speed : 1.0 / (2 - speed);
}

int speedFor(const Rules& rules, double actions) {
    if (rules.speedScale == SpeedScale::Rate)
        return static_cast<int>(std::lround(std::clamp<double>(actions * rules.actionCost, 1, limit::speed)));
    const double steps = actions >= 1 ? actions : 2 - 1 / std::max(actions, 1.0 / limit::speed);
    return static_cast<int>(std::lround(std::clamp<double>(steps, -fastestPace, fastestPace)));
}

/// The depth by which nine in ten of the kinds have appeared; 0 if none does.
int spanOf(const Pack& pack) {
    const Habitats habitats(pack);
    std::vector<int> depths;
    for (const Monster& monster : pack.monsters) {
        if (const int depth = habitats.firstDepthOf(monster); depth > 0)
            depths.push_back(depth);
    }
    std::ranges::sort(depths);
    return depths.empty() ? 0 : depths[depths.size() * 9 / 10];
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
    if (from.rules.speedScale == SpeedScale::Steps || to.rules.speedScale == SpeedScale::Steps)
        return speedFor(to.rules, actionsOf(from.rules, speed));
    const int scaled = rescaled(speed, to.rules.actionCost, from.rules.actionCost);
    return std::clamp(scaled, std::min(speed, 1), limit::speed);
}

int heroDieOf(const Pack& pack) {
    const int fight = pack.rules.bonusesWidenDie && !pack.heroes.empty() ? pack.heroes.row(0).fight : 0;
    return std::max(pack.rules.heroHitsMonster.die + 5 * fight + fight * midCareer / 2, 1);
}

int hitPercent(const Rules& rules, const HitFormula& formula, int level, int armor) {
    const std::int64_t edge = std::int64_t{formula.level} * level;
    const std::int64_t die = std::max<std::int64_t>(formula.die + (rules.bonusesWidenDie ? edge : 0), 1);
    const std::int64_t needed =
        formula.target - (rules.bonusesWidenDie ? 0 : edge) - std::int64_t{formula.armor} * armor;
    const auto percent = static_cast<int>(100 * std::clamp<std::int64_t>(die + 1 - needed, 0, die) / die);
    return percent + rules.luckyHitChance.of(100 - percent);
}

BlowKindId plainBlowOf(const Pack& pack) {
    const auto plain = std::ranges::find_if(pack.blows, [](const BlowKind& kind) {
        return kind.wounds && !kind.sure && !kind.element && kind.effects.empty();
    });
    return plain != pack.blows.end() ? plain->id : BlowKindId{};
}

SlotId suitSlotOf(const Pack& pack) {
    // Where pieces add up, a suit is the piece that adds most.
    const ItemKind* best = nullptr;
    for (const ItemKind& kind : pack.items) {
        if (pack.rules.armorAdds && kind.slot && pack.slots[kind.slot].role == SlotRole::Armor &&
            (best == nullptr || kind.armor > best->armor))
            best = &kind;
    }
    if (best != nullptr)
        return best->slot;
    const auto slot = std::ranges::find(pack.slots, SlotRole::Armor, &Slot::role);
    return slot != pack.slots.end() ? slot->id : SlotId{};
}

bool isWornAs(const Pack& pack, ClassId itemClass, SlotRole role) {
    return std::ranges::any_of(pack.slots, [&](const Slot& slot) {
        return slot.role == role && std::ranges::count(slot.suits, itemClass) > 0;
    });
}

bool livesInTown(const Rules& rules, const Monster& monster) {
    return rules.town && rules.monsterDraw == MonsterDraw::ByLevel && monster.level == 0 &&
           !isReserved(monster);
}

std::string_view habitatNoun(const Rules& rules) {
    if (rules.monsterDraw == MonsterDraw::ByLevel)
        return "a level above 0";
    return rules.monsterDraw == MonsterDraw::ByRank ? "a rank" : "depths";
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
    if (isReserved(monster))
        return 0;
    if (rules_->monsterDraw == MonsterDraw::ByLevel)
        return monster.level;
    if (rules_->monsterDraw == MonsterDraw::ByDepth)
        return monster.depths.first;
    if (monster.rank == 0 || ranks_.empty())
        return 0;
    // A depth's draw spans the first kinds * depth / rank_depths + rank_base of them.
    const std::int64_t place = std::ranges::lower_bound(ranks_, monster.rank) - ranks_.begin() + 1;
    const std::int64_t kinds = std::ssize(ranks_);
    return std::max(capped(((place - rules_->rankBase) * rules_->rankDepths + kinds - 1) / kinds), 1);
}

Depths Habitats::homeOf(const Monster& monster) const {
    const int first = std::min(firstDepthOf(monster), deepestDepth);
    return {first, rules_->monsterDraw == MonsterDraw::ByDepth && first > 0 ? monster.depths.last : 0};
}

void Habitats::settle(Monster& monster, int depth) const {
    monster.depths = {};
    monster.rank = 0;
    if (rules_->monsterDraw == MonsterDraw::ByLevel) {
        if (depth > 0)
            monster.level = std::min(depth, limit::level);
        else if (!isReserved(monster))
            monster.traits.push_back({.word = TraitWord::SummonedOnly});
        return;
    }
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

DepthScale::DepthScale(const Pack& to, const Pack& from) {
    if ((from.rules.monsterDraw == MonsterDraw::ByLevel) != (to.rules.monsterDraw == MonsterDraw::ByLevel)) {
        toSpan_ = spanOf(to);
        fromSpan_ = spanOf(from);
    }
}

int DepthScale::operator()(int depth) const {
    return depth <= 1 ? depth : std::max(rescaled(depth, toSpan_, fromSpan_), 1);
}

int medianOf(std::vector<int> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

} // namespace yendor
