target_sources(yendor_editor PRIVATE
  table_workspace.cpp
)
