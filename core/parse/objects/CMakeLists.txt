target_sources(gs_core_hot PRIVATE
    DocumentText.cpp JsonObjects.cpp JsonParser.cpp ObjectBody.cpp ObjectFormats.cpp ObjectSink.cpp YamlObjects.cpp
    YamlParser.cpp)
