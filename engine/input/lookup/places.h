#pragma once

#include "engine/play/senses.h"

/// What the hero knows to be in a cell, and what it calls that.
namespace yendor {

/// As it looks; the blank row where the hero knows nothing.
inline const Terrain& knownTerrain(Point cell, const HeroView& view) {
    return view.pack().terrain[view.cell(cell).terrain];
}
std::optional<Thing> monsterAt(Point cell, const HeroView& view);
std::vector<SensedObject> objectsAt(Point cell, const HeroView& view);
std::optional<SensedTrap> trapAt(Point cell, const HeroView& view);
std::optional<GateView> gateAt(Point cell, const HeroView& view);
/// The building that a terrain is the door of; null if there is none.
const Building* buildingBehind(const Pack& pack, TerrainId door);
/// The known stairs that lead one way, and the gates that lead onward, or for `up` back.
std::vector<Point> knownExits(const HeroView& view, bool up);
bool isInTown(const HeroView& view);

/// The direction that leads exactly to a cell; None if none does.
Direction lineTo(Point cell, const HeroView& view);
/// "to the northeast", or "here".
std::string bearingOf(Point cell, const HeroView& view);

/// "an orc" or "the orc", for the monster in a cell.
std::string creatureName(Point cell, const HeroView& view, bool definite = false);
std::string creatureName(const Thing& monster, const Pack& pack, bool definite = false);
/// "the little dog called Rex".
std::string monsterPhrase(const Thing& monster, const Pack& pack);
/// "a dart trap", "a plaid potion".
std::string thingName(ThingKind kind, Point cell, const HeroView& view);
/// "the Plane of Fire", or "depth 19".
std::string destinationOf(const GateView& gate, const Pack& pack);

} // namespace yendor
