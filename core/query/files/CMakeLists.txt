target_sources(gs_core PRIVATE FileListing.cpp)
