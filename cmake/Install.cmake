# What `cmake --install` and CPack lay down. The component `game` is the program and its data, and
# `library` is vigil::hfsm.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/vigil)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/vigil)

install(TARGETS hfsm vigil_base EXPORT vigilTargets COMPONENT library
        INCLUDES DESTINATION ${header_folder})
install(EXPORT vigilTargets NAMESPACE vigil:: DESTINATION ${package_folder} COMPONENT library)
install(FILES ai/hfsm.h DESTINATION ${header_folder}/ai COMPONENT library)
install(DIRECTORY engine/base DESTINATION ${header_folder}/engine COMPONENT library
        FILES_MATCHING PATTERN *.h PATTERN json_scan.h EXCLUDE)
write_basic_package_version_file(vigilConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/vigilConfig.cmake ${PROJECT_BINARY_DIR}/vigilConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

# The .pc file finds the rest from its own place, since the prefix may be chosen at install time.
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR}/vigil)
configure_file(cmake/vigil-hfsm.pc.in vigil-hfsm.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/vigil-hfsm.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
        COMPONENT library)

if(NOT VIGIL_GAME)
  return()
endif()

install(TARGETS vigil COMPONENT game)
install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/vigil COMPONENT game)
install(FILES game/desktop/vigil.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT game)
install(FILES game/desktop/vigil.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)
install(FILES docs/vigil.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)
install(FILES README.md TYPE DOC COMPONENT game)
install(DIRECTORY docs TYPE DOC COMPONENT game PATTERN vigil.6 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Vigil project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "action game whose enemies are state machines that you can edit")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Vigil shows each enemy's state trees and log as you fight, reloads their\nJSON files as you save them, and records fights for debugging. The static\nlibrary that runs the machines is included.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, jq, libcjson-dev, tiled")
include(CPack)
