target_sources(yendor_engine PRIVATE course_check.cpp itinerary.cpp level_check.cpp pack_check.cpp plan_check.cpp presence.cpp)
