target_sources(gs_analysis PRIVATE
    Catalogs.cpp
    SemVer.cpp
    SubscriptionPlan.cpp
    UpgradePlan.cpp
    VersionRange.cpp
)
