find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_subdirectory(window)
add_subdirectory(cli)
yendor_compile_by_folder(yendor_window yendor_cli)

add_executable(yendor main.cpp)
target_link_libraries(yendor PRIVATE yendor_cli)
# The program looks for its packs beside itself.
set_target_properties(yendor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(yendor yendor_packs)

add_custom_command(TARGET yendor POST_BUILD
  COMMAND yendor --manual-page > ${PROJECT_BINARY_DIR}/yendor.6
  BYPRODUCTS ${PROJECT_BINARY_DIR}/yendor.6
  VERBATIM)
