cmake_minimum_required(VERSION 3.22)
project(Gatherscope VERSION 1.0.0 DESCRIPTION "Find the root cause in an OpenShift must-gather" LANGUAGES C CXX)
set(GS_RELEASE_DATE 2026-12-25)

option(GATHERSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)
set(GATHERSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(GNUInstallDirs)
include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)
include(packaging/cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
