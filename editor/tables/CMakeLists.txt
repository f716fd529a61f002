target_sources(yendor_editor PRIVATE
  
  cell_editor.cpp
  chances.cpp
  column_layout.cpp
  field_sheet.cpp
  new_rows.cpp
  row_filter.cpp
  row_order.cpp
  row_sheet.cpp
  row_texts.cpp
  sheet_edits.cpp
  sheet_model.cpp
  sheet_painting.cpp
  sheet_view.cpp
  table_commands.cpp
  table_dialogs.cpp
  table_list.cpp
  table_status.cpp
  table_workspace.cpp
  typed_text.cpp)
