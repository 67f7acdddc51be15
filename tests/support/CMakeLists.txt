target_sources(gs_tests PRIVATE
    Folders.cpp
    Main.cpp
    Support.cpp
    WindowTest.cpp
)
set_source_files_properties(Folders.cpp TARGET_DIRECTORY gs_tests PROPERTIES
    COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}" SKIP_PRECOMPILE_HEADERS ON)
