target_sources(gs_analysis PRIVATE
    Addresses.cpp
    Endpoints.cpp
    RouteFaults.cpp
    ServiceFaults.cpp
)
