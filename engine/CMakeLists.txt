find_package(fmt 9 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

add_library(yendor_engine STATIC)
add_library(Yendor::engine ALIAS yendor_engine)
target_compile_features(yendor_engine PUBLIC cxx_std_20)
target_include_directories(yendor_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(yendor_engine SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_link_libraries(yendor_engine PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)
target_compile_definitions(yendor_engine PUBLIC YENDOR_VERSION="${PROJECT_VERSION}")
if(YENDOR_ENGINE_OPTIONS)
  target_compile_options(yendor_engine PRIVATE ${YENDOR_ENGINE_OPTIONS})
  # Of an inline function's copies, mold keeps the first that it is given. Otherwise that is a test's, unoptimised.
  target_link_options(yendor_engine INTERFACE $<BUILD_INTERFACE:$<TARGET_FILE:yendor_engine>>)
endif()
target_precompile_headers(yendor_engine PRIVATE ${YENDOR_STANDARD_HEADERS} ${YENDOR_STATE_HEADER})

# Each folder uses only those before it.
foreach(folder base content world generate play input check bot draw inspect copying formats maps store lab)
  add_subdirectory(${folder})
endforeach()
yendor_compile_by_folder(yendor_engine)
