#pragma once

#include "engine/content/schema.h"
#include "engine/world/state.h"

/// What a scenario's `set` line can change, by the sort of thing that is changed. Faulty text throws Error.
namespace yendor::test {

template <typename... Subject>
using Writer = void (*)(const Pack& pack, GameState& state, Subject... subject, std::string_view value);

// Each is null if its subject has no such setting.
Writer<> gameSetting(std::string_view name);
Writer<Point> cellSetting(std::string_view name);
Writer<Item&> itemSetting(std::string_view name);

void setCreature(const Pack& pack, const GameState& state, Creature& creature, std::string_view name,
                 std::string_view value);
/// Makes a shop of the room in which the keeper stands just inside a doorway.
void openShop(const Pack& pack, GameState& state, Creature& keeper);

template <typename Row>
const Row& rowNamed(const Pack& pack, const Table<Row>& table, TableId id, std::string_view name) {
    return table.row(schemaOf(id).rowNamed(pack, name));
}

int numberIn(std::string_view text);
StatId statNamed(const Pack& pack, std::string_view name);
MonsterId monsterNamed(const Pack& pack, std::string_view name);

} // namespace yendor::test
