target_sources(gs_analysis PRIVATE
    Attachment.cpp
    Binding.cpp
    Claims.cpp
)
