find_package(SQLiteCpp REQUIRED)

add_library(yendor_store_support STATIC support.cpp)
target_link_libraries(yendor_store_support PUBLIC yendor_test_support SQLiteCpp)

yendor_test(files LIBRARIES yendor_store_support)
yendor_test(session LIBRARIES yendor_store_support)
add_dependencies(files_test yendor_packs)
yendor_test(migration LIBRARIES yendor_store_support)
yendor_test(puzzles LIBRARIES yendor_store_support)
add_dependencies(puzzles_test yendor_packs)
yendor_test(fixtures LIBRARIES yendor_store_support)

add_executable(make_fixtures ../fixtures/make_fixtures.cpp)
target_link_libraries(make_fixtures PRIVATE yendor_store_support)
