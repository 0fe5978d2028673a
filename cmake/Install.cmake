# `cmake --install`, and the Debian package that CPack makes of it. The editor finds lib/footlight and share/footlight
# beside its own bin/, so those folders have the same names here as in the build.
include(CMakePackageConfigHelpers)
set(extras ${PROJECT_SOURCE_DIR}/cmake/install)

install(TARGETS footlight-player DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/footlight DESTINATION lib USE_SOURCE_PERMISSIONS)
install(FILES ${extras}/footlight-player.6 DESTINATION share/man/man6)
install(FILES ${package_copyright} DESTINATION share/doc/footlight)

if(TARGET footlight)
  install(TARGETS footlight DESTINATION bin)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/footlight DESTINATION share)
  install(FILES ${extras}/footlight.1 DESTINATION share/man/man1)
  install(FILES ${extras}/footlight.desktop ${extras}/footlight-player.desktop DESTINATION share/applications)
  install(FILES ${extras}/footlight.xml DESTINATION share/mime/packages)
  install(FILES editor/ui/icons/footlight.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

# The engine as a CMake package.
block()
  get_property(folders DIRECTORY engine PROPERTY SUBDIRECTORIES)
  foreach(folder ${folders})
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target ${targets})
      get_target_property(type ${target} TYPE)
      if(type MATCHES "_LIBRARY")
        list(APPEND engine_layers ${target})
      endif()
    endforeach()
  endforeach()
  add_library(Engine INTERFACE)
  target_link_libraries(Engine INTERFACE ${engine_layers} player_headless)
  target_compile_features(Engine INTERFACE cxx_std_20)
  target_compile_options(Engine INTERFACE -ffp-contract=off)
  add_library(Desktop INTERFACE)
  target_link_libraries(Desktop INTERFACE Engine player_desktop)
  add_library(Footlight::Engine ALIAS Engine)
  add_library(Footlight::Desktop ALIAS Desktop)

  install(TARGETS Engine Desktop ${engine_layers} player_headless player_desktop EXPORT Footlight
          ARCHIVE DESTINATION lib/footlight INCLUDES DESTINATION include/footlight)
  install(DIRECTORY engine DESTINATION include/footlight FILES_MATCHING PATTERN *.h)
  install(DIRECTORY player/headless player/desktop DESTINATION include/footlight/player FILES_MATCHING PATTERN *.h)
  install(EXPORT Footlight NAMESPACE Footlight:: FILE FootlightTargets.cmake DESTINATION lib/cmake/Footlight)
  write_basic_package_version_file(FootlightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
  install(FILES ${extras}/FootlightConfig.cmake ${PROJECT_BINARY_DIR}/FootlightConfigVersion.cmake
          DESTINATION lib/cmake/Footlight)
endblock()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Footlight project")
string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "Paint sprites, arrange scenes and draw state charts, then rewind the running game to see why it did what it did.\n"
    "Games export to Linux, Windows and the web with no compiler. The engine is also a C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n")
# What FootlightConfig.cmake looks for.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS cmake g++ libexpected-dev libfmt-dev libfreetype-dev libharfbuzz-dev
    libminizip-dev libsdl2-dev libspng-dev libutf8proc-dev libvorbis-dev
    nlohmann-json3-dev pkg-config zlib1g-dev)
include(CPack)
