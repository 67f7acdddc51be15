target_sources(gs_core PRIVATE GatherBuilder.cpp SampleCase.cpp)
gs_add_folders()
