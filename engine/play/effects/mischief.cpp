// Effects of jesters, messengers, swarms and dancing weapons.
#include "engine/generate/spots.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/footing.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/journal.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/trade/shops.h"
#include "engine/play/turn/upkeep.h"
#include "engine/world/naming.h"

#include <fmt/format.h>

namespace yendor {
namespace {

/// A swarm sets out from farther than this, in steps, if there is any such place.
constexpr int musteringDistance = 6;

/// What there is no room for falls at the target's feet.
void present(const Impact& on, Item item) {
    Scene& scene = on.scene;
    scene.tell({.kind = EventKind::Presented,
                .actor = on.onAnother() ? scene.who(*on.user) : Who{},
                .target = scene.who(on.target),
                .item = item});
    handOver(scene, on.target, std::move(item));
}

/// In this game's order, which draws on no stream of the game's.
std::vector<std::string_view> lettersOf(const Scene& scene) {
    std::vector<std::string_view> letters = split(scene.rules.letters, '\n');
    std::erase_if(letters, [](std::string_view line) { return trimmed(line).empty(); });
    Random order = Random::stream(scene.state.seed, "letters");
    for (std::size_t left = letters.size(); left > 1; --left)
        std::swap(letters[left - 1], letters[static_cast<std::size_t>(order.below(static_cast<int>(left)))]);
    return letters;
}

std::optional<Point> musteringPlace(Scene& scene, Point quarry) {
    for (const int least : {musteringDistance, 1}) {
        const std::optional<Point> place =
            spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point cell) {
                const Region* const room = scene.map().roomAt(cell);
                return stepsBetween(cell, quarry) > least && isLandingPlace(scene, cell) &&
                       !isInShop(scene.level(), cell) && (room == nullptr || !room->sealed);
            });
        if (place)
            return place;
    }
    return std::nullopt;
}

void setOn(Scene& scene, Creature& monster) {
    monster.stance = Stance::Hostile;
    rouse(scene, monster);
}

/// Those of the kind that are on the level already join in. Gives the number that are new.
int muster(Scene& scene, MonsterId kind, int count, Point quarry) {
    for (Creature& monster : scene.level().monsters) {
        if (monster.kind == kind && !monster.gone && monster.stance != Stance::Tame)
            setOn(scene, monster);
    }
    int come = 0;
    while (come < count && !scene.state.lore->of(kind).extinct) {
        const std::optional<Point> place = musteringPlace(scene, quarry);
        if (!place || !makeRoom(scene))
            break;
        setOn(scene, bringIn(scene, kind, *place));
        ++come;
    }
    return come;
}

} // namespace

template <>
bool takeEffect<EffectWord::GiveGift>(const Impact& on) {
    if (on.user == nullptr)
        return false;
    const auto isSpare = [&](const Item& item) {
        return on.onAnother() && !item.slot && !isFetter(on.scene.state, item) ? 1 : 0;
    };
    std::optional<Item> gift;
    if (const Item* const own = on.scene.roll.pickWeighted(on.user->items, isSpare, "gift"))
        gift = takeOut(on.scene, *on.user, own->id, true);
    else if (on.user->isHero() || !std::exchange(on.user->motive.gave, true))
        gift = on.scene.spawn.randomItem();
    if (!gift)
        return false;
    gift->unpaid = false;
    present(on, std::move(*gift));
    return true;
}

template <>
bool takeEffect<EffectWord::DeliverLetter>(const Impact& on) {
    if (!on.scene.rules.letterItem)
        return false;
    present(on, on.scene.spawn.item({.kind = on.scene.rules.letterItem, .known = true}));
    return true;
}

template <>
bool takeEffect<EffectWord::ReadLetter>(const Impact& on) {
    Scene& scene = on.scene;
    const std::vector<std::string_view> letters = lettersOf(scene);
    if (letters.empty())
        return false;
    int& read = scene.state.lore.edit().lettersRead;
    const std::size_t next = static_cast<std::size_t>(read) % letters.size();
    read = capped(read + std::int64_t{1});
    std::string text = withHeroName(std::string(trimmed(letters[next])), scene.state.heroName);
    scene.say(fmt::format("It says: \"{}\"", text));
    fileLetter(scene, std::move(text));
    return true;
}

template <>
bool takeEffect<EffectWord::Swarm>(const Impact& on) {
    // Adding a monster can move the others, so the target and the user are not looked at after the first.
    Scene& scene = on.scene;
    const Point quarry = on.target.at;
    const auto kind = on.subject<MonsterId>();
    const int come = muster(scene, kind, on.amount(), quarry);
    if (come == 0)
        return false;
    const auto followsIt = [&](const Trait& trait) {
        return trait.word == TraitWord::Accompanies && trait.subject == kind.value;
    };
    for (const Monster& other : scene.pack.monsters) {
        if (std::ranges::any_of(other.traits, followsIt) && !scene.rules.retinueShare.never())
            muster(scene, other.id, std::max(scene.rules.retinueShare.of(come), 1), quarry);
    }
    scene.tell(EventKind::Swarmed, scene.hero, kind.value, come);
    return true;
}

template <>
bool takeEffect<EffectWord::Animate>(const Impact& on) {
    Scene& scene = on.scene;
    Creature& owner = on.target;
    Item* const held = equipped(scene.pack, owner, SlotRole::Weapon);
    const std::optional<Point> cell = landingNear(scene, owner.at);
    if (held == nullptr || isFetter(scene.state, *held) || !cell ||
        std::ssize(scene.level().monsters) >= scene.rules.mostMonsters)
        return false;
    const SlotId hand = held->slot;
    if (!takeOff(scene, owner, *held))
        return false;
    Item blade = takeOut(scene, owner, held->id, true);
    scene.tell(EventKind::Animated, owner, blade);
    blade.slot = hand;
    blade.unpaid = false;

    Creature dancer = scene.spawn.monster(on.subject<MonsterId>(), scene.level().depth, *cell);
    dancer.items = {std::move(blade)};
    dancer.stance = owner.isHero() ? Stance::Tame : owner.stance;
    dancer.active = true;
    dancer.slumber = 0;
    dancer.motive = {.until = capped(std::int64_t{scene.state.turn} + std::max(on.amount(), 1)),
                     .noticed = true,
                     .dancing = true};
    // A pet's food is the turn on which it will next be hungry.
    dancer.food = largestNumber;
    refresh(scene.pack, dancer);
    scene.admit(std::move(dancer));
    return true;
}

} // namespace yendor
