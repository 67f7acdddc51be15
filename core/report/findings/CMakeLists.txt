target_sources(gs_core PRIVATE AlertReport.cpp FindingsJson.cpp FindingsText.cpp Overview.cpp RulesReport.cpp Story.cpp UpdateReport.cpp)
