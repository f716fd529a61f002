target_sources(yendor_editor PRIVATE commands.cpp dialogs.cpp pack_editor.h panels.cpp)
