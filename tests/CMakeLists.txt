find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt's other definitions differ by folder, which would stop suites sharing a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(yendor_test_support STATIC
  support/drawings.cpp support/packs.cpp support/player.cpp support/stage.cpp
  support/monkey.cpp support/random_pack.cpp)
target_include_directories(yendor_test_support SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_link_libraries(yendor_test_support PUBLIC yendor_engine Qt6::Test)
target_compile_definitions(yendor_test_support PUBLIC
  YENDOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" YENDOR_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(yendor_test_support PRIVATE ${YENDOR_STANDARD_HEADERS} ${YENDOR_STATE_HEADER} <QTest>)

if(LINUX AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  add_library(yendor_thread_sanitizer OBJECT support/thread_sanitizer.cpp)
  target_link_libraries(yendor_test_support INTERFACE $<TARGET_OBJECTS:yendor_thread_sanitizer>)
endif()

set(YENDOR_SUITE_SECONDS 600 CACHE STRING "How long a suite may run before it is taken to have hung")

# yendor_test(NAME [SOURCES more.cpp...] [LIBRARIES target...] [HEADERS_FROM target])
# makes the Qt Test suite NAME from NAME_test.cpp.
function(yendor_test name)
  cmake_parse_arguments(ARG "" "HEADERS_FROM" "SOURCES;LIBRARIES" ${ARGN})
  if(NOT ARG_HEADERS_FROM)
    set(ARG_HEADERS_FROM yendor_test_support)
  endif()
  add_executable(${name}_test ${name}_test.cpp ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE yendor_test_support ${ARG_LIBRARIES})
  target_precompile_headers(${name}_test REUSE_FROM ${ARG_HEADERS_FROM})
  # A precompiled header from a library is position-independent code, and so must its users be.
  target_compile_options(${name}_test PRIVATE -fPIC)
  set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES TIMEOUT ${YENDOR_SUITE_SECONDS}
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=${YENDOR_SUITE_SECONDS}000")
endfunction()

foreach(folder base content world generate play input check bot draw inspect copying formats maps store lab cli editor window scenarios fuzz bench install)
  add_subdirectory(${folder})
endforeach()
yendor_compile_by_folder(yendor_test_support yendor_store_support yendor_window_support yendor_fuzz_targets)
