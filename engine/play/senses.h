#pragma once

#include "engine/play/hero_view.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

/// What the hero knows, as numbers and ids, for the auto-player.
namespace yendor {

/// Names what a kind of item looks like. It is made from the look alone, so it says nothing of the kind.
using LookId = Id<struct Look, std::uint64_t>;

/// An item as far as it can be told from others. All unset for one that cannot be made out.
struct Guise {
    ClassId itemClass;
    ItemKindId kind; ///< Once it is known,
    LookId look;     ///< and this until then.

    bool operator==(const Guise&) const = default;
};

Guise guiseOf(const Pack& pack, const Lore& lore, ItemKindId kind);

/// The figures of the hero that follow from its sheet.
struct Physique {
    int maxHp = 0;
    int level = 0;
    int experience = 0;
    int armor = 0;     ///< From body and suit, on the rules' own scale.
    int bareArmor = 0; ///< With no suit.
    StatBonus bonus;
    int statTotal = 0;
    int statsLost = 0; ///< Points below the best that they have been.
    int speed = 0;     ///< With the conditions that are evident.
    TraitSet traits;   ///< Its own, and those of evident conditions and known items.
    bool gripped = false;
    bool alert = false;  ///< It has shaken off helplessness, so it is not an idle defender.
    bool primed = false; ///< An evident condition waits for its next hit.
    const Powers* attacks = nullptr;
    std::vector<ElementId> immunities = {}; ///< Those that it has been told of.
    int restedHp = 0;                       ///< The most that rest can bring back.
};

/// What race, role and level add to those, where the rules count skill and mana.
struct Schooling {
    HeroId role;
    int maxMana = 0;
    int skill = 0; ///< In melee, as is the next.
    int training = 0;
    int aptitude = 0;
    Traits traits = {}; ///< Of its role and race, and of evident conditions. Those of items are left out.
    std::vector<StatId> drained = {};
};

struct SensedMonster {
    CreatureId id;
    MonsterId kind; ///< Unset while hallucinating.
    Point at;
    bool inSight = false;
    bool awake = false;
    bool busy = false;  ///< It is after something other than the hero.
    bool still = false; ///< It is helpless.
    bool muddled = false;
    int wounds = 0; ///< 0 for unhurt, up to 4 for nearly dead.
    Stance stance = Stance::Hostile;
    bool afraid = false;
    bool segment = false; ///< Part of a monster's tail.
};

struct SensedObject {
    Point at;
    Guise guise;

    bool operator==(const SensedObject&) const = default;
};

struct SensedTrap {
    Point at;
    TrapKindId kind; ///< Unset while hallucinating.
};

struct SensedItem {
    ItemId id;
    Guise guise;
    int count = 1;
    SlotId slot;
    bool known = false; ///< Without this the next three are 0, but for the fuel in a light.
    int plus = 0;
    int damagePlus = 0;
    int charges = 0;
    bool cursed = false; ///< Known to be.
    bool rustproof = false;
    int weight = 0; ///< Of the whole stack.
    MonsterId corpseOf = {};
    bool unpaid = false;
    bool fetter = false; ///< The hero is chained to it.
};

/// A HeroView's knowledge as numbers and ids, for a player that reads it on every turn.
/// A list is filled in place of what it held, so that its memory serves again.
class Senses {
public:
    explicit Senses(const HeroView& view) : view_(&view), pack_(view.pack_), state_(view.state_) {}

