find_package(benchmark REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)

foreach(subject bot engine sim)
  add_executable(yendor_${subject}_bench ${subject}_bench.cpp)
  target_link_libraries(yendor_${subject}_bench PRIVATE yendor_test_support benchmark::benchmark)
endforeach()

add_executable(yendor_save_bench save_bench.cpp)
target_link_libraries(yendor_save_bench PRIVATE yendor_store_support)

add_executable(yendor_limits_bench limits_bench.cpp)
target_link_libraries(yendor_limits_bench PRIVATE yendor_store_support ZLIB::ZLIB)

# These two measure the real program.
foreach(subject limits sim)
  target_sources(yendor_${subject}_bench PRIVATE child.cpp)
  add_dependencies(yendor_${subject}_bench yendor)
endforeach()
