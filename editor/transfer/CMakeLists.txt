target_sources(yendor_editor PRIVATE
  code_questions.cpp
  compare_dialog.cpp
  copy_dialog.cpp
  difference_view.cpp
  export_dialog.cpp
  file_questions.cpp
  import_dialog.cpp
  legend_view.cpp
  level_export.cpp
  level_import_dialog.cpp
  level_transfer.cpp
  preview_dialog.cpp)
