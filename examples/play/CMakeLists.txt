cmake_minimum_required(VERSION 3.25)
project(YendorExample LANGUAGES CXX)

if(NOT TARGET Yendor::engine) # It is, within Yendor's own build.
  find_package(Yendor 0.1 REQUIRED)
endif()

add_executable(play play.cpp)
target_link_libraries(play PRIVATE Yendor::engine)
target_compile_definitions(play PRIVATE PACKS_DIR="${Yendor_PACKS_DIR}")
