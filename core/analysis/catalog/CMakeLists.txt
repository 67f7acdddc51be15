target_sources(gs_analysis PRIVATE
    Catalogs.cpp
    SemVer.cpp
    UpgradePlan.cpp
    VersionRange.cpp
)
