find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_library(yendor_fuzz_targets STATIC
  content_targets.cpp game_targets.cpp language_targets.cpp level_targets.cpp targets.cpp)
target_link_libraries(yendor_fuzz_targets
  PUBLIC yendor_test_support PRIVATE yendor_catalogue PkgConfig::xxhash SQLiteCpp ZLIB::ZLIB)

yendor_test(fuzz LIBRARIES yendor_fuzz_targets)

if(YENDOR_FUZZ)
  add_executable(yendor_fuzz fuzzer.cpp)
  target_link_libraries(yendor_fuzz PRIVATE yendor_fuzz_targets)
  target_link_options(yendor_fuzz PRIVATE -fsanitize=fuzzer)
endif()
