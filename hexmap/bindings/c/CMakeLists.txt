cmake_minimum_required(VERSION 3.18)
project(hexarchy VERSION 0.1.0 DESCRIPTION "Hexagonal worlds for C and C++" LANGUAGES C)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(HEXARCHY_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
set(HEXARCHY_RUST_TARGET "" CACHE STRING "The Rust target to build for, if it is not this machine")
option(HEXARCHY_FIRMWARE "Build only what needs no operating system, allocator or floats" OFF)

include(cmake/cargo.cmake)
set(hexarchy_headers "${PROJECT_SOURCE_DIR}/include")
include(cmake/targets.cmake)
add_dependencies(hexarchy::static hexarchy_cargo)
if(TARGET hexarchy::shared)
    add_dependencies(hexarchy::shared hexarchy_cargo)
endif()

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/hexarchy")
configure_package_config_file(cmake/hexarchy-config.cmake.in hexarchy-config.cmake
    INSTALL_DESTINATION "${package}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(hexarchy-config-version.cmake COMPATIBILITY SameMinorVersion)

# The paths in hexarchy.pc are relative to it, so that it holds wherever it is installed.
file(RELATIVE_PATH pc_to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM hexarchy_system_libraries PREPEND -l OUTPUT_VARIABLE pc_system_libraries)
list(JOIN pc_system_libraries " " pc_system_libraries)
configure_file(cmake/hexarchy.pc.in hexarchy.pc @ONLY)

list(TRANSFORM hexarchy_names PREPEND "${hexarchy_libraries}/" OUTPUT_VARIABLE files)
install(FILES ${files} TYPE LIB)
install(FILES include/hexarchy.h TYPE INCLUDE)
install(FILES cmake/targets.cmake "${PROJECT_BINARY_DIR}/hexarchy-config.cmake"
    "${PROJECT_BINARY_DIR}/hexarchy-config-version.cmake" DESTINATION "${package}")
install(FILES "${PROJECT_BINARY_DIR}/hexarchy.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
