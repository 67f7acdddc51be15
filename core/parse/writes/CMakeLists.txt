target_sources(gs_core PRIVATE WriteFormats.cpp)
