target_sources(yendor_editor PRIVATE
  compare_dialog.cpp
  difference_view.cpp
  export_dialog.cpp
  import_dialog.cpp
  preview_dialog.cpp
)
