# Everything that needs no window. It links neither Qt Gui nor Widgets, so the linker guards that boundary.
add_library(gs_core STATIC)
# The part of core that every byte of an input passes through. It is optimised in every build type.
add_library(gs_core_hot OBJECT)
target_compile_options(gs_core_hot PRIVATE -O2)
target_sources(gs_core PRIVATE $<TARGET_OBJECTS:gs_core_hot>)

foreach(target gs_core gs_core_hot)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_include_directories(${target} SYSTEM PUBLIC ${EXPECTED_INCLUDE_DIR})
    target_link_libraries(${target} PUBLIC Qt6::Core Threads::Threads
        PRIVATE PkgConfig::Archive PkgConfig::Isal PkgConfig::Lz4 PkgConfig::Pcre2 PkgConfig::Vectorscan
                PkgConfig::Yaml simdjson::simdjson)
    target_precompile_headers(${target} PRIVATE ${GS_CORE_HEADERS})
endforeach()

gs_add_folders()
