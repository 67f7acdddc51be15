target_sources(gs_views PRIVATE
    SignatureDialog.cpp
    SignatureRequests.cpp
)
