find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifesax_command ${sources})
target_compile_definitions(lifesax_command PRIVATE ZLIB_CONST)
target_link_libraries(lifesax_command PRIVATE
  lifesax::lifesax Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json PNG::PNG
  ZLIB::ZLIB)
if(TARGET explorer_page)
  target_link_libraries(lifesax_command PRIVATE explorer_page)
else()
  file(CONFIGURE OUTPUT no_page.cpp CONTENT "#include <string_view>
namespace lifesax::cli {
std::string_view explorer_page() { return {}; }
}
")
  add_library(no_page OBJECT "${CMAKE_CURRENT_BINARY_DIR}/no_page.cpp")
  target_compile_features(no_page PRIVATE cxx_std_20)
  target_link_libraries(lifesax_command PRIVATE no_page)
endif()
set_target_properties(lifesax_command PROPERTIES
  OUTPUT_NAME lifesax
  RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
