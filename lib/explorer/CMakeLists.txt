# Builds explorer.html, and a C++ file that holds it for the command.

lifesax_wasm_unit(core FASTEST explorer/core/*.cpp)
lifesax_wasm_unit(mend SMALL mend/*.cpp)
lifesax_wasm_module(core)

add_executable(format_options format_options.cpp)
target_link_libraries(format_options PRIVATE lifesax_insides)

set(page "${lifesax_BINARY_DIR}/explorer.html")
file(GLOB page_sources CONFIGURE_DEPENDS page/* ../js/binding/*.js)
lifesax_wasm_tool(bundle "${LIFESAX_ESBUILD}" --bundle --minify --log-level=warning)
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
