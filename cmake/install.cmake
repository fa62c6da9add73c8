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
endif()
