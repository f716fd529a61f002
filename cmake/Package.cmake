# Two Debian packages, one for each component of Install.cmake. scripts/package builds them.

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Yendor project <maintainers@yendor.invalid>" CACHE STRING "Who answers for the packages")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianPolicy.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "roguelike, and the workshop that makes it")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME yendor)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"Plays The Crown of Yendor, Rogue, Hack and Imoria. Each game is a pack of data,
whose monsters, items, levels and rules can be edited in the same window. Any
saved game opens at any turn.")
# dpkg-shlibdeps reads the libraries from the program. It cannot see the font, what Qt loads as it runs, or that
# STRICT tables need a later SQLite than its functions do.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "fonts-dejavu-core, libsqlite3-0 (>= 3.37), qt6-qpa-plugins")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "hicolor-icon-theme, qt6-wayland, shared-mime-info")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libyendor-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"The engine as a static C++20 library, with its headers, a CMake package and an
example. It plays any pack through commands and events, and uses no Qt.")
# What YendorConfig.cmake looks for, and the program for its packs.
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "yendor (= ${PROJECT_VERSION})" "libfmt-dev (>= 9)" libpugixml-dev libsqlitecpp-dev libsqlite3-dev libxxhash-dev
  libzstd-dev zlib1g-dev pkg-config)

include(CPack)
