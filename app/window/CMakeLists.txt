find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)

add_library(yendor_window STATIC
  display.cpp
  launch.cpp)
target_link_libraries(yendor_window PUBLIC yendor_editor PRIVATE PkgConfig::xcb)
set_target_properties(yendor_window PROPERTIES AUTOMOC ON)
target_precompile_headers(yendor_window REUSE_FROM yendor_editor)
