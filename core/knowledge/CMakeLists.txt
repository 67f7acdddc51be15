target_sources(gs_knowledge PRIVATE
    Examples.cpp
    InnermostReason.cpp
    PackCheck.cpp
    Severity.cpp
    Signature.cpp
)
target_sources(gs_knowledge_hot PRIVATE
    ErrorChain.cpp
    Expression.cpp
    Knowledge.cpp
    LiteralFinder.cpp
    Literals.cpp
    Matching.cpp
    Pack.cpp
    StepMeter.cpp
    Template.cpp
    Wording.cpp
)

# Every file in resources/signatures is built into the program, so a new signature or pack needs no other edit. This is
# a library of its own so that such an edit compiles one file.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB packs CONFIGURE_DEPENDS ${resources}/signatures/*.yaml)
add_custom_command(OUTPUT BuiltInPacks.cpp
    COMMAND ${CMAKE_COMMAND} -DRESOURCES=${resources} -DOUTPUT=BuiltInPacks.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/EmbedPacks.cmake
    DEPENDS EmbedPacks.cmake ${resources}/error-parts.yaml ${resources}/signatures ${packs})
add_library(gs_packs STATIC ${CMAKE_CURRENT_BINARY_DIR}/BuiltInPacks.cpp)
target_include_directories(gs_packs PRIVATE ${PROJECT_BINARY_DIR}/layers/knowledge)
target_compile_options(gs_packs PRIVATE -Wno-overlength-strings)
target_link_libraries(gs_packs PRIVATE gs_document)
target_link_libraries(gs_knowledge PRIVATE gs_packs)
