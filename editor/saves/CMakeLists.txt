target_sources(yendor_editor PRIVATE
  change_sheet.cpp
  edit_bar.cpp
  fact_list.cpp
  fork_dialog.cpp
  inspector.cpp
  log_tab.cpp
  open_save.cpp
  query_tab.cpp
  save_commands.cpp
  save_files.cpp
  save_list_view.cpp
  save_map.cpp
  saves_workspace.cpp
  subject_tab.cpp
  text_table.cpp
  timeline.cpp
  transport.cpp)
