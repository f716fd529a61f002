# Qt Charts is GPL-only, so no other folder is compiled with it.
find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Charts)
add_library(yendor_charts OBJECT bar_list.cpp chart.cpp plot.cpp pointable.cpp)
target_link_libraries(yendor_charts PRIVATE yendor_engine Qt6::Charts)
set_target_properties(yendor_charts PROPERTIES AUTOMOC ON)
target_sources(yendor_editor PRIVATE $<TARGET_OBJECTS:yendor_charts>)
target_link_libraries(yendor_editor INTERFACE $<LINK_ONLY:Qt6::Charts>)
