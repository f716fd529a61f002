#pragma once

#include "engine/bot/deductions.h"
#include "engine/bot/delve/odds.h"

namespace yendor::bot::delve {

/// An item, with what the bot makes of it.
struct Belonging : SensedItem {
    const ItemKind* row = nullptr; ///< Of its kind, or of the likeliest that it may be.
    const Virtue* virtue = nullptr;
    bool spent = false; ///< It has no charge left.

    /// Whether its kind is known.
    bool isPlain() const { return static_cast<bool>(guise.kind); }
    bool gives(Gift gift) const { return isPlain() && !spent && virtue->gives(gift); }
};

/// Something that the hero can use or cast.
struct Means {
    const Virtue* virtue = nullptr;
    ItemId item = {};
    SpellId spell = {};
    int mana = 0;
};

/// A change of what is in a slot, and what it gains, in points of armour or their like.
struct Fitting {
    ItemId item; ///< Unset to empty the slot.
    SlotId slot;
    double gain = 0;
};

/// The hero, its belongings and its spells, appraised. outfit.cpp has gear, and needs.cpp has supplies.
class Outfit {
public:
    explicit Outfit(std::shared_ptr<const Almanac> almanac) : almanac_(std::move(almanac)) {}

    void observe(const Command& command, std::span<const Percept> percepts);
    /// Call after any change to the hero or its belongings. Weapons are tried on the `typical` kind.
    void appraise(const HeroView& view, const Deductions& deductions, MonsterId typical);
    /// The same for something that is not carried, and is of a known kind.
    Belonging sizeUp(const SensedItem& item) const;

    const Figure& hero() const { return hero_; }
    std::span<const Belonging> items() const { return items_; }
    std::span<const Means> means() const { return means_; }
    bool offers(Gift gift) const { return gifts_.has(gift); }
    const Belonging* find(ItemId id) const;
    const Belonging* inSlot(SlotId slot) const;
    /// The light in use that burns fuel; null if there is none.
    const Belonging* lamp() const;
    int load() const { return load_; }

    /// The best change of gear; its gain is 0 if there is none to make.
    const Fitting& fitting() const { return fitting_; }
    Fitting fittingOf(const Senses& senses, const Belonging& item) const;

    /// What one piece of an item is worth to the hero, in the same points. `held` says that it is carried.
    double usefulness(const Senses& senses, const Belonging& item, bool held) const;
    /// How much there is to gain by identifying it.
    double curiosity(const Belonging& item) const;
    /// Whether something with this look has been used to see what it does.
    bool wasTried(LookId look) const { return std::ranges::count(tried_, look) > 0; }
    /// Whether a lasting gift would do good if it were used now.
    bool wouldHelp(const Virtue& virtue) const;
    /// The pieces or charges that give something.
    int stockOf(Gift gift) const;
    /// The turns that the food in the pack will last, and that the lights and fuel will.
    double foodTurns() const;
    double lightTurns() const;

private:
    const Pack& pack() const { return almanac_->pack(); }
    ItemKindId likeliestKind(const HeroView& view, const Deductions& deductions, const Guise& guise);
    void listMeans(const Senses& senses);
    void chooseFitting(const Senses& senses);
    Arm armOf(const Senses& senses, const Belonging* weapon) const;
    double meritOf(const Senses& senses, const Belonging* item, const Slot& slot) const;
    double meritOf(const Trait& trait, int plus, SlotId slot) const;
    double offenseWith(const Senses& senses, const Belonging* weapon) const;
    double meritAsLight(const Belonging& light) const;
    double needFor(const Senses& senses, const Belonging& item, int own) const;
    double needToHeal(const Belonging& item, int own) const;
    double needToRead(const Senses& senses, const Belonging& book, bool held) const;
    bool canEnchant(const Effect& effect) const;

    std::shared_ptr<const Almanac> almanac_;
    Figure hero_;
    MonsterId typical_;
    std::vector<Belonging> items_;
    std::vector<Means> means_;
    WordSet<Gift> gifts_;
    Fitting fitting_;
    double bestOffense_ = 1; ///< It is the same whatever is in hand, so no two weapons each seem the better.
    int load_ = 0;
    std::vector<ItemId> spent_;
    std::vector<LookId> tried_;
    std::vector<std::pair<LookId, ItemKindId>> guesses_;
    std::vector<SensedItem> sensed_;
};

} // namespace yendor::bot::delve
