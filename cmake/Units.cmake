# yendor_compile_by_folder(TARGET...)
# Compiles each folder of a target's sources as one unit. Most of the time that a small file takes goes on the
# templates that it shares with its neighbours, so this is several times as quick. The price is that a name in an
# unnamed namespace must be the only one in its folder. Sources with options of their own are compiled alone.
function(yendor_compile_by_folder)
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${YENDOR_UNITY} UNITY_BUILD_MODE GROUP)
    # g++ takes every file of a unit for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(home ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${home} NORMALIZE)
      get_source_file_property(generated ${source} TARGET_DIRECTORY ${target} GENERATED)
      if(NOT generated)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} unit)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
      endif()
    endforeach()
  endforeach()
endfunction()
