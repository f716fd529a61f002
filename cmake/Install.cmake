# What `cmake --install` puts where. The component `program` is for players and has the packs, which
# resources/CMakeLists.txt adds; `library` is the engine as a CMake package.

if(YENDOR_PROGRAM)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(TARGETS yendor COMPONENT program)
  install(FILES ${PROJECT_BINARY_DIR}/yendor.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT program)
  install(FILES resources/icons/yendor.png DESTINATION ${data}/icons/hicolor/128x128/apps COMPONENT program)
  install(FILES resources/icons/48/yendor.png DESTINATION ${data}/icons/hicolor/48x48/apps COMPONENT program)
  install(FILES resources/desktop/yendor.desktop DESTINATION ${data}/applications COMPONENT program)
  install(FILES resources/desktop/org.yendor.Yendor.metainfo.xml DESTINATION ${data}/metainfo COMPONENT program)
  install(FILES resources/desktop/yendor.xml DESTINATION ${data}/mime/packages COMPONENT program)

  # Debian's zsh looks in a folder of its own; see Package.cmake.
  install(FILES resources/shell/yendor.bash DESTINATION ${data}/bash-completion/completions RENAME yendor
    COMPONENT program)
  install(FILES resources/shell/yendor.zsh DESTINATION ${data}/zsh/site-functions RENAME _yendor COMPONENT program)
  install(FILES resources/shell/yendor.fish DESTINATION ${data}/fish/vendor_completions.d COMPONENT program)

  install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/yendor COMPONENT program)
  install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/yendor COMPONENT program)
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Yendor)
set(packs_folder ${CMAKE_INSTALL_DATADIR}/yendor/packs)

set_target_properties(yendor_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS yendor_engine EXPORT YendorTargets
  ARCHIVE COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/yendor)
install(EXPORT YendorTargets NAMESPACE Yendor:: DESTINATION ${package_folder} COMPONENT library)

configure_package_config_file(cmake/YendorConfig.cmake.in ${PROJECT_BINARY_DIR}/package/YendorConfig.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS packs_folder)
# A program written for one release works with every later one.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/YendorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/YendorConfig.cmake ${PROJECT_BINARY_DIR}/package/YendorConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT library)

configure_file(cmake/InstallHeaders.cmake.in ${PROJECT_BINARY_DIR}/package/InstallHeaders.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/package/InstallHeaders.cmake COMPONENT library)

install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/yendor COMPONENT library
  PATTERN build EXCLUDE)
