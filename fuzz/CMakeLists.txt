# The targets are ordinary functions in a library, so the tests replay them with any compiler.

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp model/*.cpp targets/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(usage|comparisons)\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP plain)

file(GLOB generator CONFIGURE_DEPENDS kit/samples/*.cpp)
add_library(fuzz_samples STATIC ${generator})
target_compile_features(fuzz_samples PUBLIC cxx_std_20)
target_include_directories(fuzz_samples PUBLIC ../lib/include)

function(add_targets_library name library)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC . "${lifesax_SOURCE_DIR}/lib")
  target_compile_definitions(${name} PUBLIC ZLIB_CONST)
  target_link_libraries(${name} PUBLIC ${library} fuzz_samples ZLIB::ZLIB)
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

# The same again with shrunken limits, so that small inputs reach the seams.
lifesax_add_library(lifesax_tiny STATIC)
target_compile_definitions(lifesax_tiny PUBLIC LIFESAX_TINY_LIMITS)
# The kernels know no limits, and take over a minute to compile under the sanitizers.
set_source_files_properties(../lib/scan/kernels.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_sources(lifesax_tiny PRIVATE "$<FILTER:$<TARGET_OBJECTS:lifesax>,INCLUDE,scan/kernels>")
list(FILTER sources INCLUDE REGEX "/(model/[a-z_]+|harness|auditor|parse|chunks|model)\\.cpp$")
add_targets_library(fuzz_targets_tiny lifesax_tiny ${sources})

function(add_replay name library targets)
  add_executable(replay_${name} replay.cpp)
  target_compile_definitions(replay_${name} PRIVATE LIFESAX_TARGET=${targets})
  target_link_libraries(replay_${name} PRIVATE ${library})
  set(corpus seeds regressions found)
  list(TRANSFORM corpus PREPEND "${lifesax_SOURCE_DIR}/corpus/")
  add_test(NAME ${name} COMMAND replay_${name} ${corpus})
endfunction()

add_replay(tiny fuzz_targets_tiny parse,chunks,model)
set(names parse chunks backends short_cuts model roundtrip damage huge gzip capi limits tree files
          pulled rules wrapped many joined texts turned mended built known
          parse_tiny chunks_tiny model_tiny)
set(guides lifesax lifesax_tiny)

if(TARGET command_parts)
  find_package(LibArchive REQUIRED)
  file(GLOB explorer ../lib/explorer/core/*.cpp ../lib/js/binding/*.cpp)
  list(FILTER explorer EXCLUDE REGEX "/exports\\.cpp$")
  add_library(explorer_core STATIC ${explorer})
  target_link_libraries(explorer_core PUBLIC command_parts)
  file(GLOB sources CONFIGURE_DEPENDS programs/*.cpp)
  add_library(fuzz_programs STATIC ${sources})
  target_link_libraries(fuzz_programs PUBLIC fuzz_targets explorer_core LibArchive::LibArchive)
  set_source_files_properties(programs/costs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_replay(programs fuzz_programs command,archive,explorer_core)
  add_replay(costs fuzz_programs costs)
  target_link_libraries(replay_costs PRIVATE fuzz_usage)
  list(APPEND names command archive costs explorer_core)
  list(APPEND guides command_parts explorer_core)
endif()

if(NOT LIFESAX_FUZZ)
  return()
endif()

set(engine "$ENV{LIB_FUZZING_ENGINE}")
include(kit/lifesaxFuzz.cmake)
if(engine STREQUAL -fsanitize=fuzzer)
  lifesax_find_libfuzzer(engine)
  add_link_options(-fsanitize=fuzzer-no-link)
elseif(NOT engine)
  lifesax_find_libfuzzer(engine)
  add_link_options(-fsanitize=fuzzer-no-link)
  # Only the product guides the search. OSS-Fuzz brings its own flags.
  foreach(library ${guides})
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  target_link_options(lifesax INTERFACE -fsanitize=fuzzer-no-link)
  target_link_options(lifesax_tiny INTERFACE -fsanitize=fuzzer-no-link)
endif()
separate_arguments(engine)
string(REGEX MATCH "fsanitize=fuzzer|clang_rt.fuzzer" is_libfuzzer "${engine}")

# The kit uses only the public API, which is the same under the shrunken limits.
if(is_libfuzzer)
  add_library(fuzz_kit OBJECT kit/mutator.cpp kit/findings.cpp kit/reader.cpp support/comparisons.cpp)
  target_compile_features(fuzz_kit PRIVATE cxx_std_20)
  target_include_directories(fuzz_kit PRIVATE . ../lib ../lib/include)
  foreach(report cmp1 const_cmp1 cmp4 const_cmp4 cmp8 const_cmp8 switch pc_indir)
    target_link_options(fuzz_kit INTERFACE LINKER:--wrap=__sanitizer_cov_trace_${report})
  endforeach()
endif()

add_custom_target(fuzzers)
foreach(name ${names})
  string(REGEX MATCH "_tiny$" suffix ${name})
  string(REGEX REPLACE "_tiny$" "" function ${name})
  add_executable(fuzz_${name} entry.cpp)
  add_dependencies(fuzzers fuzz_${name})
  target_compile_definitions(fuzz_${name} PRIVATE LIFESAX_TARGET=${function})
  if(name MATCHES "command|archive|costs|explorer_core")
    target_link_libraries(fuzz_${name} PRIVATE fuzz_programs)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE
    $<TARGET_NAME_IF_EXISTS:fuzz_kit> fuzz_targets${suffix} lifesax${suffix} ${engine})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
endforeach()
target_link_libraries(fuzz_huge PRIVATE fuzz_usage)
target_link_libraries(fuzz_capi PRIVATE fuzz_usage)
if(TARGET fuzz_costs)
  target_link_libraries(fuzz_costs PRIVATE fuzz_usage)
endif()
