target_sources(gs_export PRIVATE
    AliasMap.cpp
    ClusterNames.cpp
)
target_sources(gs_export_hot PRIVATE
    Credentials.cpp
    Encodings.cpp
    Identities.cpp
    IdentityForms.cpp
    IdentityTables.cpp
    Judgement.cpp
    KnownValues.cpp
    Redactor.cpp
    ValueText.cpp
    Vocabulary.cpp
)
