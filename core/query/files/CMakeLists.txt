target_sources(gs_query PRIVATE FileListing.cpp)
