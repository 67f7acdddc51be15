target_sources(gs_core PRIVATE FindingsJson.cpp FindingsText.cpp Overview.cpp RulesReport.cpp Story.cpp UpdateReport.cpp)
