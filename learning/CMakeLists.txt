get_target_property(headers understudy_core PRECOMPILE_HEADERS)

# The bots need nothing of the teaching loop, and are a library of their own to keep it so.
find_package(Threads REQUIRED)
understudy_sources(sources playtest)
add_library(understudy_playtest STATIC ${sources})
understudy_room(understudy_playtest)
target_link_libraries(understudy_playtest PUBLIC understudy_core Threads::Threads PRIVATE tsl::robin_map)
target_precompile_headers(understudy_playtest PRIVATE ${headers})

# The level generators need the bots, and nothing of the teaching loop either.
understudy_sources(sources levels)
add_library(understudy_levels STATIC ${sources})
understudy_room(understudy_levels)
target_link_libraries(understudy_levels PUBLIC understudy_playtest tsl::robin_map
  PRIVATE "${DLIB_LIBRARY}" "${OPENBLAS_LIBRARY}")
target_precompile_headers(understudy_levels PRIVATE ${headers})
set_source_files_properties(levels/gan/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

understudy_sources(sources editing rules teaching)
add_library(understudy_learning STATIC ${sources})
understudy_room(understudy_learning)
target_link_libraries(understudy_learning PUBLIC understudy_levels PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)
target_precompile_headers(understudy_learning PRIVATE ${headers})
