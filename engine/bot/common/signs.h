#pragma once

#include "engine/play/percept.h"

namespace yendor::bot {

/// One use of an item of unknown kind, as the hero saw it.
class Trial {
public:
    /// The percepts start with the use. `paces` is how far off a monster stood in the line of fire, or 0.
    Trial(const HeroView& view, std::span<const Percept> percepts, int paces);

    /// The chance that a kind would have shown all this, and nothing more.
    double likelihood(const ItemKind& kind) const;

    /// Something that can be seen to happen.
    struct Sign {
        EventKind kind = EventKind::Said;
        bool onHero = false;
        int row = 0;
        std::string_view text = {};

        bool operator==(const Sign&) const = default;
    };

private:
    struct Account {
        std::vector<Sign> explained;
        double chance = 1;
    };

    std::optional<Sign> signOf(const Percept& percept) const;
    Account accountFor(const ItemKind& kind) const;
    void accountForDelivery(const Power& power, Account& account) const;
    void accountForEffects(const Power& power, Account& account) const;
    void expect(const Sign& sign, double chanceOfNone, Account& account) const;
    double chanceOfNoSign(const Effect& effect, bool onHero) const;
    bool saw(const Sign& sign) const { return std::ranges::count(signs_, sign) > 0; }
    bool hasGear(SlotRole role) const;

    const Pack* pack_;
    std::vector<SensedItem> items_;
    std::vector<ConditionId> conditions_; ///< Those that the hero has, or had until just now.
    std::vector<Sign> signs_;             ///< Only those that some kind of the class can give.
    TraitSet traits_;
    int paces_;
    bool unfinished_;    ///< A question has interrupted the effects.
    bool noisy_ = false; ///< Something worn may have acted by itself.
};

} // namespace yendor::bot
