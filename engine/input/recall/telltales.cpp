#include "engine/input/recall/telltales.h"

#include "engine/world/stats.h"

#include <set>

namespace yendor {
namespace {

using E = EventKind;
using W = EffectWord;

constexpr auto harms = std::to_array<HarmSign>({
    {"condition", {E::ConditionBegan}, {W::Inflict}, "It can leave you {}.", TableId::Conditions},
    {"stat", {E::StatLowered, E::StatSustained}, {W::Drain}, "It drains {}.", TableId::Stats},
    {"element", {E::Hurt, E::BoltPassed, E::Unharmed}, {W::Damage}, "It attacks with {}.", TableId::Elements},
    {"level", {E::LevelLost}, {W::DrainLevel}, "It drains levels."},
    {"experience", {E::ExperienceDrained}, {W::DrainExperience}, "It drains experience."},
    {"life", {E::LifeDrained}, {W::DrainLife}, "It drains your greatest hit points."},
    {"mana", {E::ManaDrained}, {W::DrainMana}, "It drains your magic."},
    {"rust", {E::Rusted}, {W::Rust}, "It rusts armour."},
    {"corrosion", {E::Corroded}, {W::Corrode, W::Etch}, "It corrodes your gear."},
    {"metal", {E::MetalBitten, E::MetalEaten, E::MetalProof}, {W::EatMetal}, "It eats metal."},
    {"disenchantment", {E::Disenchanted}, {W::Disenchant}, "It disenchants your gear."},
    {"curse", {E::Cursed}, {W::Curse}, "It curses your gear."},
    {"ruin", {E::Destroyed, E::Burned, E::Soaked}, {W::Destroy, W::Burn, W::Soak}, "It ruins your things."},
    {"charges", {E::Discharged}, {W::DrainCharges}, "It drains charges."},
    {"light", {E::LightDrained}, {W::DrainLight}, "It drains your light."},
    {"food", {E::Devoured}, {W::Devour}, "It eats from your pack."},
    {"gold", {E::GoldStolen}, {W::StealGold}, "It steals gold."},
    {"theft", {E::Stolen}, {W::StealItem}, "It steals from your pack."},
    {"disarming",
     {E::Fumbled, E::Animated},
     {W::Fumble, W::Animate},
     "It can take the weapon from your hand."},
    {"grip", {E::Gripped}, {W::Grip}, "It can hold you fast."},
    {"engulfing", {E::Engulfed}, {W::Engulf}, "It can swallow you."},
    {"teleport", {E::Teleported}, {W::Teleport}, "It can teleport you."},
    {"pull", {E::Pulled}, {W::Pull}, "It can pull you to its side."},
    {"buffet", {E::Buffeted, E::Slammed}, {W::Buffet}, "It can blow you about."},
    {"maiming", {E::Maimed}, {W::Maim}, "Its wounds heal only by magic."},
    {"forgetting", {E::Forgot}, {W::Forget}, "It can make you forget the map."},
    {"polymorph", {E::Transformed}, {W::Polymorph}, "It can change your shape."},
    {"stone", {E::Petrified}, {W::Petrify}, "It can turn you to stone."},
    {"summons", {E::Summoned, E::Swarmed}, {W::Summon, W::Conjure, W::Swarm}, "It summons help."},
});

constexpr auto habits = std::to_array<HabitSign>({
    {TraitWord::Mean, {E::Woke}, "It wakes when you come near."},
    {TraitWord::Breeds, {E::Bred}, "It breeds."},
    {TraitWord::Disguised, {E::Unmasked}, "It lies in disguise."},
    {TraitWord::Hides, {E::Uncovered}, "It hides under things."},
    {TraitWord::Lurks, {E::Ambushed}, "It drops on you from above."},
    {TraitWord::Dodges, {E::Dodged}, "It dodges blows."},
    {TraitWord::Blinks, {E::Blinked}, "It blinks away from blows."},
    {TraitWord::Teleports, {E::Teleported}, "It teleports."},
    {TraitWord::OpensDoors, {E::Opened, E::Forced}, "It opens doors."},
    {TraitWord::PicksUp, {E::PickedUp}, "It picks things up."},
    {TraitWord::Segmented, {E::Split, E::Severed}, "It can be cut in two."},
    {TraitWord::Heads, {E::Beheaded}, "It loses a head at a time."},
    {TraitWord::Vampiric, {E::Leeched}, "It heals by the harm that it does."},
    {TraitWord::BluntsEdges, {E::Glanced}, "Edged weapons do nothing to it."},
    {TraitWord::ResistsMagic, {E::Shrugged}, "It can shrug off magic."},
    {TraitWord::TurnsSpells, {E::SpellTurned}, "It turns spells back."},
    {TraitWord::AbsorbsSpells, {E::SpellAbsorbed}, "It absorbs spells."},
    {TraitWord::Reforms, {E::Dissolved}, "It vanishes in place of dying."},
    {TraitWord::Regenerates, {}, "It regenerates."},
    {TraitWord::Flies, {}, "It flies."},
    {TraitWord::Erratic, {}, "It moves erratically."},
    {TraitWord::PassesWalls, {}, "It passes through walls."},
    {TraitWord::Stationary, {}, "It never gives chase."},
});

/// FNV-1a, over numbers.
class Fingerprint {
public:
    template <typename... Numbers>
    void add(Numbers... numbers) {
        (mix(numbers), ...);
    }
    void addDice(Dice dice, int level) { add(dice.countAt(level), dice.sides, dice.low, dice.high); }
    void addTraits(const Monster& kind, TraitSet wanted) {
        for (const Trait& trait : kind.traits) {
            if (wanted.has(trait.word))
                add(trait.word, trait.subject, trait.amount.top, trait.amount.bottom);
        }
    }
    std::uint64_t value() const { return std::max<std::uint64_t>(hash_, 1); }

private:
    void mix(std::int64_t number) { hash_ = (hash_ ^ static_cast<std::uint64_t>(number)) * 0x100000001B3U; }
    /// By name, since a later release may number the words otherwise.
    void mix(Named auto word) {
        for (const char letter : nameOf(word))
            mix(letter);
    }

    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

/// Effects, with those of the recipes that they invoke. Each recipe comes once, so a loop of them ends.
class Repertoire {
public:
    explicit Repertoire(const Pack& pack) : pack_(&pack) {}

