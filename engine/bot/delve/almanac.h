#pragma once

#include "engine/bot/common/tables.h"

namespace yendor::bot::delve {

/// What using an item or casting a spell is good for.
enum class Gift : std::uint8_t {
    Heal,
    Cure,
    Blink,
    Teleport,
    Haste,
    Embolden, ///< Some other condition that helps in a fight.
    Recall,
    Feed,
    Refuel,
    Light,
    Map,
    Identify,
    Uncurse,
    Restore,
    Enchant,
    Improve, ///< A lasting gain in a stat, hit points or experience.
    Blast,
    Hinder,
    Harm,
};

struct Virtue {
    WordSet<Gift> gifts;
    const Power* power = nullptr;   ///< That reaches enemies.
    const Effect* effect = nullptr; ///< That heals, blasts, hinders, restores or enchants.
    std::vector<ConditionId> cures = {};
    ConditionId boon = {};
    int food = 0;
    bool aimed = false;

    bool gives(Gift gift) const { return gifts.has(gift); }
};

/// What the gauges of an amount stand at.
struct Gauges {
    int level = 1;
    double hp = 0;
    double roll = 0;
};

double meanOf(const Effect& effect, const Gauges& gauges);
bool holds(const Traits& traits, TraitWord word, int subject);

/// What anyone who has read a pack's tables knows of its items and spells.
class Almanac {
public:
    explicit Almanac(std::shared_ptr<const Pack> pack);

    const Pack& pack() const { return *pack_; }
    const Virtue& operator[](ItemKindId kind) const { return items_[placeOf(pack_->items, kind)]; }
    const Virtue& operator[](SpellId spell) const { return spells_[placeOf(pack_->spells, spell)]; }
    /// Whether a monster can leave the hero helpless, or start to kill it outright, with an element.
    bool isDire(ElementId element) const { return std::ranges::count(dire_, element) > 0; }
    /// The condition that carries the hero to the town and back; unset if there is none.
    ConditionId recalling() const { return recalling_; }

private:
    void noteDire(const Effects& effects);

    std::shared_ptr<const Pack> pack_;
    std::vector<Virtue> items_;
    std::vector<Virtue> spells_;
    std::vector<ElementId> dire_;
    ConditionId recalling_;
};

} // namespace yendor::bot::delve
