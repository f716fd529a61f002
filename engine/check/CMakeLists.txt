target_sources(yendor_engine PRIVATE pack_check.cpp)
