target_sources(yendor_editor PRIVATE
  charts_page.cpp
  dial_picker.cpp
  figure_tables.cpp
  games_page.cpp
  lab_workspace.cpp
  pack_chooser.cpp
  results_view.cpp
  setup_panel.cpp
  sorted_table.cpp
  study_runner.cpp)
