find_package(benchmark REQUIRED)

add_executable(yendor_engine_bench engine_bench.cpp)
target_link_libraries(yendor_engine_bench PRIVATE yendor_test_support benchmark::benchmark)

find_package(SQLiteCpp REQUIRED)

add_executable(yendor_save_bench save_bench.cpp)
target_link_libraries(yendor_save_bench PRIVATE yendor_store_support)
add_executable(yendor_sim_bench sim_bench.cpp)
target_link_libraries(yendor_sim_bench PRIVATE yendor_test_support benchmark::benchmark)
add_dependencies(yendor_sim_bench yendor)

add_executable(yendor_bot_bench bot_bench.cpp)
target_link_libraries(yendor_bot_bench PRIVATE yendor_test_support benchmark::benchmark)
