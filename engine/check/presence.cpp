#include "engine/check/presence.h"

#include "engine/generate/drawn.h"

namespace yendor {

Presence::Presence(const Pack& pack, int bottom, Levels levels) : pack_(&pack), deepestDrawn_(bottom) {
    for (const LevelPlan* const level : levelsInDungeon(pack))
        addLevel(*level, bottom);
    if (levels == Levels::All) {
        for (const LevelPlan& level : pack.levels)
            addLevel(level, level.depth);
    }
    addGenerated(bottom);
    for (const Hero& hero : pack.heroes)
        add(hero.id);
    follow({TableId::Rules});
    while (!unfollowed_.empty()) {
        const Reference row = unfollowed_.back();
        unfollowed_.pop_back();
        follow(row);
    }
}

void Presence::addLevel(const LevelPlan& level, int depth) {
    add(level.id);
    for (const Placement& thing : level.things) {
        if (thing.random == Chosen::Monster)
            deepestDrawn_ = std::max(deepestDrawn_, depth + thing.deeper);
        if (thing.ofClass)
            classesAskedFor_.insert(thing.ofClass);
    }
}

void Presence::addGenerated(int bottom) {
    const Rules& rules = pack_->rules;
    for (const Monster& monster : pack_->monsters) {
        if (monster.depths.first > 0 && monster.depths.first <= deepestDrawn_)
            add(monster.id);
    }
    for (const ItemKind& kind : pack_->items) {
        const bool classIsDrawn = pack_->classes[kind.itemClass].chance > 0 ||
                                  kind.itemClass == rules.famineClass ||
                                  classesAskedFor_.contains(kind.itemClass);
        if ((kind.chance > 0 && classIsDrawn) || (kind.placedFrom > 0 && kind.placedFrom <= bottom))
            add(kind.id);
        if (kind.chance > 0 && kind.mostPerGame > 0)
            add(kind.substitute);
    }
    for (const TrapKind& trap : pack_->traps) {
        if (trap.chance > 0)
            add(trap.id);
    }
    add(rules.goldItem);
    if (rules.lastDepth > 0 && rules.victory == Victory::Fetch)
        add(rules.victoryItem);
    if (rules.lastDepth > 0 && rules.victory == Victory::Slay)
        add(rules.victoryMonster);
}

void Presence::add(Reference row) {
    if (row.id != 0 && found_.insert(keyOf(row)).second)
        unfollowed_.push_back(row);
}

void Presence::follow(const Effects& effects) {
    constexpr WordSet<EffectWord> bringers{EffectWord::Summon, EffectWord::Polymorph, EffectWord::DropItem,
                                           EffectWord::Inflict};
    for (const Effect& effect : effects) {
        if (!bringers.has(effect.word))
            continue;
        for (const int subject : effect.subjects)
            add({wordOf(effect.word).subjectTable, subject});
    }
}

void Presence::follow(Reference row) {
    const Overloaded followValue{
        [&](const Effects& effects) { follow(effects); },
        [&](const Powers& powers) {
            for (const Power& power : powers)
                follow(power.effects);
        },
        [&](const std::vector<ItemSpec>& kit) {
            for (const ItemSpec& spec : kit)
                add(spec.kind);
        },
        [&](const std::vector<Placement>& things) {
            for (const Placement& thing : things) {
                add(thing.monster);
                add(thing.item.kind);
                add(thing.trap);
            }
        },
        [](const auto& /*bringsNothing*/) {},
    };
    const TableSchema& table = schemaOf(row.table);
    const std::optional<std::size_t> position = table.rowWithId(*pack_, row.id);
    if (!position)
        return;
    for (const Column& column : table.columns()) {
        if (column.type == CellType::Phrase)
            std::visit(followValue, table.value(*pack_, *position, column));
    }
}

} // namespace yendor
