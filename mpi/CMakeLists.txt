set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)
find_package(CLI11 REQUIRED)

add_executable(rollwise_mpi main.cpp shared_duel.cpp)
rollwise_target(rollwise_mpi)
target_link_libraries(rollwise_mpi PRIVATE rollwise_internals CLI11::CLI11 MPI::MPI_CXX)
set_target_properties(rollwise_mpi PROPERTIES OUTPUT_NAME rollwise-mpi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(rollwise_mpi PRIVATE .)
