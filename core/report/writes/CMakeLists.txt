target_sources(gs_core PRIVATE WritesJson.cpp WritesText.cpp WritesQuery.cpp)
