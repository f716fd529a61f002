find_package(nlohmann_json 3 REQUIRED)

target_link_libraries(yendor_engine PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_sources(yendor_engine PRIVATE
  assignments.cpp
  bestiary.cpp
  decoding.cpp
  export.cpp
  fields.cpp
  import.cpp
  json_tree.cpp
  remark.cpp
  row_changes.cpp
  row_matcher.cpp
  sheet.cpp
  bestiaries/angband_races.cpp
  bestiaries/angband_reader.cpp
  bestiaries/imoria_attacks.cpp
  bestiaries/imoria_fields.cpp
  bestiaries/imoria_flags.cpp
  bestiaries/imoria_reader.cpp
  bestiaries/imoria_record.cpp
  bestiaries/imoria_writer.cpp
  bestiaries/monster_colors.cpp
  hack/code_legend.cpp
  hack/coded_lines.cpp
  hack/coded_rows.cpp
  hack/monster_codes.cpp
  loose/derived_fields.cpp
  loose/loose_numbers.cpp
  loose/loose_text.cpp
  loose/spreadsheet.cpp
  tables/delimited.cpp
  tables/drawn_tables.cpp
  tables/grid_text.cpp
  tables/json_tables.cpp
  tables/mapped_sheet.cpp
  tables/spoiler.cpp)
