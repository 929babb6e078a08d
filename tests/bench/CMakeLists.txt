find_package(benchmark REQUIRED)

add_executable(lifesax_bench bench.cpp stock_x3.cpp)
target_include_directories(lifesax_bench PRIVATE "${lifesax_SOURCE_DIR}/lib")
target_link_libraries(lifesax_bench PRIVATE lifesax workloads Boost::headers benchmark::benchmark)

set_target_properties(lifesax_bench PROPERTIES
  UNITY_BUILD OFF
  RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
