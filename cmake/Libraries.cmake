# The command's libraries, as gyre_headers (CLI11, fmt, nlohmann's JSON and toml++), gyre_unicode
# (utf8proc), gyre_zip (minizip and zlib), gyre_html (Gumbo) and gyre_yaml (LibYAML).

include(${CMAKE_CURRENT_LIST_DIR}/Headers.cmake)
gyre_borrow_headers(CLI/CLI.hpp fmt/format.h nlohmann/json.hpp toml++/toml.h utf8proc.h
                    minizip/zip.h zlib.h zconf.h gumbo.h tag_enum.h yaml.h)

set(GYRE_LIBRARY_SOURCES "" CACHE PATH
    "For a cross build, where `scripts/setup sources` has put the sources of the C libraries")
if(GYRE_LIBRARY_SOURCES)
  file(GLOB unicode ${GYRE_LIBRARY_SOURCES}/utf8proc*/utf8proc.c)
  file(GLOB_RECURSE zip ${GYRE_LIBRARY_SOURCES}/*.c)
  list(FILTER zip INCLUDE REGEX
       "/zlib[^/]*/(adler32|crc32|deflate|inf[a-z]+|trees|zutil).c$|/minizip[^/]*/(ioapi|zip|unzip).c$")
  file(GLOB html ${GYRE_LIBRARY_SOURCES}/gumbo*/src/*.c)
  file(GLOB yaml ${GYRE_LIBRARY_SOURCES}/libyaml*/src/*.c)
  foreach(library unicode zip html yaml)
    add_library(gyre_${library} STATIC ${${library}})
    set_target_properties(gyre_${library} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(gyre_${library} PRIVATE -O1 -w)
    target_link_libraries(gyre_${library} PRIVATE gyre_headers)
  endforeach()
  target_compile_definitions(gyre_unicode PUBLIC UTF8PROC_STATIC)
  # Its own build would define the version, which gyre never asks for.
  target_compile_definitions(gyre_yaml PUBLIC YAML_DECLARE_STATIC PRIVATE YAML_VERSION_STRING=""
                             YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)
  if(APPLE) # It has no fopen64, and zlib takes it for the old Mac OS, which had no fdopen.
    target_compile_definitions(gyre_zip PRIVATE USE_FILE32API fdopen=fdopen)
  endif()
else()
  # Static, like everything but libc: each shared library would slow every start.
  find_library(GYRE_MINIZIP NAMES libminizip.a minizip REQUIRED)
  find_library(GYRE_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
  find_library(GYRE_ZLIB NAMES libz.a z REQUIRED)
  find_library(GYRE_GUMBO NAMES libgumbo.a gumbo REQUIRED)
  find_library(GYRE_YAML NAMES libyaml.a yaml REQUIRED)
  foreach(library unicode zip html yaml)
    add_library(gyre_${library} INTERFACE)
  endforeach()
  target_link_libraries(gyre_html INTERFACE ${GYRE_GUMBO})
  target_link_libraries(gyre_yaml INTERFACE ${GYRE_YAML})
  target_link_libraries(gyre_unicode INTERFACE ${GYRE_UTF8PROC})
  target_link_libraries(gyre_zip INTERFACE ${GYRE_MINIZIP} ${GYRE_ZLIB})
endif()
