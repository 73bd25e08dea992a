# What a free desktop needs in order to list the program and open its games, and the Debian package.
set(data "${CMAKE_INSTALL_DATADIR}")
set(game_type application-x-understudy-game)
set(made "")

add_executable(draw_icon EXCLUDE_FROM_ALL draw_icon.cpp)
target_link_libraries(draw_icon PRIVATE Qt6::Svg)

function(understudy_icon drawing context name)
  install(FILES "${drawing}" DESTINATION "${data}/icons/hicolor/scalable/${context}" RENAME "${name}.svg")
  foreach(side 16 24 32 48 64 128 256)
    set(picture "${CMAKE_CURRENT_BINARY_DIR}/${name}-${side}.png")
    add_custom_command(OUTPUT "${picture}" COMMAND draw_icon "${drawing}" ${side} "${picture}"
      DEPENDS draw_icon "${drawing}" VERBATIM)
    install(FILES "${picture}" DESTINATION "${data}/icons/hicolor/${side}x${side}/${context}" RENAME "${name}.png")
    list(APPEND made "${picture}")
  endforeach()
  return(PROPAGATE made)
endfunction()

function(understudy_compressed file destination)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  add_custom_command(OUTPUT ${file}.gz COMMAND gzip -9nc "${source}" > ${file}.gz DEPENDS "${source}" VERBATIM)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${file}.gz" DESTINATION "${destination}")
  list(APPEND made ${file}.gz)
  return(PROPAGATE made)
endfunction()

understudy_icon("${PROJECT_SOURCE_DIR}/resources/icons/understudy.svg" apps understudy)
understudy_icon("${CMAKE_CURRENT_SOURCE_DIR}/${game_type}.svg" mimetypes ${game_type})
understudy_compressed(understudy.1 "${CMAKE_INSTALL_MANDIR}/man1")
understudy_compressed(changelog "${data}/doc/understudy")
add_custom_target(installable ALL DEPENDS ${made})
add_dependencies(installable understudy)

install(FILES understudy.desktop DESTINATION "${data}/applications")
install(FILES org.example.Understudy.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES understudy.xml DESTINATION "${data}/mime/packages")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
configure_file(copyright.in copyright @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION "${data}/doc/understudy")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${data}/doc/understudy"
  FILES_MATCHING PATTERN "*.md" PATTERN "*.png")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/examples" DESTINATION "${data}/doc/understudy" FILES_MATCHING PATTERN "*.py")
# The window has its own copies. These are for the commands, which take files.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/boards" DESTINATION "${data}/understudy" PATTERN gallery.json EXCLUDE)
# The `web` preset builds this. Without it everything works but sharing.
install(DIRECTORY "${PROJECT_BINARY_DIR}/../web/player" DESTINATION "${data}/understudy" OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME understudy)
set(CPACK_PACKAGE_CONTACT "The Understudy authors <understudy@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game maker that learns the rules from what you show it")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Understudy is for children, teachers and anyone else who does not program.
Draw a board and press Play. When something happens that has no rule, the
game pauses and asks. Show what should happen, and it works out the rule and
plays on. Starter games, pictures and sounds come with it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt's plugins for X11, SVG, JPEG, GIF and sound come in the packages of the libraries that are linked, as
# check-deb makes sure. Nothing that is linked brings a font, or what makes a double click open a game.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, hicolor-icon-theme, shared-mime-info, desktop-file-utils")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, pipewire-pulse | pulseaudio")
include(CPack)
