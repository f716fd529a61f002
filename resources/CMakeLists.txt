# Each folder of packs/ becomes build/packs/NAME.ypack, the only form that the program plays.

add_executable(compile_pack EXCLUDE_FROM_ALL compile_pack.cpp)
target_link_libraries(compile_pack PRIVATE yendor_engine)

file(GLOB pack_text CONFIGURE_DEPENDS packs/*/*.txt)
set(pack_folders ${pack_text})
list(TRANSFORM pack_folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES pack_folders)

foreach(folder IN LISTS pack_folders)
  cmake_path(GET folder FILENAME name)
  set(pack ${PROJECT_BINARY_DIR}/packs/${name}.ypack)
  # Any pack can be another's base, so each depends on the text of all.
  add_custom_command(OUTPUT ${pack}
    COMMAND compile_pack ${folder} ${pack}
    DEPENDS compile_pack ${pack_text}
    COMMENT "Compiling pack ${name}"
    VERBATIM)
  list(APPEND packs ${pack})
endforeach()

add_custom_target(yendor_packs ALL DEPENDS ${packs})
install(FILES ${packs} DESTINATION ${CMAKE_INSTALL_DATADIR}/yendor/packs COMPONENT program)
# As the installed package names it.
set(Yendor_PACKS_DIR ${PROJECT_BINARY_DIR}/packs CACHE INTERNAL "The folder of the built-in packs")
