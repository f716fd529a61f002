#pragma once

#include "tests/support/player.h"

/// What a scenario can measure, by the sort of thing that it is measured of. See docs/testing.md.
namespace yendor::test {

template <typename... Subject>
using Reader = std::string (*)(const Player& player, const Subject&... subject);

// Each is null if there is no such measure of its subject.
Reader<> gameMeasure(std::string_view name);
Reader<Creature> creatureMeasure(std::string_view name);
Reader<Item> itemMeasure(std::string_view name);
Reader<Point> cellMeasure(std::string_view name);
Reader<Monster> kindMeasure(std::string_view name);
Reader<ItemClass> classMeasure(std::string_view name);
Reader<SpellEntry> spellMeasure(std::string_view name);

std::string textOf(Point cell);

} // namespace yendor::test
