understudy_sources(sources model engine physics actions player sound format)
add_library(understudy_core STATIC ${sources})
understudy_room(understudy_core)
target_link_libraries(understudy_core PUBLIC tl::expected PRIVATE box2d::box2d nlohmann_json::nlohmann_json)
target_precompile_headers(understudy_core PRIVATE
  <algorithm> <functional> <memory> <optional> <span> <string> <unordered_map> <variant> <vector>)
