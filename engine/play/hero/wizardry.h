#pragma once

#include "engine/play/turn/scene.h"

/// What magic shows the hero: far places, hidden things, and where an item is.
namespace yendor {

/// The answer to a Scry question. With no place, nothing is seen.
void beginVision(Scene& scene, std::optional<Point> place, int turns);
/// Before each of the hero's actions: ends a vision that is due, and lays bare what true sight falls on.
void useWizardSight(Scene& scene);

/// Opens a secret way, and puts it on the hero's map. False if the cell has none.
bool uncoverWay(Scene& scene, Point cell);
/// Shows a cell's secret way, trap and disguise, and tells of each. True if it had any.
bool layBare(Scene& scene, Point cell);

/// The kinds of item that go by a name, or are of the class that does.
std::vector<ItemKindId> kindsCalled(const Pack& pack, const Lore& lore, std::string_view name);
/// The answer to a Locate question.
void locateItems(Scene& scene, std::string_view name);

} // namespace yendor
