# The library is static, so a program that links it also links what it uses.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(tomlplusplus)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/rollwise-targets.cmake)
