# The wheel's compiled parts. pip drives this build, through pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
rollwise_target(_native)
target_link_libraries(_native PRIVATE rollwise_internals)
# Other modules in the process may have their own copies of the libraries in ours.
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)

install(TARGETS _native DESTINATION rollwise COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS rollwise_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel EXCLUDE_FROM_ALL)
if(ROLLWISE_PORTABLE)
  target_link_options(_native PRIVATE -static-libstdc++)
  target_link_options(rollwise_cli PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/licenses DESTINATION ${SKBUILD_METADATA_DIR} COMPONENT wheel EXCLUDE_FROM_ALL)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/licenses DESTINATION share/doc/rollwise)
endif()
