yendor_test(odds)
yendor_test(play SOURCES monkey.cpp random_pack.cpp)

# Remakes victory.keys; see docs/testing.md.
add_executable(record_victory record_victory.cpp)
target_link_libraries(record_victory PRIVATE yendor_test_support)
