# Qt Network and QtKeychain bring compile definitions, which would keep gs_app from sharing a precompiled header.
add_library(gs_keychain STATIC TokenStore.cpp)
target_link_libraries(gs_keychain PRIVATE gs_core Qt6Keychain::Qt6Keychain)

target_sources(gs_app PRIVATE
    CollectCommand.cpp
    ConnectFlow.cpp
    LiveFeature.cpp
    LiveRecording.cpp
)
target_link_libraries(gs_app PRIVATE $<LINK_ONLY:gs_cluster> $<LINK_ONLY:gs_keychain>)