    void add(const Effects& effects, std::size_t depth = 0) {
        for (const Effect& effect : effects) {
            effects_.push_back(&effect);
            if (effect.word != EffectWord::Invoke || depth == deepestNesting)
                continue;
            for (const int recipe : effect.subjects) {
                if (recipes_.insert(recipe).second)
                    add(pack_->recipes[{recipe}].effects, depth + 1);
            }
        }
    }
    void add(const Powers& powers) {
        for (const Power& power : powers) {
            add(power.effects);
            add(pack_->blows[power.kind].effects);
        }
    }
    void addSpells(const Monster& kind) {
        for (const SpellId spell : kind.spells)
            add(pack_->spells[spell].powers);
    }
    const std::vector<const Effect*>& effects() const { return effects_; }

private:
    const Pack* pack_;
    std::vector<const Effect*> effects_;
    std::set<int> recipes_;
};

/// What it does hand to hand, or in answer to being struck.
Repertoire meleeOf(const Pack& pack, const Monster& kind) {
    Repertoire melee(pack);
    melee.add(kind.attacks);
    for (const Effects* effects :
         {&kind.onTouch, &kind.onStruck, &kind.onAmbush, &kind.whileHolding, &kind.onDeath, &kind.onNotice})
        melee.add(*effects);
    return melee;
}

bool canInflict(const Pack& pack, const Monster& kind, const NoteKey& key) {
    const HarmSign* const harm = harmNamed(key.word);
    Repertoire all = meleeOf(pack, kind);
    all.addSpells(kind);
    return harm != nullptr && std::ranges::any_of(all.effects(), [&](const Effect* effect) {
               if (!harm->causedBy.has(effect->word) || effect->options.has(Option::OnUser))
                   return false;
               if (harm->table == TableId::Elements)
                   return effect->element && effect->element.value == key.row;
               return !harm->table || std::ranges::count(effect->subjects, key.row) > 0;
           });
}

bool hasHabit(const Monster& kind, const NoteKey& key) {
    const HabitSign* const habit = habitNamed(key.word);
    if (habit == nullptr)
        return false;
    const auto has = [&](TraitWord trait) { return contains(kind.traits, trait); };
    switch (habit->trait) {
    case TraitWord::ResistsMagic: return has(habit->trait) || kind.magicResistance > 0;
    case TraitWord::Regenerates: return has(habit->trait) || has(TraitWord::Heals);
    case TraitWord::Stationary: return has(habit->trait) || has(TraitWord::Rooted);
    default: return has(habit->trait);
    }
}

void addHitPoints(Fingerprint& print, const Monster& kind) {
    print.addDice(kind.hitPoints, kind.level);
    print.addTraits(kind, {TraitWord::Hardy});
}

void addWounds(Fingerprint& print, const Monster& kind, const Repertoire& repertoire) {
    constexpr WordSet<EffectWord> wounding{W::Damage, W::Strike, W::Buffet};
    for (const Effect* const effect : repertoire.effects()) {
        if (!wounding.has(effect->word))
            continue;
        print.add(effect->word, effect->element.value);
        print.addDice(effect->amount, kind.level);
        for (const Term& term : effect->terms) {
            print.add(term.gauge, term.share.top, term.share.bottom, term.die.top, term.die.bottom);
            if (term.gauge == Gauge::Level)
                print.add(kind.level);
            else if (term.gauge == Gauge::HitPoints)
                addHitPoints(print, kind);
        }
    }
}

void addRounds(Fingerprint& print, const Pack& pack, const Monster& kind) {
    int blows = 0;
    for (const Power& power : kind.attacks)
        blows += power.delivery == Delivery::Blow ? power.times : 0;
    print.add(blows, paceOf(pack, kind), pack.rules.oneAttackATurn);
    print.addTraits(kind, {TraitWord::Heads, TraitWord::Wildcard, TraitWord::Passive});
}

void addBlows(Fingerprint& print, const Pack& pack, const Monster& kind) {
    for (const Power& power : kind.attacks) {
        if (power.delivery != Delivery::Blow)
            continue;
        const BlowKind& type = pack.blows[power.kind];
        print.addDice(power.damage, kind.level);
        print.add(type.wounds, type.softened ? pack.rules.softeningArmor : 0, type.element.value);
    }
    for (const ItemSpec& carried : kind.kit) {
        print.addDice(pack.items[carried.kind].damage, kind.level);
        print.add(carried.plus, carried.damagePlus, carried.equipped);
    }
    Creature specimen;
    specimen.kind = kind.id;
    refresh(pack, specimen);
    print.add(statBonusOf(pack, specimen).damage, pack.rules.negativeArmorAbsorbs);
    print.addTraits(kind, {TraitWord::Might, TraitWord::Wildcard, TraitWord::Passive});
}

void addWorth(Fingerprint& print, const Rules& rules, const Monster& kind) {
    print.add(kind.experience, rules.experienceByLevel, rules.deepLevelFrom, rules.deepExperience);
    print.addTraits(kind, {TraitWord::Good});
    if (rules.experienceByLevel)
        print.add(kind.level);
    for (const std::vector<int>* const bonuses : {&rules.bonusDivisors, &rules.bonusMultipliers})
        std::ranges::for_each(*bonuses, [&](int each) { print.add(each); });
    if (!rules.bonusDivisors.empty())
        addHitPoints(print, kind);
}

void addHaunts(Fingerprint& print, const Rules& rules, const Monster& kind) {
    print.add(rules.monsterDraw);
    switch (rules.monsterDraw) {
    case MonsterDraw::ByDepth: print.add(kind.depths.first, kind.depths.last); break;
    case MonsterDraw::ByRank: print.add(kind.rank, rules.rankDepths, rules.rankBase); break;
    case MonsterDraw::ByLevel: print.add(kind.level); break;
    }
}

} // namespace

std::span<const HarmSign> harmSigns() {
    return harms;
}

std::span<const HabitSign> habitSigns() {
    return habits;
}

const HarmSign* harmNamed(std::string_view word) {
    const auto* const found = std::ranges::find(harms, word, &HarmSign::name);
    return found != harms.end() ? found : nullptr;
}

const HabitSign* habitNamed(std::string_view word) {
    const auto* const found =
        std::ranges::find(habits, word, [](const HabitSign& habit) { return nameOf(habit.trait); });
    return found != habits.end() ? found : nullptr;
}

int paceOf(const Pack& pack, const Monster& kind) {
    Creature specimen;
    specimen.kind = kind.id;
    refresh(pack, specimen);
    return capped(std::int64_t{100} * specimen.speed / std::max(pack.rules.actionCost, 1));
}

std::uint64_t basisOf(const Pack& pack, const Monster& kind, const NoteKey& key) {
    const auto isImmunity = [&](const Trait& trait) {
        return trait.word == TraitWord::Immune && trait.subject == key.row;
    };
    Fingerprint print;
    switch (key.note) {
    case Note::Inflicts: return canInflict(pack, kind, key) ? 1 : 0;
    case Note::Casts: return std::ranges::count(kind.spells, SpellId{key.row}) > 0 ? 1 : 0;
    case Note::Immune: return std::ranges::any_of(kind.traits, isImmunity) ? 1 : 0;
    case Note::Habit: return hasHabit(kind, key) ? 1 : 0;
    // No edit undoes what happened. This only recognises a kind that has been renamed.
    case Note::Met:
    case Note::Fought:
    case Note::Killed:
    case Note::HeroesKilled:
        addBlows(print, pack, kind);
        addHitPoints(print, kind);
        break;
    case Note::Shallowest:
    case Note::Deepest: addHaunts(print, pack.rules, kind); break;
    case Note::Blows: addRounds(print, pack, kind); break;
    case Note::WorstBlow: addBlows(print, pack, kind); break;
    case Note::WorstMelee:
        addRounds(print, pack, kind);
        addBlows(print, pack, kind);
        addWounds(print, kind, meleeOf(pack, kind));
        print.add(pack.rules.blowEffects);
        print.addTraits(kind, {TraitWord::Constricts});
        for (const Power& power : kind.attacks)
            print.add(power.times);
        break;
    case Note::WorstSpell: {
        Repertoire powers(pack);
        powers.add(kind.attacks);
        powers.addSpells(kind);
        addWounds(print, kind, powers);
        print.add(paceOf(pack, kind));
        print.addTraits(kind, {TraitWord::Channels});
        break;
    }
    case Note::Speed: print.add(paceOf(pack, kind)); break;
    case Note::Experience: addWorth(print, pack.rules, kind); break;
    case Note::LeastToKill:
    case Note::MostToKill:
        addHitPoints(print, kind);
        print.addTraits(kind, {TraitWord::Regenerates, TraitWord::Heals, TraitWord::Heads, TraitWord::Large});
        break;
    }
    return print.value();
}

} // namespace yendor
