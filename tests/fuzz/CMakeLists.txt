# Every build compiles the entry point, so that it cannot rot. Only `./dev fuzz` links it with libFuzzer.
add_library(gs_fuzz_entry OBJECT FuzzInputs.cpp)
target_link_libraries(gs_fuzz_entry PUBLIC gs_core)
if(GATHERSCOPE_SANITIZE MATCHES fuzzer)
    add_executable(gs_fuzz)
    target_link_libraries(gs_fuzz PRIVATE gs_fuzz_entry)
    target_link_options(gs_fuzz PRIVATE -fsanitize=fuzzer)
endif()
