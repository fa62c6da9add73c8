include(${PROJECT_SOURCE_DIR}/cmake/embed_rules.cmake)
rollwise_embed_rules(${PROJECT_SOURCE_DIR}/rules ${CMAKE_CURRENT_BINARY_DIR}/shipped.cpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rollwise STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/shipped.cpp)
add_library(rollwise::rollwise ALIAS rollwise)
rollwise_target(rollwise)
target_include_directories(rollwise PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set_target_properties(rollwise PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
set_source_files_properties(engine/api/rollwise.cpp PROPERTIES COMPILE_DEFINITIONS ROLLWISE_VERSION="${PROJECT_VERSION}")

# The browser build takes its libraries as headers; see web/engine.
if(NOT EMSCRIPTEN)
  find_package(fmt REQUIRED)
  find_package(hwy REQUIRED)
  find_package(tomlplusplus REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(Threads REQUIRED)
  find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
  target_include_directories(rollwise SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
  target_link_libraries(rollwise PRIVATE fmt::fmt hwy::hwy tomlplusplus::tomlplusplus Threads::Threads
                                         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endif()
