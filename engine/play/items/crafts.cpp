#include "engine/play/items/crafts.h"

#include "engine/content/cells.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/items/belongings.h"
#include "engine/world/geography.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

constexpr int mostInkMultiple = 4;

bool takesCharges(const Pack& pack, const Item& item) {
    const ItemKind& kind = pack.items[item.kind];
    return kind.fuel == 0 && (!kind.charges.empty() || pack.classes[kind.itemClass].use == Use::Zap);
}

/// Its trait has to be able to work.
bool canBeArtifact(const Pack& pack, const Item& item) {
    const auto isItsPlace = [&](const Slot& slot) { return suits(pack, slot, item.kind); };
    return !pack.rules.artifactTraits.empty() && item.virtue == 0 && !isIndestructible(pack, item) &&
           item.kind != pack.rules.blankItem && item.kind != pack.rules.mapItem &&
           (pack.classOf(item.kind).worksInPack || std::ranges::any_of(pack.slots, isItsPlace));
}

void recharge(Scene& scene, Creature& creature, ItemId id, int amount) {
    Item& item = separate(scene, creature, id);
    const int most = std::max(scene.pack.items[item.kind].charges.highest(), item.charges);
    item.charges = std::min(capped(std::int64_t{item.charges} + std::max(amount, 0)), most);
    scene.tell(EventKind::Recharged, creature, item);
}

void erase(Scene& scene, Creature& creature, ItemId id) {
    Item& item = separate(scene, creature, id);
    scene.tell(EventKind::Erased, creature, item);
    makeBlank(scene, item);
}

/// One that no artifact of its bearer has, while there is such a one.
std::string drawName(Scene& scene, const Creature& bearer) {
    std::vector<std::string_view> names = split(scene.rules.artifactNames, '\n');
    std::ranges::transform(names, names.begin(), [](std::string_view name) { return trimmed(name); });
    std::erase(names, "");
    for (const Item& item : bearer.items) {
        if (item.virtue != 0 && std::ranges::count(names, item.label) < std::ssize(names))
            std::erase(names, item.label);
    }
    return names.empty() ? "" : std::string(scene.roll.pick(names, "artifact's name"));
}

/// One that the item's kind lacks, if there is any.
int drawVirtue(Scene& scene, const Item& item) {
    const Traits& all = scene.rules.artifactTraits;
    const auto isNew = [&](const Trait& trait) {
        return std::ranges::count(scene.pack.items[item.kind].traits, trait) == 0 ? 1 : 0;
    };
    const Trait* const drawn = scene.roll.pickWeighted(all, isNew, "artifact's trait");
    return drawn != nullptr ? static_cast<int>(drawn - all.data()) + 1 : 1;
}

void exalt(Scene& scene, Creature& creature, ItemId id) {
    Item& item = separate(scene, creature, id);
    item.label = drawName(scene, creature);
    item.virtue = drawVirtue(scene, item);
    item.cursed = item.curseKnown = false;
    if (creature.isHero()) {
        item.known = true;
        learnKind(scene, item.kind);
    }
    scene.tell({.kind = EventKind::Exalted,
                .target = scene.who(creature),
                .item = item,
                .text = virtueText(scene.pack, item)});
}

/// Of the kinds of a class that are ever found.
int averageChanceIn(const Pack& pack, ClassId itemClass) {
    std::int64_t total = 0;
    int kinds = 0;
    for (const ItemKind& kind : pack.items) {
        if (kind.itemClass == itemClass && kind.chance > 0) {
            total += kind.chance;
            ++kinds;
        }
    }
    return capped(total / std::max(kinds, 1));
}

void spendInk(Scene& scene, int ink) {
    for (Item& item : scene.hero.items) {
        const int drawn = item.kind == scene.rules.inkItem ? std::min(item.charges, ink) : 0;
        item.charges -= drawn;
        ink -= drawn;
    }
}

} // namespace

std::vector<ItemId> workable(const Pack& pack, const Creature& creature, EffectWord craft) {
    const auto fits = [&](const Item& item) {
        switch (craft) {
        case EffectWord::Recharge: return takesCharges(pack, item);
        case EffectWord::Erase: return isWritten(pack, item);
        case EffectWord::CreateArtifact: return canBeArtifact(pack, item);
        default: return false;
        }
    };
    std::vector<ItemId> ids;
    forEachLine(pack, creature.items, fits, [&](const Item& line) { ids.push_back(line.id); });
    return ids;
}

