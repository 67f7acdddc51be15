target_sources(gs_core_hot PRIVATE WritesJson.cpp WritesText.cpp WritesQuery.cpp)
