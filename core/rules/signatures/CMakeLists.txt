target_sources(gs_rules PRIVATE
    Currency.cpp
    KnownWords.cpp
    SignatureFindings.cpp
    SignatureWords.cpp
)
