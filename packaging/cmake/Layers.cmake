# gs_add_layer(NAME [HOT] [OWN_HEADERS] [LIBRARIES library...])
#
# Makes the folder NAME the library gs_NAME, on top of the layer that was added before it. A layer's include path is not
# the checkout but a folder of links to itself and the layers below, so an upward include does not compile.
#
# HOT adds gs_NAME_hot for the sources that every byte of an input passes through, which are optimised in every build
# type. OWN_HEADERS leaves the precompiled header to the layer.
function(gs_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "HOT;OWN_HEADERS" "" LIBRARIES)
    set(visible ${GS_LAYERS} ${name})
    set(links ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${links}/core)
    foreach(folder IN LISTS visible)
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${links}/core/${folder} SYMBOLIC)
    endforeach()

    add_library(gs_${name} STATIC)
    set(targets gs_${name})
    if(layer_HOT)
        add_library(gs_${name}_hot OBJECT)
        # A build for fuzzing optimises every source alike.
        if(NOT GATHERSCOPE_SANITIZE MATCHES fuzzer)
            target_compile_options(gs_${name}_hot PRIVATE -O2)
        endif()
        target_sources(gs_${name} PRIVATE $<TARGET_OBJECTS:gs_${name}_hot>)
        list(APPEND targets gs_${name}_hot)
    endif()
    if(GS_LAYERS)
        list(GET GS_LAYERS -1 below)
        target_link_libraries(gs_${name} PUBLIC gs_${below})
    endif()

    foreach(target IN LISTS targets)
        target_include_directories(${target} PRIVATE ${links})
        target_include_directories(${target} SYSTEM PUBLIC ${EXPECTED_INCLUDE_DIR})
        # simdjson's definitions go to every layer, so that all can share a precompiled header.
        target_link_libraries(${target} PUBLIC Qt6::Core Threads::Threads PRIVATE simdjson::simdjson ${layer_LIBRARIES})
        string(REPLACE gs_${name} gs_base lowest ${target})
        if(target STREQUAL lowest)
            target_precompile_headers(${target} PRIVATE ${GS_CORE_HEADERS})
        elseif(NOT layer_OWN_HEADERS)
            target_precompile_headers(${target} REUSE_FROM ${lowest})
        endif()
    endforeach()

    set(GS_LAYERS ${visible} PARENT_SCOPE)
    add_subdirectory(${name})
endfunction()
