# The engine of the web app, for emscripten: `scripts/site` builds it. It is the command's own code
# on another host, src/host/browser.
cmake_minimum_required(VERSION 3.22)
project(gyre_engine LANGUAGES C CXX)

get_filename_component(root ../.. ABSOLUTE)
set(PROJECT_SOURCE_DIR ${root})
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(${root}/cmake/Targets.cmake)
include(${root}/cmake/Grammars.cmake)
include(${root}/cmake/Headers.cmake)

gyre_borrow_headers(fmt/format.h nlohmann/json.hpp toml++/toml.h utf8proc.h)
include_directories(${root}/src ${root}/include)
add_compile_options(-Os -fwasm-exceptions -DNDEBUG)
set(CMAKE_CXX_STANDARD 20)

function(engine_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT ${sources})
  target_link_libraries(${name} PRIVATE gyre_grammars gyre_headers)
  target_link_libraries(engine PRIVATE ${name})
endfunction()

list(FILTER gyre_rotation_files EXCLUDE REGEX "^examples/") # Only a package needs them.
gyre_resources(files src/browser/words/*.txt ${gyre_rotation_files})
add_executable(engine $<TARGET_OBJECTS:files>)
foreach(folder base input problem import check syntax instrument locate repair run languages engine render)
  engine_part(${folder}_part ${root}/src/${folder}/*.cpp ${root}/src/${folder}/*/*.cpp)
endforeach()
engine_part(core ${root}/src/core/*.cpp ${root}/src/core/simd/dispatch.cpp
            ${root}/src/core/simd/portable.cpp)
engine_part(rotation ${root}/src/packs/rotation/*.cpp ${root}/src/packs/rotation/*/*.cpp
            ${root}/src/packs/rotation/problems/*/*.cpp)
engine_part(host ${root}/src/host/*.cpp ${root}/src/host/browser/*.cpp)
target_link_libraries(engine PRIVATE gyre_grammars)
engine_part(browser *.cpp)
set_target_properties(engine core PROPERTIES UNITY_BUILD OFF SUFFIX .mjs)

# These mostly wait on the solution or on people, so the size of a first visit matters more than their
# speed. The kernels and the handling of text keep -Os.
foreach(part check_part syntax_part instrument_part locate_part repair_part run_part languages_part
             import_part problem_part input_part engine_part render_part rotation host browser)
  target_compile_options(${part} PRIVATE -Oz)
endforeach()

# web/app/engine-worker.js supplies these imports, and emscripten must be told that they exist.
file(CONFIGURE OUTPUT imports.js CONTENT "addToLibrary({ tell() {}, wait() {}, take() {} });")
# A higher level than -O1 needs a newer binaryen than conda-forge's emscripten comes with.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
  --js-library=${PROJECT_BINARY_DIR}/imports.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
  -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS
  # The grammars, which are loaded later, need these of the C library.
  -sEXPORTED_FUNCTIONS=_gyre_answer,_malloc,_calloc,_realloc,_free,_memcpy,_memset,_iswspace,_iswalpha)

# That binaryen works well enough when it is run by itself, and makes a first visit smaller.
find_program(WASM_OPT wasm-opt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(TARGET engine POST_BUILD
  COMMAND ${WASM_OPT} engine.wasm -o engine.wasm -O1 --enable-exception-handling --enable-bulk-memory
          --enable-sign-ext --enable-mutable-globals --enable-nontrapping-float-to-int
          --enable-reference-types --enable-multivalue
  VERBATIM)
