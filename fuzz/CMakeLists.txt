# The reader's sources are compiled again here, with coverage, so that the rest is not slowed.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/input/*.cpp
  ${PROJECT_SOURCE_DIR}/src/input/*/*.cpp ${PROJECT_SOURCE_DIR}/src/problem/*.cpp
  ${PROJECT_SOURCE_DIR}/src/import/*.cpp ${PROJECT_SOURCE_DIR}/src/import/*/*.cpp)
set(html ${PROJECT_SOURCE_DIR}/src/cli/html_text.cpp)
file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/core/simd/*.cpp)
set_source_files_properties(${kernels} ${html} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(reader_fuzzer reader_fuzzer.cpp ${sources} ${kernels} ${html})
gyre_configure(reader_fuzzer)
target_compile_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
target_link_libraries(reader_fuzzer PRIVATE gyre_rotation gyre_all_files gyre_html)
