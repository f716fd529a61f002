target_sources(yendor_editor PRIVATE
  clipboard.cpp
  dungeon_form.cpp
  level_canvas.cpp
  level_commands.cpp
  level_dialogs.cpp
  level_form.cpp
  level_lists.cpp
  level_workspace.cpp
  open_level.cpp
  palette.cpp
  pen.cpp
  solve_dialog.cpp)
