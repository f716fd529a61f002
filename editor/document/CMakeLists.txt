target_sources(yendor_editor PRIVATE pack_document.cpp)
