find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

add_library(yendor_cli STATIC
  # What was typed.
  arguments.cpp command_line.cpp completion.cpp folders.cpp keys.cpp manual_page.cpp
  # What is done.
  edit_commands.cpp game_commands.cpp lab_commands.cpp level_commands.cpp pack_commands.cpp save_commands.cpp
  sim_command.cpp window_commands.cpp
  # What is shown.
  json_output.cpp sim_json.cpp sim_text.cpp streams.cpp text_output.cpp)
target_link_libraries(yendor_cli
  PUBLIC yendor_engine
  PRIVATE yendor_window CLI11::CLI11 nlohmann_json::nlohmann_json)

file(RELATIVE_PATH packs_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/yendor/packs)
set_source_files_properties(folders.cpp PROPERTIES COMPILE_DEFINITIONS YENDOR_INSTALLED_PACKS="${packs_from_program}")
# These are mostly library templates that run once: optimising them would only slow the build.
set_source_files_properties(command_line.cpp json_output.cpp sim_json.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
