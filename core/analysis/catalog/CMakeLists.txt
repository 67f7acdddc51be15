target_sources(gs_core PRIVATE Catalogs.cpp SemVer.cpp UpgradePlan.cpp VersionRange.cpp)
