find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# NOMINSIZE, as the library's templates are compiled here and should be fast rather than small.
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS native.cpp byte_grid.cpp)
gyre_configure(_native)
target_link_libraries(_native PRIVATE gyre::gyre)
install(TARGETS _native LIBRARY DESTINATION gyre)
