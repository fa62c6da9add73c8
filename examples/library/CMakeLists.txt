cmake_minimum_required(VERSION 3.25)
project(example CXX)

# Either use an installed Rollwise, or give -DROLLWISE_GIT=URL to build it as part of this project.
if(ROLLWISE_GIT)
  include(FetchContent)
  FetchContent_Declare(rollwise GIT_REPOSITORY ${ROLLWISE_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(rollwise)
else()
  find_package(rollwise 1.0 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE rollwise::rollwise)
