target_sources(yendor_editor PRIVATE
  buttons.cpp
  cell_hints.cpp
  controls.cpp
  editors.cpp
  field.cpp
  imoria_panel.cpp
  lists.cpp
  page.cpp
  picker.cpp
  row_form.cpp
  side_form.cpp
  starters.cpp
  thing_editors.cpp
  vocabulary_editors.cpp)
