cmake_minimum_required(VERSION 3.25)
project(lifesax
  VERSION 0.1.0
  DESCRIPTION "Streaming reader for Game of Life pattern files"
  LANGUAGES CXX)

option(LIFESAX_COMMAND "Build the lifesax command" ${PROJECT_IS_TOP_LEVEL})
option(LIFESAX_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

# A parent project gets the library and none of what is only for working on it.
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Development.cmake)
endif()
include(cmake/Library.cmake)

add_subdirectory(lib)
if(LIFESAX_COMMAND)
  add_subdirectory(lib/cli)
endif()
if(PROJECT_IS_TOP_LEVEL AND (LIFESAX_TESTS OR LIFESAX_FUZZ))
  add_subdirectory(fuzz)
endif()
