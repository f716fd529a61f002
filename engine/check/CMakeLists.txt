target_sources(yendor_engine PRIVATE course_check.cpp pack_check.cpp presence.cpp)
