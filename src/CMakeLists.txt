# The command. Each folder is one target, and dependencies point one way.

include(${PROJECT_SOURCE_DIR}/cmake/Grammars.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)

gyre_component(resources)
gyre_component(text gyre_headers gyre_unicode)
add_subdirectory(host)
gyre_component(format gyre::gyre gyre_text)
gyre_component(problems gyre_format gyre_resources)
gyre_component(check gyre_problems)
gyre_component(syntax gyre_grammars gyre_resources gyre_text)
gyre_component(locate gyre_check gyre_syntax)
gyre_component(fix gyre_locate)
gyre_component(languages gyre_fix gyre_host)
gyre_component(render gyre_problems)
gyre_component(package gyre_render gyre_host gyre_zip)
gyre_component(cli gyre_languages gyre_package gyre_render)
gyre_compile_quickly(gyre_syntax gyre_locate gyre_fix)
gyre_compile_quickly(gyre_host gyre_check gyre_languages gyre_render gyre_package gyre_cli)
target_compile_definitions(gyre_cli PRIVATE GYRE_VERSION="${PROJECT_VERSION}")

gyre_resource_table(table web/src/*.*)
set_target_properties(gyre_resources PROPERTIES UNITY_BUILD OFF)
target_sources(gyre_resources PRIVATE ${table})

add_executable(gyre_command cli/main.cpp)
gyre_configure(gyre_command)
gyre_start_quickly(gyre_command)
set_target_properties(gyre_command PROPERTIES OUTPUT_NAME gyre)
target_link_libraries(gyre_command PRIVATE gyre_cli)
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
target_link_libraries(gyre_browser PRIVATE gyre_languages gyre_render)
set_source_files_properties(host/plain/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
