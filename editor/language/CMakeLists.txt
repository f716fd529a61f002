# A library of its own, so that the fuzzer can have it without the widgets.
add_library(yendor_catalogue STATIC catalogue.cpp plural_rule.cpp po_file.cpp sentence_pattern.cpp)
target_link_libraries(yendor_catalogue PUBLIC yendor_engine Qt6::Core)

target_link_libraries(yendor_editor PUBLIC yendor_catalogue)
target_sources(yendor_editor PRIVATE languages.cpp translation.cpp)
