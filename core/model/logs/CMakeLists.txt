target_sources(gs_model_hot PRIVATE
    LogLine.cpp
    LogReader.cpp
)
