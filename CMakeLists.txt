cmake_minimum_required(VERSION 3.25)
project(Yendor VERSION 0.1.0 DESCRIPTION "A roguelike and the workshop that makes it" LANGUAGES CXX)

option(YENDOR_PROGRAM "Build the program; without it, only the engine and the packs, which need no Qt" ON)
option(YENDOR_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(YENDOR_FUZZ "Build the fuzzer, with clang" OFF)
option(YENDOR_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)

add_subdirectory(engine)
add_subdirectory(resources)
if(YENDOR_PROGRAM)
  add_subdirectory(editor)
  add_subdirectory(app)
endif()

if(YENDOR_TESTS AND YENDOR_PROGRAM)
  enable_testing()
  add_subdirectory(examples/play)
  add_subdirectory(tests)
endif()

include(cmake/Install.cmake)
if(YENDOR_PROGRAM AND PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
