find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

add_library(yendor_cli STATIC
  arguments.cpp command_line.cpp commands.cpp edit_commands.cpp folders.cpp json_output.cpp keys.cpp
  level_commands.cpp pack_commands.cpp save_commands.cpp sim_command.cpp sim_json.cpp sim_text.cpp
  streams.cpp text_output.cpp)
target_link_libraries(yendor_cli
  PUBLIC yendor_engine
  PRIVATE yendor_window CLI11::CLI11 nlohmann_json::nlohmann_json)
# These are mostly library templates that run once: optimising them would only slow the build.
set_source_files_properties(command_line.cpp json_output.cpp sim_json.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
