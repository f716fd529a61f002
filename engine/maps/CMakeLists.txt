find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

target_link_libraries(yendor_engine PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
target_sources(yendor_engine PRIVATE
  angband_reader.cpp built_in_legends.cpp dcss_reader.cpp dcss_rewrites.cpp ground_plan.cpp legend.cpp
  level_builder.cpp level_text.cpp map_file.cpp map_import.cpp map_reading.cpp meaning.cpp nethack_reader.cpp
  rexpaint_reader.cpp screen_reader.cpp text_lines.cpp tiled_reader.cpp tiled_tree.cpp tiled_writer.cpp
  unpacking.cpp)
