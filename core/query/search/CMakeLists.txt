target_sources(gs_core_hot PRIVATE HitPrinter.cpp LineBlocks.cpp LineMatcher.cpp RequiredText.cpp Search.cpp)
