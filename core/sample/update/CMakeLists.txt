target_sources(gs_sample PRIVATE
    SampleUpdateRun.cpp
    UpdateSample.cpp
)