    Physique physique() const;
    Schooling schooling() const;
    int maxHp() const { return state_->hero.maxHp; }
    int mana() const { return state_->hero.mana; }
    int experience() const { return state_->hero.experience; }
    /// The blows in a round with a weapon of this kind.
    int blowsWith(const ItemKind& weapon) const { return yendor::blowsWith(*pack_, state_->hero, weapon); }
    /// Nothing if it is not a spell of the hero's role, or one that it has studied.
    std::optional<SpellTerms> termsOf(const Spell& spell) const {
        return yendor::termsOf(*pack_, *state_, spell);
    }
    Hunger hunger() const;
    int load() const;
    /// Capacity less burden: negative when overloaded, and boundless where nothing weighs anything.
    int spare() const;
    int gold() const { return state_->hero.gold; }
    bool isInDebt() const { return !state_->bill.empty(); }
    bool isEngulfed() const { return state_->hero.swallowed > 0; }
    /// What has hold of the hero, which it can feel; its kind is unset unless it is perceived too.
    std::optional<SensedMonster> holder() const;
    /// Whether the hero has a condition, and was told so.
    bool knowsOf(ConditionId condition) const;
    /// How many of a condition's stages the hero has been told of.
    int stageOf(ConditionId condition) const;
    /// Whether the hero has done what wins, and has only to retire.
    bool isChampion() const { return state_->champion; }
    int deepest() const { return state_->deepest; }
    /// Whether the whole level is a maze, as its walls show at a glance.
    bool isInMaze() const { return state_->level->map->maze; }
    /// The floor of the level's shop, once the hero has been welcomed to it; otherwise empty.
    Rect shop() const;
    QuestionKind question() const { return state_->question.kind; }
    /// The level's goal, while it is open.
    Goal goal() const { return state_->level->goal; }
    /// The drawn level that the hero is on, whose name it was told; unset on a generated one.
    LevelPlanId drawnLevel() const { return state_->level->plan; }

    /// These three are what a refused command would say, at no cost. A gate can be taken as stairs are.
    bool onStairs() const;
    bool canTakeStairs(bool up) const;
    bool canDrop() const;
    /// What the hero stands on.
    const Terrain& ground() const { return terrainAt(*pack_, *state_->level->map, state_->hero.at); }

    /// No cell outside this box is in sight.
    Rect reach() const { return view_->sight_.reach(); }
    bool sees(Point cell) const { return view_->sight_.sees(cell); }
    TerrainId remembered(Point cell) const { return state_->level->memory->terrain.at(cell); }
    const Grid<TerrainId>& memory() const { return state_->level->memory->terrain; }

    /// In order of id.
    void monsters(std::vector<SensedMonster>& list) const;
    /// The objects in sight or remembered, less any for which `wanted(Point)` is false.
    template <typename Test>
    void objects(std::vector<SensedObject>& list, const Test& wanted) const {
        list.clear();
        for (const Sighting& sighting : state_->level->memory->sightings) {
            if (!sighting.creature && wanted(sighting.at))
                list.push_back(objectOf(sighting));
        }
    }
    /// For asking the next two questions about many cells.
    class Survey {
    public:
        explicit Survey(const Senses& senses);

        bool remembersObjectAt(Point cell);
        bool recognisesObjectAt(Point cell);

    private:
        const Sight* sight_;
        ByCell<Sighting> sightings_;
        ByCell<Item> items_;
    };
    bool remembersObjectAt(Point cell) const;
    /// Whether a cell is in sight, and holds something that the hero has carried.
    bool recognisesObjectAt(Point cell) const;
    void traps(std::vector<SensedTrap>& list) const;
    void items(std::vector<SensedItem>& list) const;
    /// What lies in the hero's cell.
    void underfoot(std::vector<SensedItem>& list) const;
    /// Of a kind with a look, whether the hero has found out which look is its.
    bool hasDiscovered(ItemKindId kind) const { return state_->lore->knows(kind); }
    /// The look of a kind that the hero has discovered; unset for any other.
    LookId lookOfDiscovered(ItemKindId kind) const;
    /// The look that the pack's table gives a kind in every game; unset if it is dealt one, or has none.
    LookId fixedLookOf(ItemKindId kind) const;
    /// "plaid potion"; empty once its kind has been discovered.
    std::string nameOfLook(const Guise& guise) const;
    bool isExtinct(MonsterId kind) const { return state_->lore->of(kind).extinct; }

private:
    bool hallucinating() const { return state_->hero.has(TraitWord::Hallucinating); }
    SensedObject objectOf(const Sighting& sighting) const;
    SensedItem itemOf(const Item& item) const;

    const HeroView* view_;
    const Pack* pack_;
    const GameState* state_;
};

} // namespace yendor
