include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS rollwise EXPORT rollwise-targets)
install(DIRECTORY include/rollwise TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rollwise)
install(EXPORT rollwise-targets NAMESPACE rollwise:: DESTINATION ${package_folder})
write_basic_package_version_file(rollwise-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/rollwise-config.cmake ${PROJECT_BINARY_DIR}/rollwise-config-version.cmake
        DESTINATION ${package_folder})

if(ROLLWISE_CLI)
  install(TARGETS rollwise_cli)
  install(FILES ${PROJECT_BINARY_DIR}/cli/rollwise.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/cli/rollwise.bash RENAME rollwise
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr/local, and in the second under /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${PROJECT_BINARY_DIR}/cli/_rollwise DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES ${PROJECT_BINARY_DIR}/cli/rollwise.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples protocol rules TYPE DOC PATTERN __pycache__ EXCLUDE)
install(DIRECTORY web/dist/ DESTINATION ${CMAKE_INSTALL_DATADIR}/rollwise/web OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Rollwise authors")
set(CPACK_PACKAGE_DESCRIPTION "Finds Yahtzee's best card, solves and reviews its relatives, and referees Bo Bing.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libhwy-dev, libsodium-dev, libtomlplusplus-dev, libutf8proc-dev")
include(CPack)
