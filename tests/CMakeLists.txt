find_package(GTest REQUIRED)
# The system's Python has the packages that ./dev installs.
set(Python3_ROOT_DIR /usr CACHE PATH "Where to look for Python first")
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp support/*.cpp)
add_executable(unit_tests ${sources})
rollwise_target(unit_tests)
target_include_directories(unit_tests PRIVATE .)
target_compile_definitions(unit_tests PRIVATE ROLLWISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_tests PRIVATE rollwise_rooms GTest::gtest_main)
include(GoogleTest)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST)

# Each of these drives the built program as a user would.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
list(TRANSFORM scripts REPLACE "\\.py$" "")
foreach(script IN LISTS scripts)
  add_test(NAME cli.${script} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli.${script} PROPERTIES ENVIRONMENT ROLLWISE=$<TARGET_FILE:rollwise_cli>)
endforeach()
