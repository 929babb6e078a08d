# The project in which `fuzz/run sink` builds a file of yours.
cmake_minimum_required(VERSION 3.25)
project(your_fuzzer LANGUAGES CXX)

find_package(lifesax REQUIRED)
lifesax_add_fuzzer(fuzzer "${SOURCE}")
