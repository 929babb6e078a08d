find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifesax_command ${sources})
target_compile_definitions(lifesax_command PRIVATE ZLIB_CONST)
target_link_libraries(lifesax_command PRIVATE
  lifesax::lifesax CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json PNG::PNG ZLIB::ZLIB)
set_target_properties(lifesax_command PROPERTIES
  OUTPUT_NAME lifesax
  RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
