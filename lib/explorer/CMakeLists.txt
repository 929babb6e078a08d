# Builds explorer.html, and a C++ file that holds it for the command.

find_program(LIFESAX_EMXX em++ REQUIRED)
find_program(LIFESAX_ESBUILD esbuild REQUIRED)
find_path(LIFESAX_NODE_MODULES pako/package.json PATHS /usr/share/nodejs REQUIRED)
find_path(LIFESAX_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
mark_as_advanced(LIFESAX_EMXX LIFESAX_ESBUILD LIFESAX_NODE_MODULES LIFESAX_JSON_INCLUDE_DIR)

set(root "${lifesax_SOURCE_DIR}/lib")
set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(with_modules "${CMAKE_COMMAND}" -E env "NODE_PATH=${LIFESAX_NODE_MODULES}:${here}")

# The host's include folders come last, so that they give Boost but not the C library.
get_target_property(boost_includes Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
set(host_includes ${boost_includes} "${LIFESAX_HIGHWAY_INCLUDE_DIR}" "${LIFESAX_JSON_INCLUDE_DIR}")
list(TRANSFORM host_includes PREPEND -idirafter)
set(flags -std=c++20 -O2 -DNDEBUG -msimd128 "-I${root}" "-I${root}/include" ${host_includes}
          "-DLIFESAX_VERSION=\"${lifesax_VERSION}\"")

# add_unit(NAME GLOB...) compiles the files as one.
function(add_unit name)
  list(TRANSFORM ARGN PREPEND "${root}/")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  # A page has no files to read.
  list(FILTER sources EXCLUDE REGEX "/read_file\\.cpp$")
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" text ${sources})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}" @ONLY)
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${with_modules} "${LIFESAX_EMXX}" ${flags} -MD -MF ${name}.d -c ${name}.cpp -o ${name}.o
    DEPENDS "${here}/${name}.cpp" DEPFILE ${name}.d VERBATIM)
  set(objects ${objects} ${name}.o PARENT_SCOPE)
endfunction()

add_unit(scan scan/kernels.cpp)
add_unit(parser core/*.cpp core/tree/*.cpp)
add_unit(formats formats/*.cpp formats/*/*.cpp)
add_unit(sinks base/*.cpp sinks/*.cpp writer/*.cpp capi/*.cpp)
add_unit(core explorer/core/*.cpp)

add_custom_command(OUTPUT core.wasm
  COMMAND ${with_modules} "${LIFESAX_EMXX}" -O2 -msimd128 ${objects} -o core.wasm --no-entry
          -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  DEPENDS ${objects} VERBATIM)

add_executable(format_options format_options.cpp)
target_link_libraries(format_options PRIVATE lifesax::lifesax)

set(page "${lifesax_BINARY_DIR}/explorer.html")
file(GLOB page_sources CONFIGURE_DEPENDS page/*)
set(bundle ${with_modules} "${LIFESAX_ESBUILD}" --bundle --minify --log-level=warning)
add_custom_command(OUTPUT "${page}" page.cpp
  COMMAND ${bundle} "${CMAKE_CURRENT_SOURCE_DIR}/page/worker.js" --loader:.wasm=binary
          --outfile=worker.txt
  COMMAND ${bundle} "${CMAKE_CURRENT_SOURCE_DIR}/page/main.js" --loader:.lif=text --outfile=main.js
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/page" "-DPAGE=${page}"
          "-DFORMAT_OPTIONS=$<TARGET_FILE:format_options>"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake"
  DEPENDS core.wasm format_options ${page_sources} assemble.cmake VERBATIM)

add_library(explorer_page OBJECT page.cpp)
target_compile_features(explorer_page PRIVATE cxx_std_20)
target_compile_options(explorer_page PRIVATE -Wno-overlength-strings)
