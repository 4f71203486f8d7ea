# The install tree can be moved: the package config and the pkg-config file both find it from where they are.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(target hensa hensa_shared)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT hensa INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
if(TARGET hensa_cli)
  install(TARGETS hensa_cli)
endif()
install(FILES include/hensa.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hensa)
install(EXPORT hensa NAMESPACE hensa:: FILE hensaConfig.cmake DESTINATION ${config_folder})
# A game that is built from source works with any later release.
write_basic_package_version_file(hensaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/hensaConfigVersion.cmake DESTINATION ${config_folder})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(pc_run_path "")
if(HENSA_SHARED AND UNIX AND NOT CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND NOT CMAKE_SKIP_INSTALL_RPATH)
  set(pc_run_path " -Wl,-rpath,\${libdir}") # so that a program starts without LD_LIBRARY_PATH
endif()
configure_file(cmake/hensa.pc.in hensa.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hensa.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(top_level) # `cpack` makes the binary archive
  string(TOLOWER "hensa-${version}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
  set(CPACK_GENERATOR TGZ)
  include(CPack)
endif()
