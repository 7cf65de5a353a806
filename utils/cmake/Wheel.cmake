# How a wheel differs from other installations. Package.cmake includes it.

# Each C library would be one more copy of what the tools hold. A plugin needs only the headers.
list(REMOVE_ITEM libraries libasmform-headers)
set_target_properties(${libraries} PROPERTIES EXCLUDE_FROM_ALL ON)
set(libraries libasmform-headers)

# The tools hold the code of these libraries, so the wheel holds their licences.
foreach(library libtommath libxxhash libjansson libyaml)
  find_file(ASMFORM_LICENSE_OF_${library} copyright PATHS /usr/share/doc/${library}-dev
            NO_DEFAULT_PATH DOC "The licence of ${library}, to put in the wheel")
  if(ASMFORM_LICENSE_OF_${library})
    file(REAL_PATH ${ASMFORM_LICENSE_OF_${library}} license)
    install(FILES ${license} RENAME ${library} DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
  else()
    message(WARNING "Before you distribute this wheel, set ASMFORM_LICENSE_OF_${library} to the "
                    "file that holds that library's licence.")
  endif()
endforeach()
