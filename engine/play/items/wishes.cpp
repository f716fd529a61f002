#include "engine/play/items/wishes.h"

#include "engine/play/combat/combat.h"
#include "engine/play/items/belongings.h"
#include "engine/world/burden.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

constexpr int mostOfStack = 3;
constexpr int mostMissiles = 19;
constexpr int mostGold = 5000;
constexpr int bestPlus = 3;

/// Takes articles, a count and a plus off the front of the words, and returns the rest.
std::string readPrefixes(std::string_view text, int& count, int& plus) {
    std::string rest;
    for (const std::string_view word : split(text, ' ')) {
        const std::optional<int> number = rest.empty() ? parseNumber<int>(word) : std::nullopt;
        const bool isArticle =
            rest.empty() && (word == "a" || word == "an" || word == "the" || word == "some");
        if (number)
            (word.starts_with('+') || word.starts_with('-') ? plus : count) = *number;
        else if (!word.empty() && !isArticle)
            appendListed(rest, word, " ");
    }
    return rest;
}

bool isCalled(const Pack& pack, const Lore& lore, Item item, std::string_view name) {
    const auto bareName = [&] {
        int ignored = 0;
        const std::string full = lowered(trueItemName(pack, lore, item));
        return readPrefixes(std::string_view(full).substr(0, full.find(" (")), ignored, ignored);
    };
    if (bareName() == name)
        return true;
    item.count = 2;
    return bareName() == name;
}

/// The one kind that has these words in its name, as "pair of gloves" has "gloves"; unset if none or more do.
ItemKindId onlyKindWith(const Pack& pack, const std::string& name) {
    ItemKindId found;
    for (const ItemKind& kind : pack.items) {
        const std::string padded = fmt::format(" {} ", lowered(kind.name));
        if (kind.id != pack.rules.corpseItem && padded.find(fmt::format(" {} ", name)) != std::string::npos &&
            std::exchange(found, kind.id))
            return {};
    }
    return found;
}

/// By its full name, else as a corpse, else by its bare name, else as any of a class, else by part of its
/// name.
std::optional<Wish> find(const Pack& pack, const Lore& lore, const std::string& name) {
    for (const ItemKind& kind : pack.items) {
        if (kind.id != pack.rules.corpseItem && isCalled(pack, lore, {.kind = kind.id}, name))
            return Wish{{.kind = kind.id}};
    }
    for (const Monster& monster : pack.monsters) {
        if (pack.rules.corpseItem && !monster.corpseChance.never() &&
            (name == "dead " + lowered(monster.name) ||
             isCalled(pack, lore, {.kind = pack.rules.corpseItem, .of = monster.id}, name)))
            return Wish{{.kind = pack.rules.corpseItem}, monster.id};
    }
    for (const ItemKind& kind : pack.items) {
        if (kind.id != pack.rules.corpseItem && lowered(kind.name) == name)
            return Wish{{.kind = kind.id}};
    }
    for (const ItemKind& kind : pack.items) {
        const std::string className = lowered(pack.classes[kind.itemClass].name);
        if (kind.id != pack.rules.corpseItem && (className == name || className + 's' == name))
            return Wish{{.kind = kind.id, .anyOf = kind.itemClass}};
    }
    const ItemKindId kind = onlyKindWith(pack, name);
    return kind ? std::optional(Wish{{.kind = kind}}) : std::nullopt;
}

int mostOf(const Pack& pack, ItemKindId kind) {
    if (!pack.items[kind].bundle.empty())
        return mostMissiles;
    const Keeping kept = pack.classOf(kind).kept;
    return kept == Keeping::Purse ? mostGold : kept == Keeping::Stacked ? mostOfStack : 1;
}

bool canHavePlus(const Pack& pack, ItemKindId kind) {
    return std::ranges::any_of(pack.qualityOf(kind),
                               [](const Quality& share) { return !share.plus.empty(); });
}

bool isAlwaysCursed(const Pack& pack, ItemKindId kind) {
    return std::ranges::any_of(pack.qualityOf(kind),
                               [](const Quality& share) { return share.cursed && share.chance.certain(); });
}

bool grantsWishes(const ItemKind& kind) {
    return std::ranges::any_of(kind.use, [](const Power& power) {
        return std::ranges::count(power.effects, EffectWord::Wish, &Effect::word) > 0;
    });
}

} // namespace

std::optional<Wish> parseWish(const Pack& pack, const Lore& lore, std::string_view text) {
    int count = 1;
    int plus = 0;
    std::optional<Wish> wish = find(pack, lore, readPrefixes(lowered(text), count, plus));
    if (wish) {
        wish->spec.count = Dice::exactly(std::clamp(count, 1, mostGold));
        wish->spec.plus = std::clamp(plus, -bestPlus, bestPlus);
    }
    return wish;
}

void grant(Scene& scene, const Wish& wish) {
    const Pack& pack = scene.pack;
    Creature& hero = scene.hero;
    ItemSpec spec = wish.spec;
    if (const ItemKindId drawn =
            spec.anyOf ? scene.spawn.randomKindIn(std::exchange(spec.anyOf, {})) : ItemKindId{})
        spec.kind = drawn;
    spec.kind = pack.items[spec.kind].fake ? pack.items[spec.kind].fake : spec.kind;
    spec.count = Dice::exactly(std::min(spec.count.low, mostOf(pack, spec.kind)));
    spec.plus = canHavePlus(pack, spec.kind) ? spec.plus : 0;
    spec.cursed = spec.plus < 0 || isAlwaysCursed(pack, spec.kind);
    spec.charges = grantsWishes(pack.items[spec.kind]) ? 0 : -1;
    Item item = scene.spawn.item(spec);
    item.of = wish.of;
    item.born = wish.of ? scene.state.turn : 0;
    scene.tell(EventKind::Granted, hero);
    const bool fits = hasRoomFor(scene, hero, item);
    if (!fits || isFixed(pack, scene.state, item) || weightOf(pack, item) > spareCapacity(pack, hero)) {
        scene.tell(fits ? EventKind::TooHeavy : EventKind::PackFull, hero, item);
        letFall(scene, std::move(item), hero.at);
        return;
    }
    Item stack = stow(scene, hero, item);
    stack.count = item.count;
    scene.tell(EventKind::PickedUp, hero, stack);
    touchItem(scene, hero, stack);
    scene.schedule(causeOf(hero, stack), pack.items[stack.kind].onPickUp);
}

} // namespace yendor
