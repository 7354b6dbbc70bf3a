include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gyre)
install(TARGETS gyre EXPORT gyre-targets)
install(DIRECTORY include/gyre TYPE INCLUDE)
install(EXPORT gyre-targets NAMESPACE gyre:: DESTINATION ${config_folder})
# No release breaks a program written against an earlier one.
write_basic_package_version_file(gyre-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gyre-config.cmake ${PROJECT_BINARY_DIR}/gyre-config-version.cmake
        DESTINATION ${config_folder})

# Its paths start from the file's own folder, so that the installed tree may be moved.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
           OUTPUT_VARIABLE pc_to_prefix)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
           OUTPUT_VARIABLE pc_includedir)
configure_file(cmake/gyre.pc.in gyre.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gyre.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE README.md README.ko.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(GYRE_BUILD_CLI)
  install(TARGETS gyre_command)
  # The notices of the libraries that are compiled into it.
  set(notices ${CMAKE_INSTALL_DOCDIR}/licenses)
  foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev libutf8proc-dev
                  libminizip-dev zlib1g-dev libgumbo-dev libyaml-dev ${GYRE_RUNTIME_PACKAGE})
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notices} RENAME ${package}.txt
            OPTIONAL)
  endforeach()
  get_target_property(grammar_notices gyre_grammars NOTICES)
  foreach(notice IN LISTS grammar_notices)
    string(REGEX REPLACE ".*/([^/]+)/LICENSE" "\\1.txt" name ${notice})
    install(FILES ${notice} DESTINATION ${notices} RENAME ${name})
  endforeach()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The gyre maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, g++, python3")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, kotlin, nodejs, pypy3")
  include(CPack)
endif()
