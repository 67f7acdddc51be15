# Makes the benchmarks' inputs, and times what has no command of its own. run.py drives it.
add_executable(gs_bench Main.cpp BenchGather.cpp BenchLogs.cpp BenchObjects.cpp BenchPlacement.cpp WindowTimings.cpp)
# Unlike the tests, it is built as the program is.
set(CMAKE_CXX_FLAGS_RELEASE "${GS_RELEASE_FLAGS}")
target_link_libraries(gs_bench PRIVATE gs_app PkgConfig::Archive)
target_precompile_headers(gs_bench PRIVATE ${GS_CORE_HEADERS} ${GS_WIDGET_HEADERS})
set_source_files_properties(BenchLogs.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
