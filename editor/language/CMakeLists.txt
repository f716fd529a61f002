target_sources(yendor_editor PRIVATE
  catalogue.cpp
  languages.cpp
  plural_rule.cpp
  po_file.cpp
  sentence_pattern.cpp
  translation.cpp)
