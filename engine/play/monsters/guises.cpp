// Monsters that are not one thing: those that come up as another kind, and wildcards.
#include "engine/play/ground/footing.h"
#include "engine/play/monsters/habits.h"
#include "engine/play/monsters/wits.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// Those that there is only one of, or that could not be met by chance, are no part of any draw.
bool canBeDrawn(const Scene& scene, const Monster& kind) {
    constexpr TraitSet singular{TraitWord::Reforms, TraitWord::Boss, TraitWord::WinsGame};
    return !scene.state.lore->of(kind.id).extinct && kind.id != scene.rules.victoryMonster &&
           kind.comesUpAs.empty() &&
           std::ranges::none_of(kind.traits, [&](const Trait& trait) { return singular.has(trait.word); });
}

bool couldLiveOn(const Monster& kind, const Terrain& ground) {
    TraitSet traits;
    for (const Trait& trait : kind.traits)
        traits.add(trait.word);
    return suitsElement(traits, ground);
}

/// Each glyph is as likely as the next, however many kinds share it.
MonsterId drawByGlyph(Scene& scene, const Creature& monster) {
    const auto fits = [&](const Monster& kind, char32_t glyph) {
        return kind.glyph == glyph && canBeDrawn(scene, kind) && couldLiveOn(kind, scene.terrain(monster.at));
    };
    std::u32string glyphs = fromUtf8(scene.pack.monsters[monster.kind].comesUpAs);
    std::erase_if(glyphs, [&](char32_t glyph) {
        return std::ranges::none_of(scene.pack.monsters,
                                    [&](const Monster& kind) { return fits(kind, glyph); });
    });
    if (glyphs.empty())
        return {};
    const char32_t glyph = scene.roll.pick(glyphs, "glyph");
    const Monster* const kind = scene.roll.pickWeighted(
        scene.pack.monsters, [&](const Monster& each) { return fits(each, glyph) ? 1 : 0; }, "monster kind");
    return kind != nullptr ? kind->id : MonsterId{};
}

/// Its attacks must work without the rest of its row.
bool canTutor(const Scene& scene, const Monster& kind, const Creature& pupil) {
    return kind.id != pupil.kind && std::abs(kind.level - pupil.level) <= scene.rules.wildcardReach &&
           canBeDrawn(scene, kind) && !isReserved(kind) && kind.whileHolding.empty() &&
           !contains(kind.traits, TraitWord::Peaceful) &&
           std::ranges::count(kind.attacks, Delivery::Blow, &Power::delivery) > 0;
}

void drawTraits(Scene& scene, Creature& monster) {
    Traits pool = scene.rules.wildcardTraits;
    std::erase_if(monster.gained, [&](const Trait& trait) { return std::ranges::count(pool, trait) > 0; });
    for (int left = scene.roll.dice(scene.rules.wildcardDraws, "wild traits"); left > 0 && !pool.empty();
         --left) {
        const auto drawn = pool.begin() + scene.roll.below(static_cast<int>(pool.size()), "wild trait");
        monster.gained.push_back(*drawn);
        pool.erase(drawn);
    }
    refresh(scene.pack, monster);
}

std::string aMonster(const Monster& kind) {
    return withArticle(kind.name, kind.naming);
}

} // namespace

bool comesUp(Scene& scene, Creature& monster) {
    const MonsterId kind = scene.terrain(monster.at).walkable ? drawByGlyph(scene, monster) : MonsterId{};
    if (!kind)
        return false;
    const Who before = scene.who(monster);
    reshape(scene, monster, kind);
    monster.stance = monster.has(TraitWord::Peaceful) ? Stance::Peaceful : monster.stance;
    scene.tell({.kind = EventKind::CameUp,
                .actor = before,
                .target = scene.who(monster),
                .text = aMonster(scene.pack.monsters[kind])});
    return true;
}

bool playsWild(Scene& scene, Creature& monster) {
    if (monster.cancelled || !hasHeroInView(scene, monster) ||
        (std::exchange(monster.motive.spoken, true) &&
         !scene.roll.chance(scene.rules.wildcardChange, "wildcard changes")))
        return false;
    const Monster* const tutor = scene.roll.pickWeighted(
        scene.pack.monsters, [&](const Monster& kind) { return canTutor(scene, kind, monster) ? 1 : 0; },
        "borrowed attacks");
    drawTraits(scene, monster);
    if (tutor != nullptr) {
        monster.motive.tutor = tutor->id;
        scene.tell(EventKind::Borrowed, monster, aMonster(*tutor));
    }
    return true;
}

} // namespace yendor
