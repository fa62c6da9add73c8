find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|write_reference)\\.cpp$")
add_library(rollwise_commands STATIC ${sources})
rollwise_target(rollwise_commands)
target_include_directories(rollwise_commands PUBLIC .)
target_link_libraries(rollwise_commands PUBLIC rollwise_internals PRIVATE CLI11::CLI11 PkgConfig::libedit)

add_executable(rollwise_cli main.cpp)
rollwise_target(rollwise_cli)
target_link_libraries(rollwise_cli PRIVATE rollwise_commands)
set_target_properties(rollwise_cli PROPERTIES OUTPUT_NAME rollwise RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(write_reference reference/write_reference.cpp)
rollwise_target(write_reference)
target_link_libraries(write_reference PRIVATE rollwise_commands)
add_custom_command(OUTPUT rollwise.1 rollwise.bash COMMAND write_reference rollwise.1 rollwise.bash DEPENDS write_reference)
add_custom_target(rollwise_reference DEPENDS rollwise.1 rollwise.bash)
# So that whatever builds the program can also be installed.
add_dependencies(rollwise_cli rollwise_reference)
