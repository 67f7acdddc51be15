target_sources(gs_core PRIVATE BundleTable.cpp CatalogFormats.cpp)
target_sources(gs_core_hot PRIVATE DocumentStream.cpp)
