include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# What every layer may use. The browser build takes its libraries as headers; see npm/engine.
add_library(rollwise_libraries INTERFACE)
target_include_directories(rollwise_libraries INTERFACE ${PROJECT_SOURCE_DIR}/include)

add_library(rollwise STATIC)
add_library(rollwise::rollwise ALIAS rollwise)
rollwise_target(rollwise)
target_include_directories(rollwise PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

# Each layer sees its own headers and those of the layers before it, and no others: its include folder holds
# nothing but a link to its own source.
set(below rollwise_libraries)
foreach(layer platform core solve analysis formats engine)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/src/(platform/native|analysis/batch|engine/api)/")
  endif()
  add_library(rollwise_${layer} OBJECT ${sources})
  rollwise_target(rollwise_${layer})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/layers/${layer})
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${layer} ${folder}/${layer} SYMBOLIC)
  target_include_directories(rollwise_${layer} PUBLIC ${folder})
  target_link_libraries(rollwise_${layer} PUBLIC ${below})
  set_target_properties(rollwise_${layer} PROPERTIES CXX_VISIBILITY_PRESET hidden)
  if(NOT EMSCRIPTEN)
    set_target_properties(rollwise_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_sources(rollwise PRIVATE $<TARGET_OBJECTS:rollwise_${layer}>)
  set(below rollwise_${layer})
endforeach()

# Where speed counts, what is inlined in one solver should not depend on the rest.
if(CMAKE_BUILD_TYPE MATCHES "Rel")
  set_target_properties(rollwise_solve PROPERTIES UNITY_BUILD OFF)
endif()
# Highway includes such a file again for each instruction set, so it always stands alone.
get_target_property(sources rollwise_solve SOURCES)
foreach(source IN LISTS sources)
  file(STRINGS ${source} is_included_again REGEX "foreach_target")
  if(is_included_again)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()

set_source_files_properties(engine/engine.cpp PROPERTIES COMPILE_DEFINITIONS ROLLWISE_VERSION="${PROJECT_VERSION}")

# For the front ends and the tests: the library with its own headers.
add_library(rollwise_internals INTERFACE)
target_include_directories(rollwise_internals INTERFACE $<TARGET_PROPERTY:rollwise_engine,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(rollwise_internals INTERFACE rollwise rollwise_libraries)

# A catalogue has the engine's phrases, then the terminal's, then the app's. A build takes what it can show.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales.cpp)
set(rules ${CMAKE_CURRENT_BINARY_DIR}/rules.cpp)
if(EMSCRIPTEN)
  # Rules are described in Chinese beside any other language. The rest are fetched when they are chosen.
  rollwise_embed(${PROJECT_SOURCE_DIR}/locales .toml embedded_locales ${locales} "[cli" en zh)
else()
  rollwise_embed(${PROJECT_SOURCE_DIR}/locales .toml embedded_locales ${locales} "[app")
  set(weights ${CMAKE_CURRENT_BINARY_DIR}/weights.cpp)
  rollwise_embed(${PROJECT_SOURCE_DIR}/weights .weights embedded_weights ${weights} "")
  set_source_files_properties(${weights} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
rollwise_embed(${PROJECT_SOURCE_DIR}/rules .toml embedded_rules ${rules} "")
target_sources(rollwise_platform PRIVATE ${locales} ${rules} ${weights})

if(NOT EMSCRIPTEN)
  find_package(fmt REQUIRED)
  find_package(hwy REQUIRED)
  find_package(tomlplusplus REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(Threads REQUIRED)
  find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
  find_library(SODIUM_LIBRARY sodium REQUIRED)
  find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
  find_path(BOOST_INCLUDE_DIR boost/token_functions.hpp REQUIRED)
  find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
  target_include_directories(rollwise_libraries SYSTEM INTERFACE ${UTF8PROC_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR}
                             ${XXHASH_INCLUDE_DIR} ${BOOST_INCLUDE_DIR} ${SODIUM_INCLUDE_DIR})
  if(ROLLWISE_PORTABLE)
    # A shared fmt would need a newer C++ library than old systems have.
    set(linked fmt::fmt-header-only hwy::hwy tomlplusplus::tomlplusplus)
    set(installed $<INSTALL_PREFIX>/lib/rollwise/libhwy.so $<INSTALL_PREFIX>/lib/rollwise/libutf8proc.so
                  $<INSTALL_PREFIX>/lib/rollwise/libsodium.so)
  else()
    set(linked fmt::fmt hwy::hwy tomlplusplus::tomlplusplus)
    set(installed ${linked} utf8proc sodium)
  endif()
  target_link_libraries(rollwise_libraries INTERFACE ${linked} Threads::Threads nlohmann_json::nlohmann_json)
  target_link_libraries(rollwise PRIVATE Threads::Threads "$<BUILD_INTERFACE:${linked};${UTF8PROC_LIBRARY};${SODIUM_LIBRARY}>"
                        "$<INSTALL_INTERFACE:${installed}>")
endif()
