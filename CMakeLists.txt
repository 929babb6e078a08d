cmake_minimum_required(VERSION 3.25)
project(lifesax
  VERSION 0.1.0
  DESCRIPTION "Streaming reader for Game of Life pattern files"
  LANGUAGES CXX)

# A parent project gets the library and no options. It may set LIFESAX_INSTALL or LIFESAX_COMMAND.
if(PROJECT_IS_TOP_LEVEL)
  option(LIFESAX_COMMAND "Build the lifesax command" ON)
  option(LIFESAX_EXPLORER "Build the explorer page into the command; needs Emscripten" OFF)
  option(LIFESAX_INSTALL "Add install rules" ON)
  include(cmake/Development.cmake)
endif()
include(cmake/Library.cmake)

add_subdirectory(lib)
if(LIFESAX_EXPLORER)
  add_subdirectory(lib/explorer)
endif()
if(LIFESAX_COMMAND)
  add_subdirectory(lib/cli)
endif()
if(LIFESAX_INSTALL)
  include(cmake/Install.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND (LIFESAX_TESTS OR LIFESAX_FUZZ))
  add_subdirectory(fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL AND (LIFESAX_TESTS OR LIFESAX_BENCH))
  enable_testing()
  add_subdirectory(tests)
endif()
