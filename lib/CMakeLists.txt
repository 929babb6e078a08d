lifesax_add_library(lifesax)
add_library(lifesax::lifesax ALIAS lifesax)
set_target_properties(lifesax PROPERTIES
  VERSION ${lifesax_VERSION}
  SOVERSION ${lifesax_VERSION_MAJOR})

# Hidden visibility does not cover the standard library's templates; this list does.
if(BUILD_SHARED_LIBS AND NOT APPLE)
  target_link_options(lifesax PRIVATE "LINKER:--version-script=${lifesax_SOURCE_DIR}/cmake/exports.map")
endif()
