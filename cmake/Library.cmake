# lifesax_add_library(NAME [STATIC]) builds the library. The fuzzers build a second copy.

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
# Only Highway's headers are used: see lib/scan/kernels.cpp.
find_path(LIFESAX_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
mark_as_advanced(LIFESAX_HIGHWAY_INCLUDE_DIR)

function(lifesax_add_library name)
  set(root "${lifesax_SOURCE_DIR}/lib")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    "${root}/scan/*.cpp" "${root}/grammar/*.cpp" "${root}/stream/*.cpp"
    "${root}/io/*.cpp" "${root}/sinks/*.cpp" "${root}/capi/*.cpp")
  add_library(${name} ${ARGN} ${sources})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_compile_definitions(${name} PRIVATE ZLIB_CONST LIFESAX_VERSION="${lifesax_VERSION}")
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${root}/include>" PRIVATE "${root}")
  target_include_directories(${name} SYSTEM PRIVATE
    "${LIFESAX_HIGHWAY_INCLUDE_DIR}" "$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>")
  target_link_libraries(${name} PRIVATE ZLIB::ZLIB)
  set_target_properties(${name} PROPERTIES
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    POSITION_INDEPENDENT_CODE ON)
endfunction()
