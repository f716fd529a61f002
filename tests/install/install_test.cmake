# Installs the build, moves the result to a path with spaces, and uses it there as a player and as a programmer.

set(scratch "${BUILD}/tests/install/scratch")
set(prefix "${scratch}/moved since it was installed")
file(REMOVE_RECURSE "${scratch}")
file(MAKE_DIRECTORY "${scratch}")
set(ENV{XDG_DATA_HOME} "${scratch}/data")
unset(ENV{DESTDIR})

# expect(PATTERN COMMAND...): the command succeeds, and prints something that matches.
function(expect pattern)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${scratch}"
    RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE errors)
  if(NOT status EQUAL 0 OR NOT out MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN}\nended with ${status}, and was to print \"${pattern}\":\n${out}${errors}")
  endif()
endfunction()

function(expect_file path pattern)
  expect("${pattern}" ${CMAKE_COMMAND} -E cat "${prefix}/share/${path}")
endfunction()

expect("bin/yendor" ${CMAKE_COMMAND} --install "${BUILD}" --prefix "${scratch}/first")
file(RENAME "${scratch}/first" "${prefix}")

# The program finds the installed packs, and not the build's, even through a link.
file(REMOVE "${prefix}/share/yendor/packs/crown.ypack")
file(CREATE_LINK "${prefix}/bin/yendor" "${scratch}/link" SYMBOLIC)
expect("^hack .*tutorial" "${scratch}/link" pack list)
expect("\"turn\": 3," "${prefix}/bin/yendor" run --pack rogue-5.3 --seed 1 --keys sss --json)

expect_file(man/man6/yendor.6 "yendor save fork FILE OUT")
expect_file(applications/yendor.desktop "Exec=yendor")
expect_file(metainfo/org.yendor.Yendor.metainfo.xml "<release version=\"${VERSION}\"")
expect_file(bash-completion/completions/yendor "--complete")

# The file types know our files by their application ids.
expect("Rodney" "${prefix}/bin/yendor" run --pack hack --seed 1 --save game.ysave)
foreach(file "${prefix}/share/yendor/packs/hack.ypack" "${scratch}/game.ysave")
  file(READ "${file}" id OFFSET 68 LIMIT 4)
  string(STRIP "${id}" id)
  expect_file(mime/packages/yendor.xml "offset=\"68\" value=\"${id}\"")
endforeach()

# The package is found through a link, as /lib is one to /usr/lib on Debian.
file(GLOB libraries RELATIVE "${prefix}" "${prefix}/lib*")
file(MAKE_DIRECTORY "${scratch}/root")
file(CREATE_LINK "${prefix}/${libraries}" "${scratch}/root/${libraries}" SYMBOLIC)
expect("Build files have been written" ${CMAKE_COMMAND} -S "${prefix}/share/doc/yendor/examples/play" -B example
  -G "${GENERATOR}" "-DCMAKE_PREFIX_PATH=${scratch}/root" "-DCMAKE_CXX_COMPILER=${COMPILER}"
  "-DCMAKE_CXX_FLAGS=${FLAGS}")
expect("Linking" ${CMAKE_COMMAND} --build example)
foreach(pack rogue-5.3 hack)
  expect("@.*Damage dealt: [1-9]" "${scratch}/example/play" ${pack} 1)
endforeach()

file(REMOVE_RECURSE "${scratch}")
