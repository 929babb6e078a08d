find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
find_library(LIFESAX_ISAL_LIBRARY isal REQUIRED)
find_path(LIFESAX_ISAL_INCLUDE_DIR isa-l/igzip_lib.h REQUIRED)
mark_as_advanced(LIFESAX_ISAL_LIBRARY LIFESAX_ISAL_INCLUDE_DIR)

# libarchive is loaded by this name when it is needed: see collections/libarchive.hpp.
set(libarchive libarchive.so.13)

# All but main is a library, which the fuzz targets call too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(command_parts STATIC ${sources})
target_compile_definitions(command_parts PUBLIC ZLIB_CONST PRIVATE LIFESAX_LIBARCHIVE="${libarchive}")
target_link_libraries(command_parts PUBLIC
  lifesax_insides Boost::headers CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json PNG::PNG
  Threads::Threads ZLIB::ZLIB "${LIFESAX_ISAL_LIBRARY}" ${CMAKE_DL_LIBS})
target_include_directories(command_parts SYSTEM PRIVATE
  "${LIFESAX_ISAL_INCLUDE_DIR}" ${LibArchive_INCLUDE_DIRS})

add_executable(lifesax_command main.cpp)
target_link_libraries(lifesax_command PRIVATE command_parts)
# Loading the shared C++ runtime is a third of the time that a small file takes.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" LIFESAX_HAS_STATIC_RUNTIME)
if(LIFESAX_HAS_STATIC_RUNTIME AND NOT LIFESAX_SANITIZE)
  target_link_options(lifesax_command PRIVATE -static-libstdc++ -static-libgcc)
endif()
if(TARGET explorer_page)
  target_link_libraries(command_parts PRIVATE explorer_page)
else()
  file(CONFIGURE OUTPUT no_page.cpp CONTENT "#include <string_view>
namespace lifesax::cli {
std::string_view explorer_page() { return {}; }
}
")
  add_library(no_page OBJECT "${CMAKE_CURRENT_BINARY_DIR}/no_page.cpp")
  target_compile_features(no_page PRIVATE cxx_std_20)
  target_link_libraries(command_parts PRIVATE no_page)
endif()
set_target_properties(lifesax_command PROPERTIES
  OUTPUT_NAME lifesax
  RUNTIME_OUTPUT_DIRECTORY "${lifesax_BINARY_DIR}")
# A libarchive outside the system's folders, such as conda's, is found through the search path.
if(NOT LibArchive_LIBRARY MATCHES "^/usr/lib")
  cmake_path(GET LibArchive_LIBRARY PARENT_PATH libarchive_folder)
  set_property(TARGET lifesax_command APPEND PROPERTY BUILD_RPATH "${libarchive_folder}")
endif()
