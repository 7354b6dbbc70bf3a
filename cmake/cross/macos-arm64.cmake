# zig brings macOS's headers, so no SDK is needed. `scripts/setup macos` installs it.
set(zig ${CMAKE_CURRENT_LIST_DIR}/../../build/zig/bin/zig)
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER ${zig} cc -target aarch64-macos)
set(CMAKE_CXX_COMPILER ${zig} c++ -target aarch64-macos)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
foreach(language C CXX)
  set(CMAKE_${language}_CREATE_STATIC_LIBRARY "\"${zig}\" ar --format=darwin rcs <TARGET> <OBJECTS>")
endforeach()
set(CMAKE_INSTALL_NAME_TOOL /bin/false) # CMake asks for it, but nothing here is a shared library.
# zig describes no system library but libc, so the linker is told of iconv's here.
set(Iconv_IS_BUILT_IN TRUE CACHE BOOL "")
set(CMAKE_CXX_STANDARD_LIBRARIES_INIT "-L${CMAKE_CURRENT_LIST_DIR} -liconv")
set(CMAKE_STRIP /bin/true) # It is linked without symbols, and a change would spoil its signature.
