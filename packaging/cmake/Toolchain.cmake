# Compiler, cache and linker settings that hold for every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(GS_RELEASE_FLAGS "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "${GS_RELEASE_FLAGS}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let several checkouts share results. The rest makes precompiled headers cacheable, and spares
    # reading and hashing them anew for each file.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

if(GATHERSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${GATHERSCOPE_SANITIZE} -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=${GATHERSCOPE_SANITIZE})
endif()

# Designated initialisers leave members out on purpose. At -O2, GCC 12 reports overlaps, overruns and uninitialised
# optionals inside its own library that cannot happen (GCC bugs 105329 and 80635).
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
    $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread> $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds>
    $<$<BOOL:${GATHERSCOPE_WERROR}>:-Werror>)
# GCC 13 and later take every reference returned from a call with a temporary argument for a dangling one. What
# their optimisers guess about memory changes with each release, and must not stop a user's build.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference -Wno-error=dangling-pointer -Wno-error=free-nonheap-object
        -Wno-error=stringop-overflow -Wno-error=use-after-free -Wno-error=nonnull -Wno-error=alloc-size-larger-than=)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS)
