target_sources(gs_core PRIVATE CatalogGraph.cpp ExtensionGraph.cpp Graph.cpp GraphLayout.cpp SubscriptionGraph.cpp)
