#pragma once

#include "engine/content/pack.h"
#include "engine/world/item.h"
#include "engine/world/map.h"

/// The hero and the monsters, and what follows from their traits and their gear.
namespace yendor {

using CreatureId = Id<struct Creature>;

inline constexpr int highestLevel = 200'000;
inline constexpr int mostEnergy = 1'000'000;
inline constexpr int fractionParts = 100'000;

struct Affliction {
    ConditionId condition;
    int left = 0; ///< Turns, actions or struggles, as the condition counts. 0 is no limit.

    bool operator==(const Affliction&) const = default;
};

/// A stat without its boosts. A creature that has no entry for a stat has the stat's usual value.
struct StatValue {
    StatId stat;
    int value = 0;
    int best = 0;

    bool operator==(const StatValue&) const = default;
};

/// What a disguised creature looks like: an item or a terrain.
struct Pose {
    ItemKindId item;
    TerrainId terrain;

    explicit operator bool() const { return item || terrain; }
    bool operator==(const Pose&) const = default;
};

/// How a monster stands toward the hero.
enum class Stance : std::uint8_t { Hostile, Peaceful, Tame };
template <>
inline constexpr auto words<Stance> = std::to_array<Word<Stance>>({
    {Stance::Hostile, "hostile"},
    {Stance::Peaceful, "peaceful"},
    {Stance::Tame, "tame"},
});

/// What a monster with wits or a calling has in mind.
struct Motive {
    Point place;             ///< Its lair, its bridge, or where it is roving to; 0,0 for none.
    int depth = 0;           ///< The level that this is on.
    Point stage;             ///< A cell a little way along its road there.
    int until = 0;           ///< The turn on which a toll runs out, or a weapon stops dancing.
    MonsterId tutor;         ///< The kind whose attacks it has borrowed.
    bool noticed = false;    ///< It has had its first sight of the hero.
    bool spoken = false;     ///< It has made its demand, its bow or its threat.
    bool brandished = false; ///< It has shown the wand that it means to use.
    bool retreating = false;
    bool gave = false;    ///< It has made its one gift.
    bool dancing = false; ///< It is somebody's weapon.

    bool operator==(const Motive&) const = default;
};

/// The hero or a monster.
struct Creature {
    CreatureId id;
    HeroId role;    ///< Set for the hero alone.
    MonsterId kind; ///< Set for monsters, and for a polymorphed hero.
    Point at;
    int hp = 0;
    int maxHp = 0;
    int level = 1;
    int experience = 0; ///< The hero's total, or what a monster is worth.
    int armor = 0;      ///< With nothing worn.
    int energy = 0;
    int gold = 0;
    int food = 0;
    int quietTurns = 0;
    bool active = false; ///< A monster that hunts; a hero who has shaken off helplessness.
    bool cancelled = false;
    bool gazed = false;
    bool gone =
        false;   ///< Dead or departed. Removed as the command ends, so references stay valid until then.
    ItemId goal; ///< What a monster is after, if not the hero.
    CreatureId heldBy;
    Pose pose;
    std::vector<StatValue> stats;
    std::vector<Affliction> conditions;
    Traits gained;
    std::vector<Item> items;
    Stance stance = Stance::Hostile;
    bool hidden = false; ///< Under an item, under water or overhead.
    bool struck = false; ///< It has made this turn's attack.
    int swallowed = 0; ///< While it is inside whoever holds it: one more than the times that has digested it.
    int timer = 0;     ///< The turn on which it grows a segment, or until which a pet comes to heel.
    MonsterId trueKind; ///< What a shapeshifter really is.
    CreatureId partOf;  ///< The head that a segment belongs to. Segments are in order of age, from the tip.
    std::string name;
    std::vector<Point> trail; ///< The last cells that it stood in, oldest first.
    std::vector<TrapKindId> knownTraps;
    RaceId race;
    int slumber = 0; ///< While it is asleep: the noise that it will sleep through.
    int mana = 0;
    // What has built up toward the next whole point, in `fractionParts`.
    int hpPart = 0;
    int manaPart = 0;
    int experiencePart = 0;
    Motive motive;
    int maimed = 0; ///< Lost hit points that only magic brings back.
    int images = 0; ///< Mirror images.
    CreatureId charmer;
    bool steppedIn = false; ///< The terrain has had its effect on it this turn.

