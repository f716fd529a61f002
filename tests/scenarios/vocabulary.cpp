#include "tests/scenarios/vocabulary.h"

namespace yendor::test {
namespace {

template <typename Enum>
void addWords(std::map<std::string, VocabularyWord>& all, std::string_view sort) {
    for (const auto& word : words<Enum>)
        all.emplace(fmt::format("{} {}", sort, word.name), word.value);
}

class Stripper {
public:
    explicit Stripper(VocabularyWord word) : word_(word) {}

    template <typename Row, typename... Members>
    void strip(Table<Row>& table, Members... members) const {
        for (std::size_t index = 0; index < table.size(); ++index)
            (strip(table.row(index).*members), ...);
    }

    void strip(Traits& traits) const {
        std::erase_if(traits, [this](const Trait& trait) { return is(trait.word); });
    }

    void strip(Powers& powers) const {
        std::erase_if(powers, [this](const Power& power) { return is(power.delivery); });
        for (Power& power : powers) {
            strip(power.guard);
            strip(power.options);
            strip(power.effects);
        }
    }

    void strip(Effects& effects) const {
        std::erase_if(effects, [this](const Effect& effect) { return is(effect.word); });
        for (Effect& effect : effects) {
            strip(effect.guard);
            strip(effect.options);
            std::erase_if(effect.terms, [this](const Term& term) { return is(term.gauge); });
            if (is(effect.link) && &effect != effects.data())
                effect.link = effect.link == Link::Always ? Link::Then : Link::Always;
        }
    }

private:
    bool is(VocabularyWord word) const { return word == word_; }

    void strip(Guard& guard) const {
        if (is(TraitTest::If))
            guard.only = {};
        if (is(TraitTest::Unless))
            guard.unless = {};
    }

    void strip(Options& options) const {
        Options kept;
        for (const auto& option : words<Option>) {
            if (options.has(option.value) && !is(option.value))
                kept.add(option.value);
        }
        options = kept;
    }

    VocabularyWord word_;
};

} // namespace

const std::map<std::string, VocabularyWord>& vocabulary() {
    static const auto all = [] {
        std::map<std::string, VocabularyWord> found;
        addWords<TraitWord>(found, "trait");
        addWords<EffectWord>(found, "effect");
        addWords<Delivery>(found, "delivery");
        addWords<Option>(found, "option");
        addWords<Link>(found, "link");
        addWords<Gauge>(found, "gauge");
        found.emplace("guard if", TraitTest::If);
        found.emplace("guard unless", TraitTest::Unless);
        return found;
    }();
    return all;
}

Pack without(Pack pack, VocabularyWord word) {
    const Stripper stripper(word);
    Rules& rules = pack.rules;
    for (Effects* effects : {&rules.whenStarving, &rules.whenSpoilt, &rules.whenTainted, &rules.whenWarded,
                             &rules.onMurder, &rules.onEscapingWater, &rules.whenOvercast, &rules.onTheft})
        stripper.strip(*effects);
    stripper.strip(pack.recipes, &Recipe::effects);
    stripper.strip(pack.appearances, &Appearance::oddUse);
    stripper.strip(pack.conditions, &Condition::traits, &Condition::onRepeat, &Condition::onHit,
                   &Condition::eachTurn, &Condition::onEnd);
    stripper.strip(pack.items, &ItemKind::traits, &ItemKind::use, &ItemKind::onPickUp, &ItemKind::onEquip,
                   &ItemKind::onUnequip, &ItemKind::eachTurn, &ItemKind::confusedUse, &ItemKind::vapor);
    stripper.strip(pack.monsters, &Monster::traits, &Monster::attacks, &Monster::onDeath, &Monster::eaten,
                   &Monster::onTouch, &Monster::onStruck, &Monster::onAmbush, &Monster::whileHolding,
                   &Monster::onNotice);
    stripper.strip(pack.traps, &TrapKind::effects);
    stripper.strip(pack.heroes, &Hero::traits, &Hero::attacks);
    stripper.strip(pack.races, &Race::traits);
    stripper.strip(pack.spells, &Spell::powers);
    stripper.strip(pack.terrain, &Terrain::effects);
    stripper.strip(pack.blows, &BlowKind::effects);
    stripper.strip(pack.realms, &Realm::hazard);
    return pack;
}

} // namespace yendor::test
