target_sources(gs_sample PRIVATE
    GatherBuilder.cpp
    SampleCase.cpp
)
gs_add_folders()