    // Worked out by refresh().
    TraitSet traits;
    int speed = 0; ///< Energy a turn. Where speed is in steps, that is against a hero of the usual pace.
    int pace = 0;  ///< Its speed in steps, where it is counted so.

    bool isHero() const { return static_cast<bool>(role); }
    bool has(TraitWord trait) const { return traits.has(trait); }
    bool operator==(const Creature&) const = default;
};

/// The energy a turn of a speed in the pack's own scale.
int energyOf(const Rules& rules, int speed);

/// Call after any change to a creature's kind, conditions, gained traits or items.
void refresh(const Pack& pack, Creature& creature);

/// What a monster really is, whatever shape it has taken.
inline MonsterId trueKindOf(const Creature& monster) {
    return monster.trueKind ? monster.trueKind : monster.kind;
}

/// The traits of a creature's body: its kind's, or for a hero in its own shape, its role's.
inline const Traits& innateTraitsOf(const Pack& pack, const Creature& creature) {
    return creature.kind ? pack.monsters[creature.kind].traits : pack.heroes[creature.role].traits;
}

/// How hurt a creature looks: 0 for not at all, up to 4 for nearly dead.
inline int woundsOf(const Creature& creature) {
    return creature.hp < creature.maxHp ? 4 - static_cast<int>(std::int64_t{4} * creature.hp / creature.maxHp)
                                        : 0;
}

inline bool suffersFrom(const Creature& creature, ConditionId condition) {
    return std::ranges::find(creature.conditions, condition, &Affliction::condition) !=
           creature.conditions.end();
}

inline const Powers& attacksOf(const Pack& pack, const Creature& creature) {
    const MonsterId kind = creature.motive.tutor ? creature.motive.tutor : creature.kind;
    return kind ? pack.monsters[kind].attacks : pack.heroes[creature.role].attacks;
}

/// Whether a terrain is a door that is shut, secret or not.
inline bool isShutDoor(const Pack& pack, const Terrain& terrain) {
    const Terrain& found = terrain.hides ? pack.terrain[terrain.hides] : terrain;
    return !terrain.walkable && found.opens && found.fastening != Fastening::Heaped;
}

/// A monster that slips through a door unwatched leaves it shut, and so can be inside one.
inline bool canStand(const Pack& pack, const Creature& creature, const Terrain& terrain) {
    return terrain.walkable || creature.has(TraitWord::PassesWalls) ||
           (!creature.isHero() && isShutDoor(pack, terrain));
}

/// Whether a creature floats out of reach of the floor.
inline bool isAloft(const Creature& creature) {
    return creature.has(TraitWord::Levitates) && !creature.has(TraitWord::Soars);
}

inline bool isWrongElement(const Creature& creature, const Terrain& terrain) {
    return creature.has(TraitWord::LivesInWater) != isWatery(terrain);
}

/// The most hit points that time can bring a creature to.
inline int mostMended(const Creature& creature) {
    return std::max({creature.maxHp - creature.maimed, creature.hp, 1});
}

/// Whether a carried item's traits and powers work where it is.
bool isWorking(const Pack& pack, const Item& item);

/// The trait that makes an item an artifact; null if it has none.
inline const Trait* virtueOf(const Pack& pack, const Item& item) {
    const Traits& virtues = pack.rules.artifactTraits;
    return item.virtue > 0 && item.virtue <= std::ssize(virtues)
               ? &virtues[static_cast<std::size_t>(item.virtue - 1)]
               : nullptr;
}

inline bool isIndestructible(const Pack& pack, const Item& item) {
    return contains(pack.items[item.kind].traits, TraitWord::Indestructible);
}

/// Calls `visit(trait, item)` for every trait a creature has. `item` is what grants it, or null.
template <typename Visit>
void forEachTrait(const Pack& pack, const Creature& creature, const Visit& visit) {
    const Item* const noItem = nullptr;
    for (const Trait& trait : innateTraitsOf(pack, creature)) {
        if (!creature.cancelled || trait.word != TraitWord::Invisible)
            visit(trait, noItem);
    }
    if (creature.race) {
        for (const Trait& trait : pack.races[creature.race].traits)
            visit(trait, noItem);
    }
    for (const Trait& trait : creature.gained)
        visit(trait, noItem);
    for (const Affliction& affliction : creature.conditions) {
        for (const Trait& trait : pack.conditions[affliction.condition].traits)
            visit(trait, noItem);
    }
    for (const Item& item : creature.items) {
        if (!isWorking(pack, item))
            continue;
        for (const Trait& trait : pack.items[item.kind].traits)
            visit(trait, &item);
        if (const Trait* const virtue = virtueOf(pack, item))
            visit(*virtue, &item);
    }
}

/// These look through every source of a creature's traits. The functions after them first ask whether it has
/// the word at all, which mostly it has not.
namespace sources {
bool name(const Pack& pack, const Creature& creature, TraitWord word, int subject);
int sum(const Pack& pack, const Creature& creature, TraitWord word, int subject, bool fromItems);
Ratio greatest(const Pack& pack, const Creature& creature, TraitWord word);
} // namespace sources

/// For traits that name a row, such as `immune fire`.
inline bool hasTrait(const Pack& pack, const Creature& creature, TraitWord word, int subject) {
    return creature.has(word) && sources::name(pack, creature, word, subject);
}
/// Whether a creature has one of some traits, with the same row where they name one.
bool hasAnyOf(const Pack& pack, const Creature& creature, const Traits& traits);
bool belongsTo(const Pack& pack, const Creature& creature, const Kindred& kindred);
/// The same for a kind as it is born.
bool belongsTo(const Monster& kind, const Kindred& kindred);
/// The sum of a bonus trait from every source. With `fromItems` off, items are left out.
inline int bonusOf(const Pack& pack, const Creature& creature, TraitWord word, int subject = 0,
                   bool fromItems = true) {
    return creature.has(word) ? sources::sum(pack, creature, word, subject, fromItems) : 0;
}
/// The greatest of a rate trait's amounts.
inline Ratio rateOf(const Pack& pack, const Creature& creature, TraitWord word) {
    return creature.has(word) ? sources::greatest(pack, creature, word) : Ratio{};
}
/// The row that a creature's trait names; 0 if it lacks the trait.
int subjectOf(const Pack& pack, const Creature& creature, TraitWord word);

/// The protection that counts toward armour and saving throws.
int protectionOf(const Pack& pack, const Creature& creature);

/// Whether a slot is meant for an item, and does not merely hold it.
bool suits(const Pack& pack, const Slot& slot, ItemKindId kind);
/// Whether a slot will hold an item at all.
bool takes(const Pack& pack, const Slot& slot, ItemKindId kind);
bool takesClass(const Slot& slot, ClassId itemClass);
/// The first empty slot that suits an item, else the first that takes it; unset if there is none.
SlotId freeSlotFor(const Pack& pack, const Creature& creature, ItemKindId kind);
/// The item in a slot; null if it is empty.
const Item* itemIn(const Creature& creature, SlotId slot);
bool isMagic(const Pack& pack, const Item& item);

Item* findItem(std::vector<Item>& items, ItemId id);
const Item* findItem(const std::vector<Item>& items, ItemId id);
Item* equipped(const Pack& pack, Creature& creature, SlotRole role);
const Item* equipped(const Pack& pack, const Creature& creature, SlotRole role);

/// Armour from body and suit alone, as the status line shows it.
int wornArmor(const Pack& pack, const Creature& creature);
/// Armour with protection, as attacks meet it.
int fullArmor(const Pack& pack, const Creature& creature);

} // namespace yendor
