find_package(benchmark REQUIRED)

add_executable(lifesax_bench bench.cpp stock_x3.cpp)
target_include_directories(lifesax_bench PRIVATE "${lifesax_SOURCE_DIR}/lib")
target_link_libraries(lifesax_bench PRIVATE lifesax workloads Boost::headers benchmark::benchmark)

add_executable(make_workload make_workload.cpp)
target_link_libraries(make_workload PRIVATE workloads)

set_target_properties(lifesax_bench make_workload PROPERTIES
  UNITY_BUILD OFF
  RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
