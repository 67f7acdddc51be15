target_sources(gs_core PRIVATE JsonPath.cpp KindOverview.cpp ObjectDetails.cpp ObjectYaml.cpp
    ObjectColumns.cpp ObjectListing.cpp ObjectOutput.cpp OperatorColumns.cpp
    ResourceKinds.cpp Selectors.cpp ServerColumns.cpp WorkloadColumns.cpp)
