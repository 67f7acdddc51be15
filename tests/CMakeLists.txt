find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
# It would also define the checkout's path, which keeps ccache from sharing results.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# One executable: linking is then done once, and real gathers are loaded once for all the tests that read them.
add_executable(gs_tests)
target_link_libraries(gs_tests PRIVATE gs_app GTest::gmock Qt6::Test)
# Optimising test code takes longer than running it.
set(CMAKE_CXX_FLAGS_RELEASE "")
target_precompile_headers(gs_tests PRIVATE ${GS_CORE_HEADERS} ${GS_WIDGET_HEADERS} <QTest> <gmock/gmock.h>)
add_dependencies(gs_tests gatherscope)
add_test(NAME all COMMAND gs_tests)
gs_add_folders()
