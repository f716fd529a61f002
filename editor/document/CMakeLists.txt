target_sources(yendor_editor PRIVATE
  pack_document.cpp
  problems_panel.cpp
)
