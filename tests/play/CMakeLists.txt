yendor_test(grouping)
yendor_test(odds)
yendor_test(play SOURCES monkey.cpp random_pack.cpp)
yendor_test(random_crown SOURCES monkey.cpp random_pack.cpp)
yendor_test(random_hack SOURCES monkey.cpp random_pack.cpp)
yendor_test(random_imoria SOURCES monkey.cpp random_pack.cpp)
yendor_test(shops)
yendor_test(town)

# Remakes victory.keys; see docs/testing.md.
add_executable(record_victory record_victory.cpp)
target_link_libraries(record_victory PRIVATE yendor_test_support)

yendor_test(hack_victory SOURCES record.cpp)
# Remakes hack_victory.txt; see docs/auto-player.md.
add_executable(record_hack_victory record_hack_victory.cpp record.cpp recorder.cpp)
target_link_libraries(record_hack_victory PRIVATE yendor_test_support)

yendor_test(imoria_victory SOURCES record.cpp)
# Remakes imoria_victory.txt, likewise.
add_executable(record_imoria_victory record_imoria_victory.cpp record.cpp recorder.cpp)
target_link_libraries(record_imoria_victory PRIVATE yendor_test_support)

yendor_test(crown_victory SOURCES record.cpp)
# Remakes crown_victory.txt, likewise.
add_executable(record_crown_victory record_crown_victory.cpp record.cpp recorder.cpp)
target_link_libraries(record_crown_victory PRIVATE yendor_test_support)
