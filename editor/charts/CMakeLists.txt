# Qt Charts is GPL-only, so nothing outside this folder includes it.
find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Charts)
target_link_libraries(yendor_editor PRIVATE Qt6::Charts)
target_sources(yendor_editor PRIVATE
  chart.cpp)
