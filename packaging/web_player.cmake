# The whole build, under Emscripten: the player that goes into a shared page. It leaves engine.wasm and
# script.js in the folder `player`.
set(UNDERSTUDY_BOX2D "${PROJECT_SOURCE_DIR}/build/box2d" CACHE PATH "The source of Box2D 2.4")
set(player "${PROJECT_BINARY_DIR}/player")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Os -DNDEBUG")

# The host's own copy of a library that is all headers. Only its folder is let in, for beside it are the host's C headers.
function(understudy_borrow target folder)
  find_path(${folder}_HEADERS ${folder} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/borrowed")
  file(CREATE_LINK "${${folder}_HEADERS}/${folder}" "${PROJECT_BINARY_DIR}/borrowed/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${PROJECT_BINARY_DIR}/borrowed")
endfunction()
understudy_borrow(nlohmann_json::nlohmann_json nlohmann)
understudy_borrow(tl::expected tl)

file(GLOB_RECURSE box2d_sources "${UNDERSTUDY_BOX2D}/src/*.cpp")
add_library(box2d STATIC ${box2d_sources})
add_library(box2d::box2d ALIAS box2d)
target_include_directories(box2d SYSTEM PUBLIC "${UNDERSTUDY_BOX2D}/include" PRIVATE "${UNDERSTUDY_BOX2D}/src")
set_target_properties(box2d PROPERTIES UNITY_BUILD OFF)

add_subdirectory(core)

understudy_sources(sources app/web/engine)
add_executable(engine ${sources})
target_include_directories(engine PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(engine PRIVATE understudy_core nlohmann_json::nlohmann_json)
# Standalone, it comes without Emscripten's own script, which has code to fetch things.
target_link_options(engine PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_roomFor,_openGame,_respond)
set_target_properties(engine PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${player}" UNITY_BUILD_MODE GROUP)

find_program(ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS app/web/script/*.js)
add_custom_command(OUTPUT "${player}/script.js"
  COMMAND "${ESBUILD}" app/web/script/main.js --bundle --format=iife --target=es2020 --log-level=warning
    "--outfile=${player}/script.js"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DEPENDS ${scripts} VERBATIM)
add_custom_target(script ALL DEPENDS "${player}/script.js")
