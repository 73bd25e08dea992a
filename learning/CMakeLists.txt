get_target_property(headers understudy_core PRECOMPILE_HEADERS)

# The bots need nothing of the teaching loop, and are a library of their own to keep it so.
find_package(Threads REQUIRED)
understudy_sources(sources playtest)
add_library(understudy_playtest STATIC ${sources})
understudy_room(understudy_playtest)
target_link_libraries(understudy_playtest PUBLIC understudy_core Threads::Threads PRIVATE tsl::robin_map)
target_precompile_headers(understudy_playtest PRIVATE ${headers})

understudy_sources(sources editing rules teaching)
add_library(understudy_learning STATIC ${sources})
understudy_room(understudy_learning)
target_link_libraries(understudy_learning PUBLIC understudy_playtest PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)
target_precompile_headers(understudy_learning PRIVATE ${headers})
