#pragma once

#include "engine/bot/decision.h"
#include "engine/bot/deductions.h"
#include "engine/bot/encounters.h"

namespace yendor::bot {

/// What a tactic gives: a decision, if it has one to offer.
using Choice = std::optional<Decision>;

inline bool isHungry(Hunger hunger) {
    return hunger != Hunger::Fed && hunger != Hunger::Satiated;
}

/// One way of playing, behind a Bot, which says what each function must do.
struct Brain {
    Brain& operator=(const Brain&) = delete;
    virtual ~Brain() = default;

    virtual std::unique_ptr<Brain> clone() const = 0;
    virtual Decision decide(const HeroView& view) = 0;
    virtual void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) = 0;

    Deductions deductions;
    Encounters encounters;

protected:
    Brain() = default;
    Brain(const Brain&) = default;
};

} // namespace yendor::bot
