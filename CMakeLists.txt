cmake_minimum_required(VERSION 3.25)
project(Understudy VERSION 0.1.0 DESCRIPTION "Make games by showing what should happen" LANGUAGES CXX)

option(UNDERSTUDY_TESTS "Build the tests and benchmarks" OFF)
option(UNDERSTUDY_WERROR "Treat warnings as errors" OFF)
option(UNDERSTUDY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(GNUInstallDirs)
include(packaging/rooms.cmake)

find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Multimedia)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

add_subdirectory(core)
add_subdirectory(learning)
add_subdirectory(app)

if(UNDERSTUDY_SANITIZE)
  # The tests spend their time in these two, and win back many times what optimising them costs.
  target_compile_options(understudy_core PRIVATE -O1)
  target_compile_options(understudy_learning PRIVATE -O1)
endif()

if(UNDERSTUDY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
