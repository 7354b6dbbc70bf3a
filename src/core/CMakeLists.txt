find_package(Threads REQUIRED)

add_library(gyre STATIC
  disks.cpp rings.cpp thin_grid.cpp
  simd/avx2.cpp simd/dispatch.cpp simd/portable.cpp simd/sse2.cpp)
add_library(gyre::gyre ALIAS gyre)
gyre_configure(gyre)
# Each set of kernels is the same code, compiled for its own instructions.
set_target_properties(gyre PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
target_include_directories(gyre PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gyre PRIVATE Threads::Threads)
