lifesax_add_library(lifesax)
add_library(lifesax::lifesax ALIAS lifesax)
# The number in the shared library's name changes only if C programs have to be built again.
set_target_properties(lifesax PROPERTIES VERSION ${lifesax_VERSION} SOVERSION 0)

# Our own front ends link this. They use parts of the library that a shared one does not export.
add_library(lifesax_insides INTERFACE)
target_include_directories(lifesax_insides INTERFACE . include)
if(BUILD_SHARED_LIBS)
  target_compile_features(lifesax_insides INTERFACE cxx_std_20)
  target_link_libraries(lifesax_insides INTERFACE "$<TARGET_OBJECTS:lifesax>" ZLIB::ZLIB)
  add_dependencies(lifesax_insides lifesax)
else()
  target_link_libraries(lifesax_insides INTERFACE lifesax)
endif()

# Hidden visibility does not cover the standard library's templates; this list does.
if(BUILD_SHARED_LIBS AND NOT APPLE)
  target_link_options(lifesax PRIVATE "LINKER:--version-script=${lifesax_SOURCE_DIR}/cmake/exports.map")
endif()
