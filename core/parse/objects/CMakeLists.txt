target_sources(gs_parse_hot PRIVATE
    JsonObjects.cpp
    ObjectFormats.cpp
    ObjectSink.cpp
    YamlObjects.cpp
)
