target_sources(yendor_engine PRIVATE actions.cpp rows.cpp)
