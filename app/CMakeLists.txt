understudy_sources(sources cli files import share window)
# An object library, so that the resources register themselves in whatever program links it.
add_library(understudy_app OBJECT ${sources})
understudy_room(understudy_app)
set_target_properties(understudy_app PROPERTIES AUTOMOC ON)
target_link_libraries(understudy_app PUBLIC understudy_learning Qt6::Widgets Qt6::Svg Qt6::Multimedia
  PRIVATE CLI11::CLI11 GIF::GIF ZLIB::ZLIB zstd::libzstd_shared "${SNDFILE_LIBRARY}")
target_compile_definitions(understudy_app PUBLIC UNDERSTUDY_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
file(RELATIVE_PATH installed_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/understudy")
target_compile_definitions(understudy_app PRIVATE UNDERSTUDY_INSTALLED_DATA="${installed_data}")
target_precompile_headers(understudy_app PRIVATE <QtWidgets> <functional> <optional> <span> <variant>)

file(GLOB_RECURSE data CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*" "${PROJECT_SOURCE_DIR}/boards/*"
  "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png" "${PROJECT_SOURCE_DIR}/LICENSE" web/page.*)
qt_add_resources(understudy_app data PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${data})

add_executable(understudy main.cpp)
target_link_libraries(understudy PRIVATE understudy_app)
install(TARGETS understudy)

# Emscripten builds this for the page, as packaging/web_player.cmake says. Here it is for the linter and for editors.
understudy_sources(sources web/engine)
add_library(understudy_page_engine OBJECT EXCLUDE_FROM_ALL ${sources})
understudy_room(understudy_page_engine)
target_link_libraries(understudy_page_engine PRIVATE understudy_core nlohmann_json::nlohmann_json)
