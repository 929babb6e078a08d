# Compiles the library to WebAssembly, for the JavaScript package and for the explorer.

find_program(LIFESAX_EMXX em++ REQUIRED)
find_program(LIFESAX_ESBUILD esbuild REQUIRED)
find_program(LIFESAX_ZOPFLI zopfli REQUIRED)
find_path(LIFESAX_NODE_MODULES pako/package.json PATHS /usr/share/nodejs REQUIRED)
find_path(LIFESAX_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
mark_as_advanced(LIFESAX_EMXX LIFESAX_ESBUILD LIFESAX_ZOPFLI LIFESAX_NODE_MODULES LIFESAX_JSON_INCLUDE_DIR)

set(LIFESAX_WASM_DIR "${CMAKE_CURRENT_BINARY_DIR}" CACHE INTERNAL "")
file(READ "${LIFESAX_NODE_MODULES}/pako/package.json" pako)
string(JSON pako_version GET "${pako}" version)
if(pako_version VERSION_LESS 3)
  configure_file(binding/pako2.js zlib-inflate.js COPYONLY)
else()
  configure_file(binding/pako3.js zlib-inflate.js COPYONLY)
endif()

# lifesax_wasm_tool(VARIABLE PROGRAM) gives a command that finds modules in the build folders too.
function(lifesax_wasm_tool variable)
  set(folders "${LIFESAX_NODE_MODULES}:${LIFESAX_WASM_DIR}:${CMAKE_CURRENT_BINARY_DIR}")
  set(${variable} "${CMAKE_COMMAND}" -E env "NODE_PATH=${folders}" ${ARGN} PARENT_SCOPE)
endfunction()

# Optimising everything for speed would make the package half as large again. So only the files in
# which the time goes are, and the rest are made small. Emscripten alone would then inline nothing.
set(LIFESAX_WASM_FASTEST -O2 CACHE INTERNAL "")
set(LIFESAX_WASM_FAST -O2 -fno-unroll-loops CACHE INTERNAL "")
set(LIFESAX_WASM_SMALL -Oz -finline-functions CACHE INTERNAL "")

# lifesax_wasm_unit(NAME FASTEST|FAST|SMALL GLOB...) compiles those files of lib as one, and adds it
# to `objects`. It leaves out any that an earlier unit has taken.
function(lifesax_wasm_unit name aim)
  set(root "${lifesax_SOURCE_DIR}/lib")
  list(TRANSFORM ARGN PREPEND "${root}/")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(REMOVE_ITEM sources ${taken} "")
  set(taken ${taken} ${sources} PARENT_SCOPE)
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" text ${sources})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}" @ONLY)

  # The host's include folders come last, so that they give Boost but not the C library.
  get_target_property(includes Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
  list(APPEND includes "${LIFESAX_HIGHWAY_INCLUDE_DIR}" "${LIFESAX_JSON_INCLUDE_DIR}")
  list(TRANSFORM includes PREPEND -idirafter)
  lifesax_wasm_tool(compile "${LIFESAX_EMXX}")
  set(here "${CMAKE_CURRENT_BINARY_DIR}")
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${compile} -std=c++20 ${LIFESAX_WASM_${aim}} -flto -fno-rtti -DBOOST_SPIRIT_X3_NO_RTTI -DNDEBUG
            -msimd128 -mbulk-memory "-I${root}" "-I${root}/include" ${includes}
            "-DLIFESAX_VERSION=\"${lifesax_VERSION}\"" -MD -MF ${name}.d -c ${name}.cpp -o ${name}.o
    DEPENDS "${here}/${name}.cpp" DEPFILE ${name}.d VERBATIM)
  set(objects ${objects} "${here}/${name}.o" PARENT_SCOPE)
endfunction()

