cmake_minimum_required(VERSION 3.25)
project(Yendor VERSION 0.1.0 DESCRIPTION "A roguelike and the workshop that makes it" LANGUAGES CXX)

option(YENDOR_TESTS "Build the tests and benchmarks" ON)
option(YENDOR_WERROR "Treat warnings as errors" OFF)

include(cmake/Toolchain.cmake)

add_subdirectory(engine)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(app)

if(YENDOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