void workOn(Scene& scene, Creature& creature, ItemId id, EffectWord craft, int amount) {
    if (craft == EffectWord::Recharge)
        recharge(scene, creature, id, amount);
    else if (craft == EffectWord::Erase)
        erase(scene, creature, id);
    else
        exalt(scene, creature, id);
    refresh(scene.pack, creature);
}

std::string_view askingFor(EffectWord craft) {
    switch (craft) {
    case EffectWord::Recharge: return "Recharge what?";
    case EffectWord::Erase: return "Erase what?";
    default: return "Make a legend of what?";
    }
}

int inkOf(const Pack& pack, const Creature& hero) {
    std::int64_t ink = 0;
    for (const Item& item : hero.items)
        ink += item.kind == pack.rules.inkItem ? item.charges : 0;
    return capped(ink);
}

std::vector<Inscription> inscriptionsOf(const Pack& pack, const GameState& state) {
    const Rules& rules = pack.rules;
    if (std::ranges::count(state.hero.items, rules.blankItem, &Item::kind) == 0)
        return {};
    const std::int64_t usual = std::int64_t{rules.scrollInk} * averageChanceIn(pack, rules.writtenClass);
    std::vector<Inscription> all;
    for (const ItemKind& kind : pack.items) {
        if (kind.itemClass != rules.writtenClass || kind.chance == 0 || !state.lore->knows(kind.id) ||
            kind.id == rules.blankItem || kind.id == rules.mapItem)
            continue;
        const int ink =
            std::clamp(capped(usual / kind.chance), rules.scrollInk, mostInkMultiple * rules.scrollInk);
        all.push_back({kind.id, kindName(pack, *state.lore, kind.id), rules.inkItem ? ink : 0});
    }
    std::ranges::sort(all, {}, [](const Inscription& each) { return std::tie(each.name, each.kind); });
    if (pack.items.contains(rules.mapItem)) {
        const Item map{.kind = rules.mapItem, .label = placeName(pack, state.seed, state.level->depth)};
        all.insert(all.begin(),
                   {map.kind, itemName(pack, *state.lore, map), rules.inkItem ? rules.mapInk : 0});
    }
    const int ink = inkOf(pack, state.hero);
    std::erase_if(all, [&](const Inscription& each) { return each.ink > ink; });
    return all;
}

void inscribe(Scene& scene, ItemKindId kind) {
    Creature& hero = scene.hero;
    const std::vector<Inscription> all = inscriptionsOf(scene.pack, scene.state);
    const auto chosen = std::ranges::find(all, kind, &Inscription::kind);
    if (chosen == all.end())
        return;
    spendInk(scene, chosen->ink);
    takeOut(scene, hero, std::ranges::find(hero.items, scene.rules.blankItem, &Item::kind)->id, false);
    Item written = scene.spawn.item({.kind = kind});
    if (kind == scene.rules.mapItem)
        drawChart(scene, written);
    scene.tell(EventKind::Inscribed, hero, written);
    keepOrDrop(scene, std::move(written));
}

bool isWritten(const Pack& pack, const Item& item) {
    const Rules& rules = pack.rules;
    return pack.items.contains(rules.blankItem) && item.kind != rules.blankItem &&
           !isIndestructible(pack, item) &&
           (item.kind == rules.mapItem || pack.items[item.kind].itemClass == rules.writtenClass);
}

void makeBlank(Scene& scene, Item& item) {
    voidContents(scene, item);
    item = {.id = item.id,
            .kind = scene.rules.blankItem,
            .count = item.count,
            .at = item.at,
            .slot = item.slot,
            .letter = item.letter,
            .handled = item.handled,
            .unpaid = item.unpaid};
}

std::string virtueText(const Pack& pack, const Item& item) {
    const Trait* const virtue = virtueOf(pack, item);
    if (virtue == nullptr)
        return {};
    switch (virtue->word) {
    case TraitWord::Immune: return "proof against " + pack.elements[{virtue->subject}].name;
    case TraitWord::RegainsMana: return "restores " + pack.rules.manaName;
    case TraitWord::Remembers: return "aids the memory";
    default: break;
    }
    // Odds and rates are for designers.
    if (!wordOf(virtue->word).subject)
        return std::string(nameOf(virtue->word));
    PhraseWriter out(pack);
    write(out, *virtue);
    return out.takeText();
}

} // namespace yendor
