target_sources(gs_tests PRIVATE TranslationsTest.cpp)
set_source_files_properties(TranslationsTest.cpp TARGET_DIRECTORY gs_tests PROPERTIES
    COMPILE_DEFINITIONS LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
