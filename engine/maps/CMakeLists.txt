find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

target_link_libraries(yendor_engine PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
target_sources(yendor_engine PRIVATE
  built_in_legends.cpp
  ground_plan.cpp
  legend.cpp
  level_builder.cpp
  level_text.cpp
  map_file.cpp
  map_import.cpp
  map_reading.cpp
  meaning.cpp
  text_lines.cpp
  tiled_tree.cpp
  tiled_writer.cpp
  unpacking.cpp
  readers/angband_reader.cpp
  readers/dcss_reader.cpp
  readers/dcss_rewrites.cpp
  readers/nethack_reader.cpp
  readers/rexpaint_reader.cpp
  readers/screen_reader.cpp
  readers/tiled_reader.cpp)
