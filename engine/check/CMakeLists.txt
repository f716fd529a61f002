target_sources(yendor_engine PRIVATE
  access.cpp course_check.cpp generator_check.cpp itinerary.cpp level_check.cpp needs_check.cpp pack_check.cpp
  plan_check.cpp presence.cpp prowess_check.cpp realm_check.cpp town_check.cpp)
