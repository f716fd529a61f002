#include "engine/play/hero/casting.h"

#include "engine/play/combat/lessons.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/deliveries.h"
#include "engine/play/hero/steps.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/item_actions.h"
#include "engine/play/turn/recovery.h"
#include "engine/world/naming.h"
#include "engine/world/prowess.h"

namespace yendor {
namespace {

constexpr int faintPerMissingPoint = 5;

void loose(Scene& scene, const Creature& caster, const Spell& spell, Direction direction) {
    Cause cause = Scene::causeOf(caster);
    cause.spell = spell.id;
    cause.vigor = caster.hp;
    cause.heading = direction;
    // The hero is a party to every casting, and so hears of one that it cannot see.
    scene.tell({.kind = EventKind::Cast,
                .actor = scene.who(scene.hero),
                .target = scene.who(caster),
                .row = spell.id.value});
    scene.schedule(cause, spell.powers, direction);
}

} // namespace

std::string whyNoCasting(const Pack& pack, const GameState& state, SpellId id) {
    const Creature& hero = state.hero;
    const Spell& spell = pack.spells[id];
    const std::optional<SpellTerms> terms = termsOf(pack, state, spell);
    if (!terms)
        return "You know no such spell.";
    if (terms->level > hero.level)
        return fmt::format("That is beyond you until level {}.", terms->level);
    if (hero.has(TraitWord::Confused) || hero.cancelled)
        return hero.cancelled ? "Your powers are gone." : "You are too confused.";
    if (spell.book && std::ranges::count(hero.items, spell.book, &Item::kind) == 0)
        return fmt::format("You need {}.", withThe(trueKindName(pack, *state.lore, spell.book)));
    if (spell.book && hero.has(TraitWord::Blind))
        return "You cannot see to read it.";
    return terms->mana > hero.mana && !pack.rules.overcastCondition
               ? fmt::format("You have too little {}.", pack.rules.manaName)
               : "";
}

void cast(Scene& scene, SpellId id, Direction direction) {
    Creature& hero = scene.hero;
    const Spell& spell = scene.pack.spells[id];
    const SpellTerms terms = termsIfKnown(scene.pack, hero, spell);
    if (scene.roll.chance(Ratio::percent(terms.failure), "spell fails"))
        scene.tell(EventKind::CastFailed, hero, id.value);
    else
        loose(scene, hero, spell,
              needsDirection(spell.powers) ? aimed(scene, hero, direction) : Direction::None);
    const int shortfall = terms.mana - hero.mana;
    hero.mana = std::max(-shortfall, 0);
    if (shortfall <= 0)
        return;
    hero.manaPart = 0;
    scene.tell(EventKind::Overcast, hero);
    const int turns = scene.roll.between(1, capped(std::int64_t{faintPerMissingPoint} * shortfall), "faint");
    inflict(scene, hero, scene.rules.overcastCondition, turns, Scene::causeOf(hero));
    scene.schedule(Scene::causeOf(hero), scene.rules.whenOvercast, hero);
}

std::string whyNoStudy(const Pack& pack, const GameState& state, const Item& item) {
    const Creature& hero = state.hero;
    if (pack.rules.studyTurns == 0)
        return "No spell is learned by study in this game.";
    if (!state.lore->knows(item.kind))
        return "You must know what it is before you can study it.";
    const Spell& spell = pack.spells[pack.items[item.kind].teaches];
    if (!spell.id)
        return "There is no spell to be learned from that.";
    if (const int level = termsIfKnown(pack, hero, spell).level; level > hero.level)
        return fmt::format("That is beyond you until level {}.", level);
    if (termsOf(pack, state, spell))
        return "You know that spell already.";
    if (hero.traits.overlaps({TraitWord::Blind, TraitWord::Confused}))
        return hero.has(TraitWord::Blind) ? "You cannot see to read it." : "You are too confused.";
    return isAtPeace(pack, state) ? "" : "You cannot study with an enemy in sight.";
}

Ratio study(Scene& scene, Item& item) {
    if (!canPartWith(scene, item, item.count == 1))
        return oneAction;
    const Item used = takeOut(scene, scene.hero, item.id, false);
    const SpellId spell = scene.pack.items[used.kind].teaches;
    scene.state.lore.edit().spells.push_back(spell);
    scene.tell(EventKind::Studied, scene.hero, used);
    scene.tell(EventKind::SpellLearned, scene.hero, spell.value);
    return actionAndTurns(scene, scene.rules.studyTurns - 1);
}

void noteNewSpells(Scene& scene) {
    for (const Spell& spell : scene.pack.spells) {
        const std::optional<SpellTerms> terms = termsOf(scene.pack, scene.hero, spell);
        if (terms && terms->level == scene.hero.level)
            scene.tell(EventKind::SpellLearned, scene.hero, spell.id.value);
    }
}

bool castsAtHero(Scene& scene, const Creature& monster) {
    const Monster& kind = scene.pack.monsters[monster.kind];
    const Point hero = scene.hero.at;
    if (kind.spells.empty() || monster.cancelled || monster.has(TraitWord::Confused) ||
        roughDistance(monster.at, hero) > scene.rules.castRange ||
        !lineIsClear(scene.pack, scene.map(), monster.at, hero))
        return false;
    const int odds = std::max(kind.castOdds, 1);
    if (!scene.roll.chance({kind.castInverted ? odds - 1 : 1, odds}, "cast a spell"))
        return false;
    const Spell& spell = scene.pack.spells[scene.roll.pick(kind.spells, "spell")];
    if (std::ranges::any_of(spell.powers, [&](const Power& power) {
            return hasDropped(scene, monster, scene.hero, power, spell.id);
        }))
        return false;
    loose(scene, monster, spell, directionOf(hero - monster.at));
    return true;
}

} // namespace yendor
