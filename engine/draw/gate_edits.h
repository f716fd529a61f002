#pragma once

#include "engine/draw/gate_graph.h"

/// Edits to realms and gates that keep the plan joined up. Each throws Error, giving only the cause.
namespace yendor {

/// Makes a new row of `realms` fit to play: one depth beyond all others, on the pack's own ground.
void settleRealm(Pack& pack, RealmId id);

/// A realm that a gate leads to from a stop. Beyond one that is dealt, it joins the deal, and the chain of
/// gates grows by one. The pack is given terrain for gates if it has none.
RealmId addRealm(Pack& pack, const Stop& beyond);

/// With its gates, but that the way through it is joined up. A deal loses its last depth.
void removeRealm(Pack& pack, RealmId realm);

/// A gate that is meant for a traveller.
GateId addGate(Pack& pack, const Stop& from, const Stop& to, Wayfarer wayfarer);

/// Moves the start of a gate, or with `onward` off its end.
void reconnect(Pack& pack, GateId id, bool onward, const Stop& stop);

} // namespace yendor
