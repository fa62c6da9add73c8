# The library as WebAssembly: engine.wasm and its loader, engine.mjs. scripts/web drives this build.

# Emscripten cannot be shown /usr/include, whose C library is not its own. So each header-only library is
# linked into a folder that holds nothing else.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/token_functions.hpp fmt/core.h toml++/toml.h nlohmann/json.hpp utf8.h utf8/core.h xxhash.h)
  string(REGEX REPLACE "/.*" "" entry ${header})
  find_path(folder_of_${entry} ${header} REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include )
  file(CREATE_LINK ${folder_of_${entry}}/${entry} ${headers}/${entry} SYMBOLIC)
endforeach()
target_include_directories(rollwise_libraries SYSTEM INTERFACE ${headers})
target_compile_options(rollwise_libraries INTERFACE -flto -fno-rtti -fwasm-exceptions -msimd128)

# The libraries leave out what the engine never asks of them: locales, and formats of other kinds of number.
target_compile_options(rollwise_libraries INTERFACE "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/float_chars.hpp")
target_compile_definitions(rollwise_libraries INTERFACE "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_FLOAT=0
                           FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0 FMT_REDUCE_INT_INSTANTIATIONS=1)

# The download is kept small by compiling for size all but the solvers. Emscripten forbids inlining once it
# has seen -Oz, whatever level follows, and without inlining a solve takes several times as long.
set(hot solve/* analysis/party/* core/model/* core/game/referee core/game/title)
list(TRANSFORM hot REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
file(GLOB_RECURSE hot_sources ${hot})
# These only arrange the solvers' work.
set(cold advice backward by_states weight_file rough_guess card_model comparison distribution duel_space duel_table event forecast gain_runs odds
    outlook_store ply_files recommend rule_differences solver subset_layout table_cost turn_graph win_solver)
list(JOIN cold | cold)
list(FILTER hot_sources EXCLUDE REGEX "/(${cold})\\.cpp$")
set_source_files_properties(${hot_sources} TARGET_DIRECTORY rollwise_solve
                            PROPERTIES COMPILE_OPTIONS "-O2;-finline-functions")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
rollwise_target(engine)
target_link_libraries(engine PRIVATE rollwise_internals)
set_target_properties(engine PROPERTIES SUFFIX .mjs LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/host.js)
# The linker and Binaryen would each inline any function that has one caller. A large one then gets new numbers for
# its locals, and compresses worse. LLVM takes 15,000 off the cost of such a call, so this threshold lets it inline
# only those that cost under 200. What the solvers need inlined has been by then. Binaryen's second round removes more.
target_link_options(engine PRIVATE -Wl,-mllvm,-inline-threshold=-14800
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60,-Oz)
target_link_options(engine PRIVATE
  -flto -fwasm-exceptions -msimd128 --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_rollwise_answer,_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString)
