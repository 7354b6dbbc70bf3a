# The command. Each folder is one target, and dependencies point one way.

find_package(CLI11 2.1 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_path(GYRE_TOML_HEADERS toml++/toml.h REQUIRED) # used header-only
# Static, like everything but libc: each shared library would slow every start.
find_library(GYRE_MINIZIP NAMES libminizip.a minizip REQUIRED)
find_library(GYRE_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
find_library(GYRE_ZLIB NAMES libz.a z REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/Grammars.cmake)

gyre_component(resources)
gyre_component(text fmt::fmt-header-only ${GYRE_UTF8PROC})
gyre_component(host Iconv::Iconv)
gyre_component(format gyre::gyre gyre_text)
target_include_directories(gyre_format SYSTEM PRIVATE ${GYRE_TOML_HEADERS})
gyre_component(problems gyre_format gyre_resources)
gyre_component(check gyre_problems)
gyre_component(syntax gyre_grammars gyre_resources gyre_text)
gyre_component(locate gyre_check gyre_syntax)
gyre_component(fix gyre_locate)
gyre_component(languages gyre_fix gyre_host)
gyre_component(render gyre_problems nlohmann_json::nlohmann_json)
gyre_component(package gyre_render gyre_host ${GYRE_MINIZIP} ${GYRE_ZLIB})
gyre_component(cli gyre_languages gyre_package gyre_render CLI11::CLI11)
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

# Only emscripten links the web app's engine (browser/CMakeLists.txt). This shows it to the linters.
file(GLOB browser_sources CONFIGURE_DEPENDS browser/*.cpp host/browser/*.cpp)
add_library(gyre_browser OBJECT EXCLUDE_FROM_ALL ${browser_sources})
gyre_configure(gyre_browser)
target_link_libraries(gyre_browser PRIVATE gyre_languages gyre_render)
