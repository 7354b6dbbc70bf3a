find_package(GTest REQUIRED)
include(GoogleTest)

add_library(naive STATIC support/naive.cpp support/naive_family.cpp support/naive_functions.cpp)
gyre_configure(naive)
target_include_directories(naive PUBLIC .)

function(gyre_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  gyre_configure(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE naive GTest::gtest_main ${ARGN})
  target_compile_definitions(${folder}_tests PRIVATE
    GYRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GYRE_BINARY_DIR="${PROJECT_BINARY_DIR}")
endfunction()

gyre_tests(core gyre::gyre)
# A target that this processor lacks falls back to the best that it has.
foreach(target avx2 sse2 portable)
  gtest_discover_tests(core_tests TEST_PREFIX ${target}. TEST_FILTER -*TextKernels*
    NO_PRETTY_TYPES PROPERTIES ENVIRONMENT GYRE_SIMD=${target})
endforeach()
gtest_discover_tests(core_tests TEST_FILTER *TextKernels* NO_PRETTY_VALUES)

if(NOT GYRE_BUILD_CLI)
  return()
endif()

# The engine, with neither the pack's code nor its files.
gyre_tests(engine gyre_engine gyre_package gyre_engine_files GTest::gmock)
gtest_discover_tests(engine_tests NO_PRETTY_VALUES)

# The pack, with no process: its problems, and the check over a fake runner.
gyre_tests(rotation gyre_engine gyre_rotation gyre_all_files GTest::gmock)
gtest_discover_tests(rotation_tests NO_PRETTY_VALUES)

# What `python3 -m study weights` runs.
add_executable(list_edits EXCLUDE_FROM_ALL tools/list_edits.cpp)
gyre_configure(list_edits)
target_link_libraries(list_edits PRIVATE gyre_rotation gyre_all_files)

gyre_tests(cli gyre_rotation gyre_all_files)
target_sources(cli_tests PRIVATE support/cli.cpp)
gyre_compile_quickly(engine_tests rotation_tests cli_tests)
add_dependencies(cli_tests gyre_command)
gtest_discover_tests(cli_tests NO_PRETTY_VALUES PROPERTIES TIMEOUT 400)

# What must hold on every system. On Linux it is scripts/release that runs these, on the download.
if(GYRE_HOST STREQUAL plain)
  foreach(topic system verdicts)
    add_test(NAME Platforms.${topic} COMMAND python3 -B -m unittest test_${topic}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/platforms)
    set_tests_properties(Platforms.${topic} PROPERTIES ENVIRONMENT GYRE=${PROJECT_BINARY_DIR}/gyre)
  endforeach()
endif()

# Compiled only so that the compilers and linters see them; the tests build their own copies.
add_library(standalone_sources OBJECT consumer/main.cpp
  ${PROJECT_SOURCE_DIR}/src/package/output_validator/main.cpp)
set_target_properties(standalone_sources PROPERTIES UNITY_BUILD OFF)
gyre_configure(standalone_sources)
target_link_libraries(standalone_sources PRIVATE gyre::gyre)

if(GYRE_INSTALL AND NOT GYRE_SANITIZE)
  foreach(mode install fetch deb)
    add_test(NAME Consumer.${mode} COMMAND
      bash ${CMAKE_CURRENT_SOURCE_DIR}/consumer/run.sh ${mode} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  endforeach()
endif()
