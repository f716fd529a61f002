#include "editor/forms/starters.h"

namespace yendor::form {
namespace {

constexpr Dice usualAmount = Dice::of(1, 6);
constexpr Dice usualTurns = Dice::between(10, 20);
constexpr int usualSlumber = 500;
constexpr Ratio usualHeads{3};

/// 0 if the table is empty, which the pack's check then reports.
int firstRowOf(const Pack& pack, TableId table) {
    return schemaOf(table).size(pack) > 0 ? schemaOf(table).idAt(pack, 0) : 0;
}

} // namespace

Trait starterOf(const Pack& pack, TraitWord word) {
    const TraitEntry& entry = wordOf(word);
    Trait trait{word, entry.subject ? firstRowOf(pack, *entry.subject) : 0};
    if (entry.amount != TraitAmount::None)
        trait.amount = entry.amount == TraitAmount::Rate ? Ratio::percent(50) : Ratio{1};
    if (word == TraitWord::Heads)
        trait.amount = usualHeads;
    return trait;
}

Effect starterOf(const Pack& pack, EffectWord word) {
    const EffectEntry& entry = wordOf(word);
    Effect effect{.word = word};
    if (entry.subjects == Need::Required)
        effect.subjects = {firstRowOf(pack, entry.subjectTable)};
    if (entry.amount == Need::Required)
        effect.amount = usualAmount;
    switch (word) {
    case EffectWord::Inflict: effect.amount = usualTurns; break;
    case EffectWord::Feed: effect.amount = Dice::exactly(std::max(pack.rules.stomachSize / 4, 1)); break;
    case EffectWord::Lull: effect.amount = Dice::exactly(usualSlumber); break;
    case EffectWord::Aim: effect.bonus = pack.rules.monsterHitsHero.die / 2; break;
    case EffectWord::Say: effect.text = "Something happens."; break;
    default: break;
    }
    return effect;
}

Power deliveredBy(const Pack& pack, Power power, Delivery delivery, VerbId verb) {
    const Dice dice = power.damage.empty() ? usualAmount : power.damage;
    Options kept;
    for (const auto& option : words<Option>) {
        if (power.options.has(option.value) && wordOf(delivery).options.has(option.value))
            kept.add(option.value);
    }
    power.options = kept;
    power.verb = verb;
    if (delivery == Delivery::Blow && power.delivery != Delivery::Blow)
        power.damage = dice;
    if (delivery != Delivery::Blow && power.effects.empty()) {
        power.effects = {starterOf(pack, delivery == Delivery::Self ? EffectWord::Heal : EffectWord::Damage)};
        power.effects.front().amount = dice;
    }
    power.delivery = delivery;
    return power;
}

Delivery usualDelivery(const Pack& pack, const CellAt& cell) {
    if (cell.table.id() == TableId::Monsters || cell.table.id() == TableId::Heroes)
        return Delivery::Touch;
    if (cell.table.id() == TableId::Spells && pack.spells.row(cell.row).casters.empty())
        return Delivery::View;
    const bool zapped = cell.table.id() == TableId::Items && cell.column.name == "use" &&
                        pack.classes[pack.items.row(cell.row).itemClass].use == Use::Zap;
    return zapped ? Delivery::Ray : Delivery::Self;
}

} // namespace yendor::form
