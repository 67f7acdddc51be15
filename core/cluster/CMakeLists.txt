# Talks to live clusters and writes what it learns as a gather. The only code that uses Qt Network, which none of
# its headers expose.
add_library(gs_cluster STATIC
    ApiClient.cpp Collector.cpp Connection.cpp Discovery.cpp ExecPlugin.cpp GatherFolder.cpp Http.cpp Journal.cpp
    Kubeconfig.cpp LogFollower.cpp OAuthLogin.cpp Proxy.cpp Recorder.cpp Storable.cpp Survey.cpp Watcher.cpp)
target_link_libraries(gs_cluster PUBLIC gs_core PRIVATE Qt6::Network)
target_precompile_headers(gs_cluster PRIVATE ${GS_CORE_HEADERS} <condition_variable> <thread> <QUrl>)
