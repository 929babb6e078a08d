# The targets are ordinary functions in a library, so the tests replay them with any compiler.

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp model/*.cpp targets/*.cpp)
list(FILTER sources EXCLUDE REGEX "/usage\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP plain)

function(add_targets_library name library)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC . "${lifesax_SOURCE_DIR}/lib")
  target_compile_definitions(${name} PUBLIC ZLIB_CONST)
  target_link_libraries(${name} PUBLIC ${library} ZLIB::ZLIB)
  # Apart, so that a program that does not replace operator new does not ask for its counts.
  set_source_files_properties(targets/huge.cpp targets/capi.cpp PROPERTIES UNITY_GROUP counted)
  set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

add_targets_library(fuzz_targets lifesax ${sources})

# Replaces operator new, so only the programs that ask for it get it.
add_library(fuzz_usage OBJECT support/usage.cpp)
target_link_libraries(fuzz_usage PUBLIC fuzz_targets)

file(GLOB survey_sources CONFIGURE_DEPENDS survey/*.cpp)
add_executable(damage_survey EXCLUDE_FROM_ALL ${survey_sources})
target_link_libraries(damage_survey PRIVATE fuzz_targets)
set_target_properties(damage_survey PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")

if(NOT LIFESAX_FUZZ)
  return()
endif()

# The same again with shrunken limits, so that small inputs reach the seams.
lifesax_add_library(lifesax_tiny STATIC)
target_compile_definitions(lifesax_tiny PUBLIC LIFESAX_TINY_LIMITS)
list(FILTER sources INCLUDE REGEX "/(model/[a-z_]+|harness|auditor|parse|chunks|model)\\.cpp$")
add_targets_library(fuzz_targets_tiny lifesax_tiny ${sources})

set(engine "$ENV{LIB_FUZZING_ENGINE}")
if(NOT engine)
  # Named, and so linked last. -fsanitize=fuzzer would link it first, and its copies of
  # std::vector<std::string>, built without exceptions, would replace ours and leak on a throw.
  execute_process(OUTPUT_VARIABLE engine OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND
    "${CMAKE_CXX_COMPILER}" -print-file-name=libclang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR}.a)
  add_link_options(-fsanitize=fuzzer-no-link)
  # Only the library guides the search. OSS-Fuzz brings its own flags.
  foreach(library lifesax lifesax_tiny)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()
separate_arguments(engine)

foreach(suffix "" _tiny)
  add_library(fuzz_mutator${suffix} OBJECT mutator.cpp)
  target_link_libraries(fuzz_mutator${suffix} PUBLIC fuzz_targets${suffix})
endforeach()

foreach(name parse chunks backends short_cuts model roundtrip damage huge gzip capi parse_tiny chunks_tiny model_tiny)
  string(REGEX MATCH "_tiny$" suffix ${name})
  string(REGEX REPLACE "_tiny$" "" function ${name})
  add_executable(fuzz_${name} entry.cpp)
  target_compile_definitions(fuzz_${name} PRIVATE LIFESAX_TARGET=${function})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_targets${suffix} lifesax${suffix} ${engine})
  if(engine MATCHES "fsanitize=fuzzer|clang_rt.fuzzer")
    target_link_libraries(fuzz_${name} PRIVATE fuzz_mutator${suffix})
  endif()
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
endforeach()
target_link_libraries(fuzz_huge PRIVATE fuzz_usage)
target_link_libraries(fuzz_capi PRIVATE fuzz_usage)
