find_package(SQLite3 REQUIRED)

# The rooms know nothing of sockets or threads, so the tests and the fuzzer can drive them alone.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(hub|network)\\.cpp$")
add_library(rollwise_rooms STATIC ${sources})
rollwise_target(rollwise_rooms)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${folder})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/server SYMBOLIC)
target_include_directories(rollwise_rooms PUBLIC ${folder})
target_link_libraries(rollwise_rooms PUBLIC rollwise_internals PRIVATE SQLite::SQLite3 ${SODIUM_LIBRARY})

add_library(rollwise_server STATIC hub.cpp network.cpp)
rollwise_target(rollwise_server)
target_link_libraries(rollwise_server PUBLIC rollwise_rooms)

set(ROLLWISE_APP ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH "The built browser app, for `rollwise serve`")
# The service worker names every file of the app with its hash, so it changes whenever one does.
file(GLOB app_changes CONFIGURE_DEPENDS ${ROLLWISE_APP}/sw.js)
add_custom_command(OUTPUT app_files.cpp DEPENDS embed_app.cmake ${app_changes}
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${ROLLWISE_APP} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/app_files.cpp
                           -DCHANGES=${app_changes} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_app.cmake)
add_library(rollwise_app STATIC app_files.cpp)
rollwise_target(rollwise_app)
set_target_properties(rollwise_app PROPERTIES UNITY_BUILD OFF)
target_link_libraries(rollwise_app PUBLIC rollwise_rooms)
