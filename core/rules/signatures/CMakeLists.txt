target_sources(gs_rules PRIVATE
    Currency.cpp
    SignatureFindings.cpp
    SignatureWords.cpp
)
