find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Threads REQUIRED)
set(CMAKE_AUTOMOC ON)
# Test code is long and runs once, so time spent optimising it is never won back.
set(quick_build $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

understudy_sources(sources support)
add_library(understudy_test_support STATIC ${sources})
understudy_room(understudy_test_support)
target_link_libraries(understudy_test_support PUBLIC understudy_learning Qt6::Test nlohmann_json::nlohmann_json)
target_compile_definitions(understudy_test_support PUBLIC QT_NO_KEYWORDS
  UNDERSTUDY_SOURCE="${PROJECT_SOURCE_DIR}" UNDERSTUDY_PROGRAM="$<TARGET_FILE:understudy>")

# One program for a room. Each NAME_test.cpp in it holds the suite NameTest, which is one test to CTest.
function(understudy_tests room)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;PRECOMPILE")
  understudy_sources(sources ${room})
  add_executable(${room}_tests ${sources})
  target_link_libraries(${room}_tests PRIVATE understudy_test_support ${arg_LINK})
  target_compile_options(${room}_tests PRIVATE ${quick_build})
  set_target_properties(${room}_tests PROPERTIES UNITY_BUILD_MODE GROUP)
  target_precompile_headers(${room}_tests PRIVATE <QTest> <nlohmann/json.hpp> ${arg_PRECOMPILE})
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    string(REPLACE "_" "" suite "${name}")
    add_test(NAME ${room}/${name} COMMAND ${room}_tests ${suite})
    set_tests_properties(${room}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
  endforeach()
endfunction()

understudy_tests(core)
understudy_tests(learning LINK rapidcheck)
understudy_tests(playtest LINK rapidcheck)
understudy_tests(app LINK understudy_app PRECOMPILE <QtWidgets>)
# The longest starts first, so that the rest run beside it.
set_tests_properties(app/starter_games_test PROPERTIES COST 1000)

understudy_sources(simulation bench/simulated)
list(FILTER simulation EXCLUDE REGEX "/main\\.cpp$")
add_library(understudy_simulation STATIC ${simulation})
understudy_room(understudy_simulation)
target_link_libraries(understudy_simulation PUBLIC understudy_learning nlohmann_json::nlohmann_json)

add_executable(simulated_teacher bench/simulated/main.cpp)
target_link_libraries(simulated_teacher PRIVATE understudy_simulation CLI11::CLI11 Threads::Threads)
add_test(NAME bench/simulated_teacher COMMAND simulated_teacher --games 3 --seed 19 --patience 10000 --expect 3)
set_tests_properties(bench/simulated_teacher PROPERTIES TIMEOUT 900)

understudy_sources(sources bench/levels)
add_executable(level_figures ${sources})
target_link_libraries(level_figures PRIVATE understudy_simulation CLI11::CLI11)
set_target_properties(level_figures PROPERTIES AUTOMOC OFF UNITY_BUILD_MODE GROUP EXCLUDE_FROM_ALL ${UNDERSTUDY_SANITIZE})

# These try the program from outside, as its users' scripts do.
foreach(name app/cli/generate_test app/cli/playtest_test examples/understudy_env_test)
  add_test(NAME ${name} COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py" $<TARGET_FILE:understudy>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

# These play shared pages in Chromium, and need the `web` preset to have been built. The sanitizers cannot see
# into the browser, so under them only the test of the page as a file is run.
set(page_tests pages_test)
if(NOT UNDERSTUDY_SANITIZE)
  list(APPEND page_tests playing_test starters_test)
endif()
foreach(name IN LISTS page_tests)
  add_test(NAME web/${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/${name}.js")
  set_tests_properties(web/${name} PROPERTIES ENVIRONMENT UNDERSTUDY_PROGRAM=$<TARGET_FILE:understudy> TIMEOUT 900)
endforeach()

# .ci/threads builds and runs this.
add_executable(threaded_playtest EXCLUDE_FROM_ALL threads/main.cpp)
target_link_libraries(threaded_playtest PRIVATE understudy_levels)
set_target_properties(threaded_playtest PROPERTIES AUTOMOC OFF)

if(LINUX)
  add_test(NAME bench/killed_saves COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/bench/killed_saves.py"
    $<TARGET_FILE:understudy> --kills 6 --levels 2 --side 200 --busy)
  set_tests_properties(bench/killed_saves PROPERTIES TIMEOUT 900)
endif()

understudy_sources(sources bench)
list(FILTER sources EXCLUDE REGEX "/bench/(simulated|levels)/")
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE
  understudy_test_support understudy_simulation understudy_app benchmark::benchmark box2d::box2d)
# The sanitizers find nothing in a program that is not run.
set_target_properties(benchmarks PROPERTIES UNITY_BUILD_MODE GROUP EXCLUDE_FROM_ALL ${UNDERSTUDY_SANITIZE})
add_dependencies(app_tests understudy)
add_dependencies(benchmarks understudy)
