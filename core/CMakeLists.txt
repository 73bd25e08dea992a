understudy_sources(sources model engine physics actions player sound format)
add_library(understudy_core STATIC ${sources})
understudy_room(understudy_core)
target_link_libraries(understudy_core PUBLIC tl::expected PRIVATE box2d::box2d nlohmann_json::nlohmann_json)
target_precompile_headers(understudy_core PRIVATE
  <algorithm> <functional> <memory> <optional> <span> <string> <unordered_map> <variant> <vector>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # Left alone, g++ clears each event with `rep stos`, which is slow to start, and stops inlining in a unit as
  # large as the engine. Together those cost a tenth of a tick.
  target_compile_options(understudy_core PRIVATE
    "$<$<CONFIG:Release>:-mstringop-strategy=libcall;--param=inline-unit-growth=100>")
endif()
