add_executable(plain_best plain_best.cpp ${PROJECT_SOURCE_DIR}/tests/support/plain_game.cpp)
rollwise_target(plain_best)
target_include_directories(plain_best PRIVATE ../tests)
target_link_libraries(plain_best PRIVATE rollwise_internals)

add_executable(paths paths.cpp)
rollwise_target(paths)
target_link_libraries(paths PRIVATE rollwise_internals)

add_executable(echo_server echo_server.cpp)
rollwise_target(echo_server)
target_link_libraries(echo_server PRIVATE rollwise_server)
