target_sources(gs_parse PRIVATE
    BundleTable.cpp
    CatalogFormats.cpp
)
target_sources(gs_parse_hot PRIVATE DocumentStream.cpp)
