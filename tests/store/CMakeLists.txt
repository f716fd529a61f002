find_package(SQLiteCpp REQUIRED)

add_library(yendor_store_support STATIC chases.cpp hack_games.cpp saves.cpp support.cpp)
target_link_libraries(yendor_store_support PUBLIC yendor_test_support SQLiteCpp)

foreach(suite bones branching chase files fixtures kept_levels migration puzzles recall salvage save_tools
    session)
  yendor_test(${suite} LIBRARIES yendor_store_support)
endforeach()
yendor_test(durability SOURCES faulty_disk.cpp LIBRARIES yendor_store_support)
yendor_test(hostile SOURCES openings.cpp LIBRARIES yendor_store_support)
yendor_test(spectacles)

foreach(suite branching files puzzles)
  add_dependencies(${suite}_test yendor_packs)
endforeach()
add_dependencies(hostile_test yendor)

add_executable(make_fixtures ../fixtures/make_fixtures.cpp)
target_link_libraries(make_fixtures PRIVATE yendor_store_support)
