target_sources(gs_query PRIVATE
    Proposal.cpp
    SignatureDraft.cpp
)
