target_sources(gs_core PRIVATE CatalogFormats.cpp)
