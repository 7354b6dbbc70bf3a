# tree-sitter and its grammars, as the library gyre_grammars. Their makers publish the C sources
# on npm; src/syntax/grammars pins them, and they are fetched into the build folder.

enable_language(C)
set(GYRE_GRAMMARS "" CACHE PATH "A node_modules folder with the grammars, for a build with no network")

set(modules ${GYRE_GRAMMARS})
if(NOT modules)
  set(pins ${PROJECT_SOURCE_DIR}/src/syntax/grammars)
  set(folder ${PROJECT_BINARY_DIR}/grammars)
  set(modules ${folder}/node_modules)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pins}/package-lock.json)
  file(SHA256 ${pins}/package-lock.json pinned)
  if(NOT EXISTS ${modules}/.${pinned})
    find_program(GYRE_NPM npm REQUIRED)
    message(STATUS "Fetching tree-sitter and its grammars with npm")
    file(COPY ${pins}/ DESTINATION ${folder})
    execute_process(COMMAND ${GYRE_NPM} ci --ignore-scripts --prefer-offline --no-audit --no-fund
      WORKING_DIRECTORY ${folder} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH ${modules}/.${pinned})
  endif()
endif()

set(library ${modules}/tree-sitter/vendor/tree-sitter/lib)
set(sources ${library}/src/lib.c)
if(NOT EMSCRIPTEN) # The web app loads each grammar with its language.
  foreach(grammar c cpp java javascript python)
    file(GLOB parts ${modules}/tree-sitter-${grammar}/src/*.c)
    list(APPEND sources ${parts})
  endforeach()
endif()
add_library(gyre_grammars STATIC ${sources})
file(GLOB notices ${modules}/tree-sitter*/LICENSE)
set_target_properties(gyre_grammars PROPERTIES
  UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF NOTICES "${notices}")
target_include_directories(gyre_grammars SYSTEM PUBLIC ${library}/include PRIVATE ${library}/src)
# Other people's code, and mostly tables: none of our warnings, sanitizers and linters apply.
target_compile_options(gyre_grammars PRIVATE -O1 -w -fno-sanitize=all)
