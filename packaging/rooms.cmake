# The warnings and checks that all our own code is built with.
add_library(understudy_options INTERFACE)
if(MSVC)
  target_compile_options(understudy_options INTERFACE /W4 /utf-8 $<$<BOOL:${UNDERSTUDY_WERROR}>:/WX>)
else()
  # Leaving out a field that has a default is how we use option structs.
  target_compile_options(understudy_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers
    $<$<BOOL:${UNDERSTUDY_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # Optimising, g++ 12 finds faults that are not there in "text" + string and in moving an optional.
  target_compile_options(understudy_options INTERFACE -Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized
    $<$<CONFIG:Release>:-Wno-array-bounds -Wno-stringop-overread>)
endif()
target_compile_definitions(understudy_options INTERFACE JSON_USE_IMPLICIT_CONVERSIONS=0)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # It takes the included sources for headers.
  target_compile_options(understudy_options INTERFACE -Wno-subobject-linkage)
endif()
if(UNDERSTUDY_SANITIZE)
  target_compile_options(understudy_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(understudy_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(understudy_options INTERFACE -fsanitize=address,undefined)
endif()

# Sets `result` to the sources and headers in and under the given folders.
function(understudy_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
  # A unity build compiles a folder as one unit. Each unit instantiates the same templates afresh, so small
  # folders of one part, such as app/window, share a unit until it is full.
  set(folders ${found})
  list(TRANSFORM folders REPLACE "/[^/]*$" "")
  list(REMOVE_DUPLICATES folders)
  list(SORT folders)
  set(last_part "")
  foreach(folder IN LISTS folders)
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${folder}")
    string(REGEX MATCH "^[^/]*/[^/]*" part "${name}")
    if(NOT part STREQUAL last_part OR part MATCHES "^core/" OR bytes GREATER_EQUAL UNDERSTUDY_UNIT_BYTES)
      string(MAKE_C_IDENTIFIER "${name}" group)
      set(bytes 0)
    endif()
    set(last_part "${part}")
    file(GLOB files "${folder}/*.cpp")
    foreach(file IN LISTS files)
      file(SIZE "${file}" size)
      math(EXPR bytes "${bytes} + ${size}")
    endforeach()
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Makes the current folder includable by its name, for `target` and whatever links it. The project's root
# is on no include path, so a room that includes one which it does not link fails to compile.
function(understudy_room target)
  get_filename_component(room "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  set(door "${CMAKE_CURRENT_BINARY_DIR}/include")
  file(MAKE_DIRECTORY "${door}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${door}/${room}" SYMBOLIC RESULT failure)
  if(failure)
    # Windows makes no links without Developer Mode.
    set(door "${PROJECT_SOURCE_DIR}")
  endif()
  target_include_directories(${target} PUBLIC "${door}")
  target_link_libraries(${target} PUBLIC understudy_options)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
