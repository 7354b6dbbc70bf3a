# What every target of the project has in common.

if(GYRE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

function(gyre_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers
    $<$<BOOL:${GYRE_WARNINGS_AS_ERRORS}>:-Werror>)
  # g++ 12 sees overlaps that are not there in std::string's operator+ (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Loading libstdc++.so takes about as long as solving the judge's largest input.
function(gyre_start_quickly target)
  if(NOT GYRE_SANITIZE AND NOT APPLE)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
  endif()
endfunction()

# The static library gyre_<folder>, from src/<folder>, which may use the libraries that follow.
function(gyre_component folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(gyre_${folder} STATIC ${sources})
  gyre_configure(gyre_${folder})
  target_link_libraries(gyre_${folder} PUBLIC ${ARGN})
endfunction()

# For code that waits on other programs or on people: the first build matters more than its speed.
function(gyre_compile_quickly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endfunction()

# What the command writes into pages and packages, and gives a JVM. The web app needs none of it.
set(gyre_command_files src/languages/java/GyreClassFile.java src/languages/java/GyreCompiler.java
  src/languages/java/GyreWarmRunner.java src/languages/java/GyreWatch.java
  web/src/*.* src/input/arithmetic.hpp src/input/spelling.hpp
  src/input/limited_list.hpp src/input/graph_limits.hpp src/input/list_limits.hpp
  src/problem/answer_rule.hpp src/package/exact_input.hpp src/package/hangul.tex
  src/package/output_validator/main.cpp)

set(gyre_rotation_files examples/solutions/*/*.* src/packs/rotation/messages.*.txt
  src/packs/rotation/*/messages.*.txt src/packs/rotation/problems/*/*.txt
  src/packs/rotation/problems/*/*.toml src/packs/rotation/repair/*.edits)

# An object library with the engine's built-in files, and those that the patterns after it match.
function(gyre_resources target)
  set(names "")
  foreach(pattern
    src/languages/*/*.cjs src/languages/*/*.kt src/languages/*/*.py src/languages/*/*.h
    src/languages/java/GyreCall.java src/languages/java/*Node.java src/languages/java/Pair.java
    src/syntax/*.profile src/languages/*/*.profile src/repair/edits/*.edits src/problem/new.*.toml src/import/statement/*.wordings
    src/*/messages.*.txt src/languages/*/messages.*.txt src/run/*/messages.*.txt
    src/input/*/messages.*.txt ${ARGN})
    file(GLOB matches CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${pattern})
    list(APPEND names ${matches})
  endforeach()
  list(TRANSFORM names PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
  # It runs on the machine that builds, whatever the build is for.
  find_program(GYRE_HOST_PYTHON python3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set(check ${PROJECT_SOURCE_DIR}/cmake/check_edits.py)
  set(edit_files ${paths})
  list(FILTER edit_files INCLUDE REGEX "\\.edits$")
  add_custom_command(OUTPUT ${target}_table.cpp
    COMMAND ${GYRE_HOST_PYTHON} ${check} ${edit_files}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${names}"
            -DOUTPUT=${target}_table.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Resources.cmake
    DEPENDS ${paths} ${check} ${PROJECT_SOURCE_DIR}/cmake/Resources.cmake
    VERBATIM)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}_table.cpp)
  gyre_configure(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()
