target_sources(gs_load PRIVATE
    CacheFolder.cpp
    CacheListing.cpp
)
target_sources(gs_load_hot PRIVATE
    CacheEntry.cpp
    CachedInput.cpp
    Cipher.cpp
)
