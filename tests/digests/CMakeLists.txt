# It needs no Qt, so that any compiler can build it with the engine alone.
add_executable(yendor_digests digests.cpp)
target_link_libraries(yendor_digests PRIVATE yendor_engine)
