target_sources(gs_core PRIVATE PasteFormats.cpp)
