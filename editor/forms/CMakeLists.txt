target_sources(yendor_editor PRIVATE
  cell_hints.cpp
  row_form.cpp)
