# Options and flags for working on lifesax itself.

option(BUILD_SHARED_LIBS "Build a shared library" OFF)
option(LIFESAX_TESTS "Build the tests" OFF)
option(LIFESAX_FUZZ "Build the fuzz targets for a fuzzing engine" OFF)
option(LIFESAX_BENCH "Build the benchmarks" OFF)
set(LIFESAX_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")
option(LIFESAX_COVERAGE "Instrument for llvm-cov" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Most of a compile goes to X3 and the standard headers, so the presets share that among files.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic)

if(LIFESAX_SANITIZE)
  add_compile_options(-fsanitize=${LIFESAX_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${LIFESAX_SANITIZE})
endif()

if(LIFESAX_COVERAGE)
  add_compile_options(-fprofile-instr-generate -fcoverage-mapping)
  add_link_options(-fprofile-instr-generate)
endif()
