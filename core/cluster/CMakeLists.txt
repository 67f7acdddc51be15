target_sources(gs_cluster PRIVATE
    ApiClient.cpp
    Collector.cpp
    Connection.cpp
    Discovery.cpp
    ExecPlugin.cpp
    GatherFolder.cpp
    Http.cpp
    Journal.cpp
    Kubeconfig.cpp
    LogFollower.cpp
    OAuthLogin.cpp
    Proxy.cpp
    Recorder.cpp
    Storable.cpp
    Survey.cpp
    Watcher.cpp
)
# None of this layer's headers exposes Qt Network.
target_link_libraries(gs_cluster PRIVATE Qt6::Network)
target_precompile_headers(gs_cluster PRIVATE ${GS_CORE_HEADERS} <condition_variable> <thread> <QUrl>)
