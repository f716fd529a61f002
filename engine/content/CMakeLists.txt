target_sources(yendor_engine PRIVATE
  actions.cpp cell_value.cpp cells.cpp columns_creatures.cpp columns_dungeon.cpp columns_items.cpp
  columns_levels.cpp columns_powers.cpp columns_realms.cpp columns_rules.cpp columns_town.cpp
  diff.cpp edits.cpp effects.cpp level_map.cpp name_index.cpp pack_text.cpp pack_text_writer.cpp
  phrase.cpp reference.cpp schema.cpp vocabulary_cells.cpp
  rules/action_rules.cpp rules/dungeon_rules.cpp rules/item_rules.cpp rules/land_rules.cpp
  rules/monster_rules.cpp rules/prowess_rules.cpp rules/wizardry_rules.cpp)
