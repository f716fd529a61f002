target_sources(yendor_editor PRIVATE
  command_row.cpp
  commands.cpp
  dialogs.cpp
  entry_list.cpp
  pack_editor.h
  panels.cpp
  sort_menu.cpp)
