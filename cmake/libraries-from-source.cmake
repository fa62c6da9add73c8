# For a build with libc++, since Debian compiles these libraries for libstdc++: fmt and toml++ are taken as headers
# alone, and GoogleTest from its source. Give this file as CMAKE_PROJECT_TOP_LEVEL_INCLUDES.
macro(provide_from_source method package)
  if("${package}" STREQUAL "fmt")
    add_library(fmt::fmt INTERFACE IMPORTED GLOBAL)
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
    set(fmt_FOUND TRUE)
  elseif("${package}" STREQUAL "tomlplusplus")
    add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED GLOBAL)
    set(tomlplusplus_FOUND TRUE)
  elseif("${package}" STREQUAL "GTest")
    add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
    set(GTest_FOUND TRUE)
  endif()
endmacro()

cmake_language(SET_DEPENDENCY_PROVIDER provide_from_source SUPPORTED_METHODS FIND_PACKAGE)
