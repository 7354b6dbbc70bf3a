# The target gyre_headers, which shows the compiler these of this machine's headers. It shows no
# others from their folder, which would be wrong for another system.
function(gyre_borrow_headers)
  set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${borrowed})
  foreach(header IN LISTS ARGN)
    string(REGEX REPLACE "/.*" "" name ${header})
    find_path(GYRE_FOLDER_OF_${name} ${header} PATHS /usr/include /usr/local/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${GYRE_FOLDER_OF_${name}}/${name} ${borrowed}/${name} SYMBOLIC)
  endforeach()
  add_library(gyre_headers INTERFACE)
  target_include_directories(gyre_headers SYSTEM INTERFACE ${borrowed})
  target_compile_definitions(gyre_headers INTERFACE FMT_HEADER_ONLY)
endfunction()
