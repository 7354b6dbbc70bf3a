# The command's libraries, as gyre_headers (CLI11, fmt, nlohmann's JSON and toml++), gyre_unicode
# (utf8proc) and gyre_zip (minizip and zlib).

include(${CMAKE_CURRENT_LIST_DIR}/Headers.cmake)
gyre_borrow_headers(CLI/CLI.hpp fmt/format.h nlohmann/json.hpp toml++/toml.h utf8proc.h
                    minizip/zip.h zlib.h zconf.h)

set(GYRE_LIBRARY_SOURCES "" CACHE PATH
    "For a cross build, where `scripts/setup sources` has put those of utf8proc, zlib and minizip")
if(GYRE_LIBRARY_SOURCES)
  file(GLOB unicode ${GYRE_LIBRARY_SOURCES}/utf8proc*/utf8proc.c)
  file(GLOB_RECURSE zip ${GYRE_LIBRARY_SOURCES}/*.c)
  list(FILTER zip INCLUDE REGEX
       "/zlib[^/]*/(adler32|crc32|deflate|inf[a-z]+|trees|zutil).c$|/minizip[^/]*/(ioapi|zip|unzip).c$")
  foreach(library unicode zip)
    add_library(gyre_${library} STATIC ${${library}})
    set_target_properties(gyre_${library} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(gyre_${library} PRIVATE -O1 -w)
    target_link_libraries(gyre_${library} PRIVATE gyre_headers)
  endforeach()
  target_compile_definitions(gyre_unicode PUBLIC UTF8PROC_STATIC)
  if(APPLE) # It has no fopen64, and zlib takes it for the old Mac OS, which had no fdopen.
    target_compile_definitions(gyre_zip PRIVATE USE_FILE32API fdopen=fdopen)
  endif()
else()
  # Static, like everything but libc: each shared library would slow every start.
  find_library(GYRE_MINIZIP NAMES libminizip.a minizip REQUIRED)
  find_library(GYRE_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
  find_library(GYRE_ZLIB NAMES libz.a z REQUIRED)
  add_library(gyre_unicode INTERFACE)
  add_library(gyre_zip INTERFACE)
  target_link_libraries(gyre_unicode INTERFACE ${GYRE_UTF8PROC})
  target_link_libraries(gyre_zip INTERFACE ${GYRE_MINIZIP} ${GYRE_ZLIB})
endif()
