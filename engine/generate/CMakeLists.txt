target_sources(yendor_engine PRIVATE appearances.cpp drawn.cpp rooms.cpp spawn.cpp stocking.cpp)
