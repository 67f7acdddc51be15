target_sources(gs_rules PRIVATE
    AddressUnreachable.cpp
    RouteBroken.cpp
    ServiceRules.cpp
)
