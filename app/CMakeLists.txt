# All of the program but main(), so that tests can drive it.
add_library(gs_app STATIC Features.cpp)
gs_enable_moc(gs_app)
target_link_libraries(gs_app PUBLIC gs_views)
target_precompile_headers(gs_app REUSE_FROM gs_views)
gs_add_folders()

add_executable(gatherscope main.cpp)
target_link_libraries(gatherscope PRIVATE gs_app)
qt_add_resources(gatherscope icon BASE ../resources FILES ../resources/gatherscope.svg PREFIX /)
