# What `cmake --install` installs, and `cpack` and pip pack. An installation can be moved.

include(CMakePackageConfigHelpers)

get_property(linked_tools GLOBAL PROPERTY ASMFORM_LINKED_TOOLS)
get_property(libraries GLOBAL PROPERTY ASMFORM_LIBRARIES)
set(staging ${PROJECT_BINARY_DIR}/package)
if(SKBUILD)
  include(Wheel)
endif()

install(TARGETS ir-roundtrip ${libraries} EXPORT asmformTargets)
foreach(tool IN LISTS linked_tools)
  install(PROGRAMS $<TARGET_FILE:asmform::${tool}> TYPE BIN) # A link is installed as a link.
endforeach()
configure_file(utils/compare ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/asmform-compare COPYONLY)
install(PROGRAMS utils/compare RENAME asmform-compare TYPE BIN)
install(DIRECTORY lib/include/asmform TYPE INCLUDE)
install(DIRECTORY docs TYPE DOC PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE README.md TYPE DOC)
foreach(module TOMMATH JANSSON YAML)
  set(name ${${module}_LIBRARIES})
  if(${module}_ARCHIVE AND NOT SKBUILD) # The tools hold its code.
    install(FILES /usr/share/doc/lib${name}-dev/copyright RENAME LICENSE.${name} TYPE DOC OPTIONAL)
  endif()
endforeach()

# The tools hold their own copy of the packs. This one is to read, and to start a syntax file from.
set(data_folder ${CMAKE_INSTALL_DATADIR}/asmform)
install(DIRECTORY lib/packs DESTINATION ${data_folder})

# MLIR's .td files come along in a wheel, and where they would vanish with the checkout, as those
# that utils/quickstart fetched would.
if(ASMFORM_MLIR_INCLUDE_DIR)
  cmake_path(IS_PREFIX PROJECT_SOURCE_DIR ${ASMFORM_MLIR_INCLUDE_DIR} NORMALIZE were_fetched)
  if(were_fetched OR SKBUILD)
    install(DIRECTORY ${ASMFORM_MLIR_INCLUDE_DIR}/mlir/
            DESTINATION ${data_folder}/include/mlir FILES_MATCHING PATTERN *.td)
    install(FILES LICENSE utils/cmake/NOTICE DESTINATION ${data_folder}/include)
  endif()
endif()

# `source` is PROGRAM or SCRIPT, as ManPage.cmake takes them.
function(asmform_man_page name source file)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ManPage.cmake)
  add_custom_command(OUTPUT ${staging}/${name}.1 DEPENDS ${file} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -D NAME=${name} -D ${source}=${file}
                             -D VERSION=${PROJECT_VERSION} -D OUTPUT=${staging}/${name}.1
                             -P ${script})
  set(man_pages ${man_pages} ${staging}/${name}.1 PARENT_SCOPE)
endfunction()
foreach(tool ir-roundtrip ${linked_tools})
  asmform_man_page(${tool} PROGRAM $<TARGET_FILE:asmform::${tool}>)
endforeach()
asmform_man_page(asmform-compare SCRIPT ${PROJECT_SOURCE_DIR}/utils/compare)
add_custom_target(asmform-man-pages ALL DEPENDS ${man_pages})
add_dependencies(asmform-man-pages ${linked_tools})
install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

function(asmform_pkg_config library public_libraries private_libraries)
  file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(utils/cmake/asmform.pc.in ${staging}/${library}.pc @ONLY)
  install(FILES ${staging}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
if(NOT SKBUILD)
  string(JOIN " " dependencies ${TOMMATH_LDFLAGS} ${JANSSON_LDFLAGS} ${YAML_LDFLAGS} -lm)
  asmform_pkg_config(asmform "" ${dependencies})
  asmform_pkg_config(asmform-runtime ${dependencies} "") # It is always static.
endif()

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/asmform)
write_basic_package_version_file(${staging}/asmformConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(EXPORT asmformTargets NAMESPACE asmform:: DESTINATION ${cmake_folder})
configure_file(utils/cmake/asmformConfig.cmake.in ${staging}/asmformConfig.cmake @ONLY)
install(FILES ${staging}/asmformConfig.cmake utils/cmake/AsmformFunctions.cmake
              ${staging}/asmformConfigVersion.cmake DESTINATION ${cmake_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The asmform project" CACHE STRING "The maintainer of the .deb")
  set(CPACK_PACKAGE_DESCRIPTION "Checks the assembly formats in a dialect's .td files, and parses\n"
                                "and prints its IR as MLIR does, with no C++ compile.")
  string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.9)") # For asmform-compare.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libmlir-22-dev, libtommath-dev, libjansson-dev, libyaml-dev")
  include(CPack)
endif()
