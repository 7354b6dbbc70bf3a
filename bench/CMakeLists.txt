set(GYRE_EARLIER_RELEASE "" CACHE PATH "The sources of the release to time the kernels beside")

add_library(kernel_timing OBJECT kernel_benchmarks.cpp release.cpp)
gyre_configure(kernel_timing)
target_link_libraries(kernel_timing PUBLIC gyre::gyre)

if(GYRE_EARLIER_RELEASE)
  file(GLOB_RECURSE earlier_sources ${GYRE_EARLIER_RELEASE}/src/core/*.cpp)
  add_library(earlier_release STATIC release.cpp ${earlier_sources})
  set_target_properties(earlier_release PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_definitions(earlier_release PRIVATE gyre=earlier_gyre)
  target_include_directories(earlier_release PRIVATE
    ${GYRE_EARLIER_RELEASE}/include ${GYRE_EARLIER_RELEASE}/src)

  add_executable(kernel_benchmarks)
  target_link_libraries(kernel_benchmarks PRIVATE kernel_timing earlier_release)
endif()

# Linked as gyre is, so that neither gains from how it starts.
add_executable(plain_solve plain_solve.cpp)
gyre_configure(plain_solve)
gyre_start_quickly(plain_solve)
target_link_libraries(plain_solve PRIVATE gyre::gyre)
