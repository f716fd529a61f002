#include "engine/check/presence.h"

#include "engine/check/itinerary.h"
#include "engine/generate/drawn.h"
#include "engine/generate/spawn.h"

namespace yendor {

Presence::Presence(const Pack& pack, int bottom, Levels levels) : pack_(&pack), deepestDrawn_(bottom) {
    for (const ItemKind& kind : pack.items) {
        if (kind.chance > 0 && (kind.foundFrom <= bottom || !pack.rules.anyItemChance.never()))
            drawable_.emplace(kind.itemClass, kind.id);
    }
    for (const Monster& monster : pack.monsters) {
        for (const Trait& trait : monster.traits) {
            if (trait.word == TraitWord::Accompanies)
                companions_.emplace(trait.subject, monster.id);
        }
    }
    for (const LevelPlan* const level : levelsInDungeon(pack))
        addLevel(*level, bottom);
    if (levels == Levels::All) {
        for (const LevelPlan& level : pack.levels)
            addLevel(level, level.depth);
    }
    addGenerated(bottom);
    for (const Hero& hero : pack.heroes)
        add(hero.id);
    for (const Building& building : pack.buildings)
        add(pack.rules.town && building.count > 0 ? building.id : BuildingId{});
    for (const Race& race : pack.races)
        add(race.id);
    for (const Spell& spell : pack.spells)
        add(spell.casters.empty() ? SpellId{} : spell.id);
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
            addClass(thing.ofClass);
    }
}

void Presence::addGenerated(int bottom) {
    const Rules& rules = pack_->rules;
    addMonsters();
    addSentFor(bottom);
    addItems(bottom);
    addFeatures(bottom);
    addRealms(bottom);
    for (const TrapKind& trap : pack_->traps) {
        if (trap.chance > 0 && trap.foundFrom <= bottom)
            add(trap.id);
    }
    add(rules.goldItem);
    add(rules.ghostMonster);
    for (const ItemKindId made :
         {rules.statueItem, rules.meatItem, rules.blankItem, rules.mapItem, rules.letterItem})
        add(made);
    const bool reachesBottom = rules.lastDepth > 0 && bottom >= rules.lastDepth;
    if (reachesBottom && rules.victory == Victory::Fetch)
        add(rules.victoryItem);
    if (reachesBottom && rules.victory == Victory::Slay)
        add(rules.victoryMonster);
}

void Presence::addMonsters() {
    if (pack_->rules.monsterDraw == MonsterDraw::ByRank) {
        // The draw only widens with depth.
        const std::vector<int> first = monsterWeights(*pack_, 1);
        const std::vector<int> last = monsterWeights(*pack_, deepestDrawn_);
        for (std::size_t row = 0; row < last.size(); ++row) {
            if (first[row] > 0 || last[row] > 0)
                add(pack_->monsters.row(row).id);
        }
        return;
    }
    const Rules& rules = pack_->rules;
    const auto beyond = rules.outOfDepthChance.never() ? 0 : std::ssize(rules.outOfDepthShares);
    for (const Monster& monster : pack_->monsters) {
        const bool drawn = rules.monsterDraw == MonsterDraw::ByLevel
                               ? monster.level >= rules.topDepth() && monster.level <= deepestDrawn_ + beyond
                               : monster.depths.first > 0 && monster.depths.first <= deepestDrawn_;
        if (drawn && !isReserved(monster))
            add(monster.id);
    }
}

void Presence::addSentFor(int bottom) {
    const int bossDepth = pack_->rules.bossDepth;
    const bool anyIsGood = std::ranges::any_of(
        pack_->monsters, [](const Monster& each) { return contains(each.traits, TraitWord::Good); });
    for (const Monster& monster : pack_->monsters) {
        if ((bossDepth > 0 && bossDepth <= bottom && contains(monster.traits, TraitWord::Boss)) ||
            (anyIsGood && contains(monster.traits, TraitWord::Avenges)))
            add(monster.id);
    }
}

void Presence::addKindred(KindredId kindred) {
    if (!found_.insert(keyOf({TableId::Kindreds, kindred.value})).second)
        return;
    for (const Monster& monster : pack_->monsters) {
        if (!isReserved(monster) && belongsTo(monster, pack_->kindreds[kindred]))
            add(monster.id);
    }
}

void Presence::addItems(int bottom) {
    addClass(pack_->rules.famineClass);
    for (const ItemClass& itemClass : pack_->classes) {
        if (itemClass.chance > 0 || pack_->rules.itemDraw == ItemDraw::ByLevel)
            addClass(itemClass.id);
    }
    for (const ItemKind& kind : pack_->items) {
        if (Depths{1, bottom}.contains(kind.placedFrom) || Depths{1, bottom}.contains(kind.placedOn.first))
            add(kind.id);
        if (kind.chance > 0 && kind.mostPerGame > 0)
            add(kind.substitute);
    }
}

void Presence::addFeatures(int bottom) {
    const Rules& rules = pack_->rules;
    const Itinerary itinerary(*pack_);
    const auto isGenerated = [&](Depths depths) {
        const std::vector<Depths> parts = itinerary.generatedWithin(depths);
        return !parts.empty() && parts.front().first <= bottom;
    };
    for (const SpecialRoom& room : pack_->rooms) {
        if ((room.overDepth > 0 || !room.chance.never()) && isGenerated(room.depths))
            addRoom(room);
    }
    if (rules.layout == RoomLayout::Scattered) {
        add(rules.boulderItem);
        add(rules.sealedNicheChance.never() ? ItemKindId{} : rules.sealedNicheItem);
        add(rules.strongroomChance.never() ? MonsterId{} : rules.strongroomGuard);
        add(rules.strongroomChance.never() ? TrapKindId{} : rules.strongroomTrap);
    }
    if (isGenerated({rules.mazesFrom, 0})) {
        add(rules.boulderItem);
        add(rules.mazeGuardian);
        addClass(rules.mazeClass);
        for (const ItemSpec& prize : rules.mazePrizes)
            addSpec(prize);
    }
}