# lifesax_wasm_module(NAME) links `objects` and the library into NAME.wasm.
function(lifesax_wasm_module name)
  list(PREPEND objects ${LIFESAX_WASM_OBJECTS})
  lifesax_wasm_tool(link "${LIFESAX_EMXX}")
  add_custom_command(OUTPUT ${name}.wasm
    COMMAND ${link} -O2 -flto -msimd128 -mbulk-memory ${objects} -o ${name}.wasm --no-entry -sWASM_BIGINT
            -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sWARN_ON_UNDEFINED_SYMBOLS=0
    DEPENDS wasm_library ${objects} VERBATIM)
endfunction()

lifesax_wasm_unit(scan FASTEST scan/kernels.cpp)
lifesax_wasm_unit(busy FAST core/lines/framer.cpp core/read/filter.cpp core/row.cpp
  trees/move.cpp trees/node_store.cpp trees/run_lister.cpp
  formats/rle/run_short_cut.cpp formats/rle/body_writer.cpp formats/life/reader.cpp formats/life/life105_writer.cpp
  formats/plaintext/reader.cpp formats/macrocell/reader.cpp trees/canvas.cpp trees/leaf_sheet.cpp
  formats/macrocell/writer.cpp sinks/summary.cpp sinks/cell_sum.cpp sinks/tile_set.cpp sinks/sink.cpp
  sinks/raster.cpp sinks/pixel_*.cpp sinks/draw_tree.cpp writer/*_runs.cpp writer/writer.cpp
  writer/pair_encoder.cpp writer/run_spool.cpp transform/*.cpp)
lifesax_wasm_unit(parser SMALL scan/instruction_sets.cpp core/*.cpp core/*/*.cpp readers/*.cpp rules/*.cpp
                               trees/*.cpp)
lifesax_wasm_unit(formats SMALL formats/*.cpp formats/*/*.cpp)
lifesax_wasm_unit(sinks SMALL base/*.cpp sinks/*.cpp writer/*.cpp io/pipeline.cpp io/gunzip.cpp io/parser.cpp
                              js/binding/*.cpp)
add_custom_target(wasm_library DEPENDS ${objects})
set(LIFESAX_WASM_OBJECTS ${objects} CACHE INTERNAL "")

# The folder npm/ is the package, ready for `npm pack`. It has pako inside, and so its licence too.
set(objects "")
lifesax_wasm_unit(package_busy FAST js/package/reading.cpp io/run_queue.cpp io/send_pattern.cpp)
lifesax_wasm_unit(package SMALL js/package/*.cpp io/puller.cpp io/pattern_queue.cpp)
lifesax_wasm_module(package)
configure_file(package/package.json.in npm/package.json @ONLY)
configure_file(package/types.d.ts npm/index.d.ts COPYONLY)
configure_file("${lifesax_SOURCE_DIR}/LICENSE" npm/LICENSE COPYONLY)
configure_file("${lifesax_SOURCE_DIR}/docs/javascript.md" npm/README.md COPYONLY)
find_file(LIFESAX_PAKO_LICENCE NAMES LICENSE copyright NO_DEFAULT_PATH
          PATHS "${LIFESAX_NODE_MODULES}/pako" /usr/share/doc/node-pako)
if(LIFESAX_PAKO_LICENCE)
  configure_file("${LIFESAX_PAKO_LICENCE}" npm/LICENSE-pako COPYONLY)
endif()
file(GLOB scripts CONFIGURE_DEPENDS binding/*.js package/*.js)
lifesax_wasm_tool(bundle "${LIFESAX_ESBUILD}")
add_custom_command(OUTPUT npm/index.js
  COMMAND "${LIFESAX_ZOPFLI}" package.wasm
  COMMAND ${bundle} "${CMAKE_CURRENT_SOURCE_DIR}/package/index.js" --bundle --format=esm --minify
          --keep-names --log-level=warning --loader:.gz=binary --outfile=npm/index.js
  DEPENDS package.wasm ${scripts} VERBATIM)
if(LIFESAX_JS)
  add_custom_target(js_package ALL DEPENDS npm/index.js)
endif()
