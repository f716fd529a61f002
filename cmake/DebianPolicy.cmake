# CPack runs this on the installed files before it packs them, for what Debian asks and other systems do not.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

function(compress file)
  execute_process(COMMAND gzip -9n "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(share "${CPACK_TEMPORARY_DIRECTORY}/program${CPACK_PACKAGING_INSTALL_PREFIX}/share")
compress("${share}/man/man6/yendor.6")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

file(WRITE "${share}/lintian/overrides/yendor" "# It is a tool for scripts too, so it is in /usr/bin.\n"
  "yendor: package-section-games-but-contains-no-game\n")

set(copyright "Yendor is Copyright (C) its authors, and is free software under the GNU General
Public License, version 3 or later: /usr/share/common-licenses/GPL-3.
The program links Qt Charts, so as built it can be passed on only under version 3.
/usr/share/doc/yendor/docs/credits.md credits the games that it plays.
")
# These are compiled in, so their notices must travel with it.
foreach(library libsqlitecpp-dev nlohmann-json3-dev libcli11-dev libpcg-cpp-dev)
  if(EXISTS /usr/share/doc/${library}/copyright)
    file(READ /usr/share/doc/${library}/copyright notice)
    string(APPEND copyright "\nIt includes code from ${library}, under these terms:\n\n${notice}")
  endif()
endforeach()

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component PROGRAM LIBRARY)
  set(name ${CPACK_DEBIAN_${component}_PACKAGE_NAME})
  string(TOLOWER ${component} folder)
  set(docs "${CPACK_TEMPORARY_DIRECTORY}/${folder}${CPACK_PACKAGING_INSTALL_PREFIX}/share/doc/${name}")
  file(WRITE "${docs}/copyright" "${copyright}")
  file(WRITE "${docs}/changelog" "yendor (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
  compress("${docs}/changelog")
  file(CHMOD "${docs}/copyright" "${docs}/changelog.gz" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(CHMOD "${docs}" PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
endforeach()
