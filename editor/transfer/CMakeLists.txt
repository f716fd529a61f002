target_sources(yendor_editor PRIVATE
  compare_dialog.cpp
  difference_view.cpp
)
