lifesax_add_library(lifesax)
add_library(lifesax::lifesax ALIAS lifesax)
set_target_properties(lifesax PROPERTIES
  VERSION ${lifesax_VERSION}
  SOVERSION ${lifesax_VERSION_MAJOR})
