target_sources(gs_core PRIVATE CacheFolder.cpp CacheListing.cpp)
target_sources(gs_core_hot PRIVATE CacheEntry.cpp CachedInput.cpp)
