# The library is static, so a program that links it also links what it uses.
include(CMakeFindDependencyMacro)
if(NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/../../rollwise/libhwy.so)  # the tarball carries them
  find_dependency(fmt)
  find_dependency(hwy)
  find_dependency(tomlplusplus)
endif()
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/rollwise-targets.cmake)
