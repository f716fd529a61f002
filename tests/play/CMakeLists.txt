yendor_test(odds)
yendor_test(play SOURCES monkey.cpp random_pack.cpp)
yendor_test(random_hack SOURCES monkey.cpp random_pack.cpp)
yendor_test(random_imoria SOURCES monkey.cpp random_pack.cpp)
yendor_test(shops)
yendor_test(town)

# Remakes victory.keys; see docs/testing.md.
add_executable(record_victory record_victory.cpp)
target_link_libraries(record_victory PRIVATE yendor_test_support)

yendor_test(hack_victory SOURCES hack_victory.cpp)
# Remakes hack_victory.txt; see docs/auto-player.md.
add_executable(record_hack_victory record_hack_victory.cpp hack_victory.cpp)
target_link_libraries(record_hack_victory PRIVATE yendor_test_support)
