find_package(nlohmann_json 3 REQUIRED)

target_link_libraries(yendor_engine PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_sources(yendor_engine PRIVATE
  assignments.cpp code_legend.cpp coded_lines.cpp coded_rows.cpp monster_codes.cpp
  decoding.cpp delimited.cpp derived_fields.cpp drawn_tables.cpp export.cpp fields.cpp
  grid_text.cpp import.cpp json_tables.cpp json_tree.cpp loose_numbers.cpp loose_text.cpp mapped_sheet.cpp
  angband_races.cpp angband_reader.cpp bestiary.cpp monster_colors.cpp
  imoria_attacks.cpp imoria_fields.cpp imoria_flags.cpp imoria_reader.cpp imoria_record.cpp imoria_writer.cpp
  remark.cpp row_changes.cpp row_matcher.cpp sheet.cpp spoiler.cpp spreadsheet.cpp)
