target_sources(gs_core PRIVATE SampleUpdateRun.cpp UpdateSample.cpp)
