target_sources(yendor_engine PRIVATE
  actions.cpp cell_value.cpp cells.cpp columns_creatures.cpp columns_dungeon.cpp columns_items.cpp
  columns_levels.cpp columns_powers.cpp columns_realms.cpp columns_rules.cpp columns_town.cpp
  diff.cpp edits.cpp level_map.cpp name_index.cpp pack_text.cpp
  pack_text_writer.cpp phrase.cpp reference.cpp rows.cpp schema.cpp vocabulary_cells.cpp)
