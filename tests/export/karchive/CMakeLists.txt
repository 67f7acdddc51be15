# A project of its own: the KArchive writer and its tests, without the rest of Gatherscope.
cmake_minimum_required(VERSION 3.22)
project(KArchiveWriterCheck LANGUAGES CXX)

set(checkout ${PROJECT_SOURCE_DIR}/../../..)
set(GATHERSCOPE_WERROR ON)
include(${checkout}/packaging/cmake/Toolchain.cmake)
find_package(Qt6 REQUIRED COMPONENTS Core)
find_package(GTest REQUIRED)

add_library(gs_export STATIC)
target_include_directories(gs_export PUBLIC ${checkout})
target_link_libraries(gs_export PUBLIC Qt6::Core)
add_subdirectory(${checkout}/core/export/archive archive)
if(NOT TARGET KF6::Archive)
    message(FATAL_ERROR "KArchive was not found, so its writer cannot be checked.")
endif()

add_executable(archive_tests ../ArchiveWriterTest.cpp)
target_link_libraries(archive_tests PRIVATE gs_export GTest::gtest_main)
