target_sources(yendor_engine PRIVATE
  delimited.cpp derived_fields.cpp fields.cpp grid_text.cpp loose_numbers.cpp loose_text.cpp spreadsheet.cpp)
