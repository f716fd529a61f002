// Effects that make something of an item, or unmake it.
#include "engine/play/items/crafts.h"

#include "engine/play/effects/effects.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/items/belongings.h"

namespace yendor {
namespace {

void tellLack(const Impact& on, std::string what) {
    on.scene.tell(EventKind::Lacked, on.target, std::move(what));
}

/// A hero who does it to itself is asked what to work on. Anyone else takes what comes.
bool ply(const Impact& on, std::string_view lack) {
    Scene& scene = on.scene;
    const EffectWord craft = on.effect.word;
    const bool chooses = on.target.isHero() && on.user == &on.target && !on.cause.trap && !on.cause.realm;
    const std::vector<ItemId> items = workable(scene.pack, on.target, craft);
    if (items.empty()) {
        if (chooses)
            tellLack(on, std::string(lack));
        return false;
    }
    const int amount = std::max(on.amountOr(0), 0);
    if (chooses)
        scene.state.question = {.kind = QuestionKind::Choose, .more = amount, .craft = craft};
    else
        workOn(scene, on.target, scene.roll.pick(items, "item worked on"), craft, amount);
    return true;
}

/// What the hero has not got, given that there is nothing that it can write.
std::string wantForWriting(const Scene& scene) {
    if (std::ranges::count(scene.hero.items, scene.rules.blankItem, &Item::kind) == 0)
        return "nothing blank to write on";
    if (!scene.rules.inkItem)
        return "nothing to say";
    return inkOf(scene.pack, scene.hero) == 0 ? "no ink" : "too little ink for anything that you know";
}

} // namespace

template <>
bool takeEffect<EffectWord::Recharge>(const Impact& on) {
    return ply(on, "nothing that takes a charge");
}

template <>
bool takeEffect<EffectWord::Write>(const Impact& on) {
    Scene& scene = on.scene;
    if (!on.target.isHero())
        return false;
    if (on.has(Option::Itself)) {
        if (findItem(scene.hero.items, on.cause.item) == nullptr || on.cause.itemKind != scene.rules.mapItem)
            return false;
        drawChart(scene, separate(scene, scene.hero, on.cause.item));
        scene.tell(EventKind::Inscribed, scene.hero, *findItem(scene.hero.items, on.cause.item));
        return true;
    }
    const bool isBlind = on.target.has(TraitWord::Blind);
    if (isBlind || inscriptionsOf(scene.pack, scene.state).empty()) {
        tellLack(on, isBlind ? "no way to see what you are writing" : wantForWriting(scene));
        return false;
    }
    scene.state.question = {QuestionKind::Write};
    return true;
}

template <>
bool takeEffect<EffectWord::Erase>(const Impact& on) {
    const auto isUnderfoot = [&](const Writing& writing) { return writing.at == on.target.at; };
    const bool wiped = std::erase_if(on.scene.level().writings, isUnderfoot) > 0;
    if (wiped && on.target.isHero())
        on.scene.say("The floor has second thoughts, and says nothing.");
    return ply(on, "nothing written down to erase") || wiped;
}

template <>
bool takeEffect<EffectWord::CreateArtifact>(const Impact& on) {
    return ply(on, "nothing with the makings of a legend");
}

template <>
bool takeEffect<EffectWord::DestroyArtifact>(const Impact& on) {
    Scene& scene = on.scene;
    std::vector<Item>& items = on.target.items;
    const auto isDoomed = [&](const Item& item) {
        return item.virtue != 0 && !isIndestructible(scene.pack, item) ? 1 : 0;
    };
    if (const Item* const artifact = scene.roll.pickWeighted(items, isDoomed, "artifact")) {
        destroy(scene, on.target, artifact->id, EventKind::Destroyed);
        return true;
    }
    const auto proof =
        std::ranges::find_if(items, [&](const Item& item) { return isIndestructible(scene.pack, item); });
    if (proof != items.end())
        scene.tell(EventKind::Withstood, on.target, *proof);
    return false;
}

} // namespace yendor
