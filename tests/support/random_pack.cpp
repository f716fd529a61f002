#include "tests/support/random_pack.h"

#include "engine/content/schema.h"
#include "tests/support/drawings.h"

#include <QtGlobal>

namespace yendor::test {
namespace {

class WordMixer {
public:
    WordMixer(const Pack& pack, Random& random) : pack_(&pack), random_(&random) {}

    Traits traits() {
        Traits list(upTo(2));
        for (Trait& trait : list) {
            const TraitEntry& entry = anyTrait();
            trait.word = entry.value;
            trait.subject = entry.subject ? anyRow(*entry.subject) : 0;
            if (entry.amount != TraitAmount::None)
                trait.amount = entry.amount == TraitAmount::Rate ? Ratio{1, 1 + random_->below(3)}
                                                                 : Ratio{random_->below(9) - 4};
        }
        return list;
    }

    Effects effects(int most) {
        Effects list(upTo(most));
        for (Effect& effect : list) {
            const EffectEntry& entry = anyEffect();
            effect.word = entry.value;
            effect.link = &effect != list.data() && oneIn(3) ? anyOf(words<Link>).value : Link::Always;
            if (wanted(entry.subjects))
                effect.subjects = {anyRow(entry.subjectTable)};
            effect.amount = wanted(entry.amount) ? amount() : Dice{};
            if (entry.amount != Need::No && oneIn(5))
                effect.terms = {term()};
            effect.bonus = entry.takesBonus ? random_->below(12) : 0;
            effect.element = oneIn(5) ? ElementId{anyRow(TableId::Elements)} : ElementId{};
            effect.guard = guard();
            effect.options = someOf(entry.options);
            if (const Option option = anyOf(words<Option>).value; circumstances.has(option))
                effect.options.add(option);
            effect.text = entry.value == EffectWord::Say ? "Something stirs." : "";
        }
        return list;
    }

    Powers powers(int most) {
        Powers list(upTo(most));
        for (Power& power : list) {
            const DeliveryEntry& entry = anyOf(words<Delivery>);
            power.delivery = entry.value;
            power.damage = entry.value == Delivery::Blow ? Dice::of(1, 4) : Dice{};
            if (entry.value == Delivery::Blow && !pack_->blows.empty())
                power.kind = anyOf(pack_->blows).id;
            const int isLimited = random_->below(2);
            power.range = isLimited * random_->below(9);
            power.guard = guard();
            power.options = someOf(entry.options);
            while (power.effects.empty())
                power.effects = effects(3);
        }
        return list;
    }

    bool oneIn(int times) { return random_->below(times) == 0; }

private:
    template <typename Range>
    auto anyOf(const Range& range) -> decltype(*range.begin()) {
        return Roller(*random_).pick(range, "word");
    }

    /// One for which the pack has the rows.
    const EffectEntry& anyEffect() {
        const EffectEntry& entry = anyOf(words<EffectWord>);
        return schemaOf(entry.subjectTable).size(*pack_) > 0 ? entry : anyEffect();
    }

    const TraitEntry& anyTrait() {
        for (;;) {
            const TraitEntry& entry = anyOf(words<TraitWord>);
            if (!entry.subject || schemaOf(*entry.subject).size(*pack_) > 0)
                return entry;
        }
    }

    Term term() {
        return {anyOf(words<Gauge>).value,
                {1 + random_->below(3), 1 + random_->below(3)},
                oneIn(2) ? Ratio{} : always};
    }

    std::size_t upTo(int most) { return static_cast<std::size_t>(random_->below(most + 1)); }
    bool wanted(Need need) { return need == Need::Required || (need == Need::Optional && !oneIn(4)); }

    Dice amount() {
        constexpr std::array extremes{Dice::of(mostDice, mostDice), Dice::between(-9, 0),
                                      Dice{1, 8, 0, 0, true}, Dice::exactly(100'000'000),
                                      Dice::exactly(-100'000'000)};
        return oneIn(12) ? anyOf(extremes) : Dice::of(1, 6);
    }

    int anyRow(TableId table) {
        const TableSchema& schema = schemaOf(table);
        const auto rows = static_cast<int>(schema.size(*pack_));
        return rows == 0 ? 0 : schema.idAt(*pack_, upTo(rows - 1));
    }

    Guard guard() {
        return {.chance = oneIn(3) ? Ratio{1, 3} : always,
                .save = oneIn(4) ? SaveId{anyRow(TableId::Saves)} : SaveId{},
                .unless = oneIn(6) ? TraitSet{anyOf(words<TraitWord>).value} : TraitSet{}};
    }

    Options someOf(Options allowed) {
        Options chosen;
        for (const auto& option : words<Option>) {
            if (allowed.has(option.value) && oneIn(2))
                chosen.add(option.value);
        }
        return chosen;
    }

