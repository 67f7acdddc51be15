# The words become a function rather than a Qt resource, which a static library would have to register by hand.
foreach(list words products domains)
    set(data ${PROJECT_SOURCE_DIR}/resources/vocabulary/${list}.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data})
    file(STRINGS ${data} lines REGEX "^[^#]")
    list(JOIN lines " " ${list})
endforeach()
# Entries with a capital are names.
file(STRINGS ${ENGLISH_WORDS} lines ENCODING UTF-8 REGEX "^[a-z][a-z][a-z]+$")
list(JOIN lines " " dictionary)
configure_file(WordLists.cpp.in WordLists.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/WordLists.cpp TARGET_DIRECTORY gs_export
    PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)

target_sources(gs_export PRIVATE
    AliasMap.cpp
    ClusterNames.cpp
    CredentialRemover.cpp
    StandInCertificates.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/WordLists.cpp
)
target_sources(gs_export_hot PRIVATE
    Credentials.cpp
    Encodings.cpp
    Identities.cpp
    IdentityForms.cpp
    IdentityTables.cpp
    Judgement.cpp
    KnownValues.cpp
    Lexicon.cpp
    PatternWords.cpp
    Proof.cpp
    Redactor.cpp
    Unfolded.cpp
    ValueText.cpp
    Vocabulary.cpp
    WordPlace.cpp
)
