target_sources(yendor_editor PRIVATE commands.cpp dialogs.cpp entry_list.cpp pack_editor.h panels.cpp sort_menu.cpp)
