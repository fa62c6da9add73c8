add_executable(plain_best plain_best.cpp ${PROJECT_SOURCE_DIR}/tests/support/plain_game.cpp)
rollwise_target(plain_best)
target_include_directories(plain_best PRIVATE ../tests)
target_link_libraries(plain_best PRIVATE rollwise_internals)
