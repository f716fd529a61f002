#pragma once

#include "engine/play/turn/scene.h"

/// The hero's dealings with gates, and with the realms beyond them.
namespace yendor {

/// Null if the hero is not on one.
inline const GateEnd* gateUnderHero(const GameState& state) {
    return thingAt(state.level->gates, state.hero.at);
}

/// Why the gate that the hero is on cannot be gone through, as a sentence; empty if it can.
std::string whyGateIsShut(const Pack& pack, const GameState& state, const GateEnd& gate);

void takeGate(Scene& scene, GateEnd gate);

/// Tells a hero who has stepped onto a gate what lies beyond it.
void noticeGate(Scene& scene);

/// The hero has just come to a realm.
void enterRealm(Scene& scene, bool firstTime);

/// Once a turn in a realm.
void sufferHazard(Scene& scene);

} // namespace yendor
