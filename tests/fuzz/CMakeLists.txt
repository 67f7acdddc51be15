# Every build compiles the entry points, so that they cannot rot. Only `./dev fuzz` links them with libFuzzer.
add_library(gs_fuzz_entry OBJECT FuzzInputs.cpp)
target_link_libraries(gs_fuzz_entry PUBLIC gs_core)
add_library(gs_fuzz_parsers_entry OBJECT FuzzParsers.cpp)
target_include_directories(gs_fuzz_parsers_entry PUBLIC ${PROJECT_SOURCE_DIR})

target_sources(gs_tests PRIVATE ParserTargets.cpp ParserTargetsTest.cpp)

if(GATHERSCOPE_SANITIZE MATCHES fuzzer)
    add_executable(gs_fuzz)
    target_link_libraries(gs_fuzz PRIVATE gs_fuzz_entry)
    target_link_options(gs_fuzz PRIVATE -fsanitize=fuzzer)
    add_executable(gs_fuzz_parsers ParserTargets.cpp)
    target_link_libraries(gs_fuzz_parsers PRIVATE gs_fuzz_parsers_entry gs_parse)
    target_link_options(gs_fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
