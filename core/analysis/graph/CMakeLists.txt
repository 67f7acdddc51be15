target_sources(gs_analysis PRIVATE
    CatalogGraph.cpp
    ExtensionGraph.cpp
    Graph.cpp
    GraphLayout.cpp
    SubscriptionGraph.cpp
)
