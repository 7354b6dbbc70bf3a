# The command. Each folder is one target, and dependencies point one way, as docs/architecture.md
# lists them.

include(${PROJECT_SOURCE_DIR}/cmake/Grammars.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)

gyre_component(base gyre_headers gyre_unicode)
set_source_files_properties(base/patterns.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
add_subdirectory(host)
gyre_component(input gyre::gyre gyre_base)
gyre_component(problem gyre_input)
gyre_component(import gyre_problem)
gyre_component(check gyre_import)
gyre_component(syntax gyre_grammars gyre_base)
gyre_component(instrument gyre_check gyre_syntax)
gyre_component(locate gyre_instrument)
gyre_component(repair gyre_locate)
gyre_component(run gyre_check gyre_syntax gyre_host)
gyre_component(languages gyre_run)
gyre_component(engine gyre_languages gyre_repair)
gyre_component(render gyre_problem)
gyre_component(package gyre_render gyre_host gyre_zip)
add_subdirectory(packs/rotation)
gyre_component(cli gyre_engine gyre_rotation gyre_html gyre_yaml)
gyre_compile_quickly(gyre_syntax gyre_instrument gyre_locate gyre_repair gyre_host gyre_check gyre_import)
gyre_compile_quickly(gyre_run gyre_languages gyre_engine gyre_render gyre_package gyre_cli)
target_compile_definitions(gyre_cli PRIVATE GYRE_VERSION="${PROJECT_VERSION}")

# A program links one of these: the engine's built-in files, or those and the pack's.
gyre_resources(gyre_engine_files ${gyre_command_files})
gyre_resources(gyre_all_files ${gyre_command_files} ${gyre_rotation_files})

add_executable(gyre_command cli/main.cpp)
gyre_configure(gyre_command)
gyre_start_quickly(gyre_command)
set_target_properties(gyre_command PROPERTIES OUTPUT_NAME gyre)
target_link_libraries(gyre_command PRIVATE gyre_cli gyre_all_files)
if(WIN32)
  enable_language(RC)
  target_sources(gyre_command PRIVATE host/windows/gyre.rc)
  # One file, with the stack that it has on Linux.
  target_link_options(gyre_command PRIVATE -static -Wl,--stack,0x800000)
endif()

# Only emscripten links the web app's engine (browser/CMakeLists.txt). This shows it to the linters,
# and with it the host that Linux does not build.
file(GLOB browser_sources CONFIGURE_DEPENDS browser/*.cpp host/browser/*.cpp host/plain/*.cpp)
add_library(gyre_browser OBJECT EXCLUDE_FROM_ALL ${browser_sources})
gyre_configure(gyre_browser)
target_link_libraries(gyre_browser PRIVATE gyre_engine gyre_rotation)
set_source_files_properties(host/plain/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