/// One gate within reach is taken to open them all; whether it does is for `checkRealms` to say.
void Presence::addRealms(int bottom) {
    const auto isInReach = [&](const Gate& gate) { return Depths{1, bottom}.contains(gate.from.first); };
    if (std::ranges::none_of(pack_->gates, isInReach))
        return;
    for (const Realm& realm : pack_->realms) {
        add(realm.id);
        add(realm.ruler);
        for (const MonsterId dweller : realm.dwellers)
            add(dweller);
        for (const Monster& monster : pack_->monsters) {
            if (realm.dwellers.empty() && realm.depths.contains(monster.depths.first) && !isReserved(monster))
                add(monster.id);
        }
        for (const ItemKind& kind : pack_->items)
            add(realm.depths.contains(kind.placedOn.first) ? kind.id : ItemKindId{});
    }
}

void Presence::addRoom(const SpecialRoom& room) {
    add(room.keeper);
    add(room.master);
    addClass(room.items.highest() > 0 ? room.itemClass : ClassId{});
    add(room.treasure);
    if (room.remains)
        add(pack_->rules.corpseItem);
    for (const std::vector<MonsterId>* dwellers : {&room.dwellers, &room.rareDwellers}) {
        for (const MonsterId dweller : *dwellers)
            add(dweller);
    }
    for (const ItemClass& itemClass : pack_->classes) {
        if (room.keeper && itemClass.shopShare > 0)
            addClass(itemClass.id);
    }
}

void Presence::addSpec(const ItemSpec& spec) {
    add(spec.kind);
    addClass(spec.anyOf);
}

void Presence::addClass(ClassId itemClass) {
    if (!itemClass || !classesAskedFor_.insert(itemClass).second)
        return;
    for (auto [each, end] = drawable_.equal_range(itemClass); each != end; ++each)
        add(each->second);
}

void Presence::add(Reference row) {
    if (row.id != 0 && found_.insert(keyOf(row)).second)
        unfollowed_.push_back(row);
}

void Presence::follow(const Effects& effects) {
    constexpr WordSet<EffectWord> bringers{EffectWord::Summon,  EffectWord::Polymorph, EffectWord::DropItem,
                                           EffectWord::Inflict, EffectWord::Invoke,    EffectWord::Soak,
                                           EffectWord::Lay,     EffectWord::Swarm,     EffectWord::Animate,
                                           EffectWord::Spread,  EffectWord::SetTrap};
    for (const Effect& effect : effects) {
        if (effect.word == EffectWord::Shackle) {
            add(pack_->rules.ballItem);
            add(pack_->rules.chainItem);
        }
        if (effect.word == EffectWord::Conjure)
            std::ranges::for_each(effect.subjects, [this](int kindred) { addKindred({kindred}); });
        if (!bringers.has(effect.word))
            continue;
        for (const int subject : effect.subjects)
            add({wordOf(effect.word).subjectTable, subject});
    }
}

/// What a row turns into, leaves behind, or brings with it.
void Presence::followKin(Reference row) {
    if (row.table == TableId::Monsters) {
        const Monster& monster = pack_->monsters[MonsterId{row.id}];
        add(pack_->rules.growthPerLevel > 0 ? monster.growsInto : MonsterId{});
        add(monster.corpseChance.never() ? ItemKindId{} : pack_->rules.corpseItem);
        for (const SpellId spell : monster.spells)
            add(spell);
        for (const Trait& trait : monster.traits) {
            if (trait.word == TraitWord::FleesAs || trait.word == TraitWord::Spreads)
                add({wordOf(trait.word).subject.value_or(TableId::About), trait.subject});
        }
        for (auto [companion, end] = companions_.equal_range(row.id); companion != end; ++companion)
            add(companion->second);
    } else if (row.table == TableId::Items) {
        const ItemKind& kind = pack_->items[ItemKindId{row.id}];
        for (const ItemKindId other : {kind.enchantedInto, kind.revertsTo, kind.fake, kind.inKit})
            add(other);
        add(pack_->rules.studyTurns > 0 ? kind.teaches : SpellId{});
    } else if (row.table == TableId::Traps) {
        add(pack_->traps[TrapKindId{row.id}].standIn);
    } else if (row.table == TableId::Heroes) {
        add(pack_->heroes[HeroId{row.id}].pet);
    }
}

void Presence::follow(Reference row) {
    followKin(row);
    const Overloaded followValue{
        [&](const Effects& effects) { follow(effects); },
        [&](const Powers& powers) {
            for (const Power& power : powers) {
                follow(power.effects);
                add(power.kind);
            }
        },
        [&](const std::vector<ItemSpec>& kit) {
            // The rules' only such list is the prizes, which need a maze.
            if (row.table == TableId::Rules)
                return;
            for (const ItemSpec& spec : kit)
                addSpec(spec);
        },
        [&](const std::vector<Placement>& things) {
            for (const Placement& thing : things) {
                add(thing.monster);
                addSpec(thing.item);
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
        if (column.mayRefer)
            std::visit(followValue, table.value(*pack_, *position, column));
    }
}

} // namespace yendor
