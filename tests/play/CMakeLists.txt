yendor_test(grouping)
yendor_test(odds)
yendor_test(play)
yendor_test(random_play SOURCES arbitrary_pack.cpp arbitrary_value.cpp)
yendor_test(shops)
yendor_test(town)

# The recorded wins are replayed by one program, and remade by another; see docs/testing.md.
add_library(yendor_victories STATIC victories.cpp)
target_link_libraries(yendor_victories PUBLIC yendor_test_support)
yendor_test(victory LIBRARIES yendor_victories)
add_executable(record_victory record_victory.cpp)
target_link_libraries(record_victory PRIVATE yendor_victories)