    const Pack* pack_;
    Random* random_;
};

template <typename Row, typename Change>
void changeEach(Table<Row>& table, const Change& change) {
    for (std::size_t index = 0; index < table.size(); ++index)
        change(table.row(index));
}

template <typename List>
void append(List& list, const List& more) {
    list.insert(list.end(), more.begin(), more.end());
}

void mixRules(Pack& pack, Random& random) {
    const TableSchema& rules = schemaOf(TableId::Rules);
    for (const Column& column : rules.columns()) {
        // A town needs terrain of its own.
        if (column.type == CellType::Flag && (column.name != "town" || pack.rules.town))
            rules.setCell(pack, 0, column, random.below(2) == 0 ? "yes" : "no");
    }
    for (Phase& phase : pack.rules.phases)
        std::swap(phase, Roller(random).pick(pack.rules.phases, "phase"));
    pack.rules.blowEffects = Roller(random).pick(words<BlowEffects>, "rule").value;
}

} // namespace

int randomPacksOr(int usual) {
    bool isSet = false;
    const int wanted = qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS", &isSet);
    return isSet ? wanted : usual;
}

Traits randomTraits(const Pack& pack, Random& random) {
    return WordMixer(pack, random).traits();
}

Effects randomEffects(const Pack& pack, Random& random, int most) {
    return WordMixer(pack, random).effects(most);
}

Powers randomPowers(const Pack& pack, Random& random, int most) {
    return WordMixer(pack, random).powers(most);
}

Pack withSturdyHero(Pack pack, Random& random) {
    Hero& hero = pack.heroes.row(0);
    hero.level = 1 + random.below(15);
    hero.hitPoints = Dice::exactly(1000);
    for (int left = 14; left > 0; --left) {
        const ItemKind& kind = Roller(random).pick(pack.items, "kit");
        if (pack.classes[kind.itemClass].kept != Keeping::Purse)
            hero.kit.push_back({.kind = kind.id, .plus = random.below(3), .cursed = random.below(10) == 0});
    }
    return pack;
}

Pack withRandomWords(Pack pack, Random& random) {
    WordMixer mix(pack, random);
    changeEach(pack.heroes, [&](Hero& hero) {
        append(hero.attacks, mix.powers(1));
        hero.traits = mix.traits();
    });
    changeEach(pack.monsters, [&](Monster& monster) {
        append(monster.attacks, mix.powers(2));
        append(monster.traits, mix.traits());
        monster.onDeath = mix.effects(2);
        for (Effects* effects :
             {&monster.eaten, &monster.onTouch, &monster.onStruck, &monster.onAmbush, &monster.whileHolding})
            append(*effects, mix.effects(mix.oneIn(4) ? 2 : 0));
        if (mix.oneIn(4))
            monster.speed =
                pack.rules.speedScale == SpeedScale::Steps ? random.below(9) - 3 : random.below(400);
    });
    changeEach(pack.items, [&](ItemKind& item) {
        append(item.traits, mix.traits());
        item.use = mix.powers(2);
        for (Powers* powers : {&item.onPickUp, &item.onEquip, &item.onUnequip, &item.eachTurn})
            *powers = mix.powers(mix.oneIn(4) ? 1 : 0);
    });
    changeEach(pack.traps, [&](TrapKind& trap) { trap.effects = mix.powers(2); });
    changeEach(pack.conditions, [&](Condition& condition) {
        append(condition.traits, mix.traits());
        condition.onRepeat = mix.effects(2);
        condition.onHit = mix.effects(1);
        condition.eachTurn = mix.effects(mix.oneIn(6) ? 1 : 0);
    });
    changeEach(pack.spells, [&](Spell& spell) { append(spell.powers, mix.powers(1)); });
    changeEach(pack.blows, [&](BlowKind& kind) { append(kind.effects, mix.effects(1)); });
    changeEach(pack.races, [&](Race& race) { append(race.traits, mix.traits()); });
    changeEach(pack.realms, [&](Realm& realm) { append(realm.hazard, mix.effects(1)); });
    changeEach(pack.terrain, [&](Terrain& terrain) {
        append(terrain.effects, mix.effects(terrain.effects.empty() ? 0 : 1));
    });
    pack.rules.whenStarving = mix.effects(2);
    mixRules(pack, random);
    return pack;
}

Pack withRandomDungeon(Pack pack, Random& random) {
    Roller roll(random);
    std::vector<LevelPlanId> levels;
    for (int left = 6; left > 0; --left) {
        LevelPlan plan =
            randomDrawing(pack, {roll.between(2, 16, "width"), roll.between(2, 9, "height")}, random);
        plan.goalTurns = roll.between(1, 20, "goal turns");
        plan.wanderers = left % 2 == 0;
        if (left <= 2) {
            plan.role = LevelRole::Vault;
            plan.vaultChance = {1, 2};
            plan.vaultDepths = {1, 0};
            pack.levels.add(std::move(plan));
        } else {
            plan.goal = roll.pick(words<Goal>, "goal").value;
            levels.push_back(pack.levels.add(std::move(plan)).id);
        }
    }
    pack.plan.add({.name = "drawn",
                   .depths = {roll.between(1, 2, "depth"), roll.between(2, 6, "depth")},
                   .levels = levels});

    Rules& rules = pack.rules;
    rules.lastDepth = roll.below(7, "last depth");
    rules.victory = roll.pick(words<Victory>, "victory").value;
    rules.victoryItem = roll.pick(pack.items, "victory item").id;
    rules.victoryMonster = roll.pick(pack.monsters, "victory monster").id;
    rules.levelsPersist = roll.chance({1, 2}, "persist");
    if (roll.chance({1, 3}, "ascends"))
        pack.heroes.row(0).traits.push_back({TraitWord::Ascends});
    return pack;
}

} // namespace yendor::test
