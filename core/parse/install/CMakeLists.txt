target_sources(gs_parse PRIVATE
    InstallerMessages.cpp
    InstallerRun.cpp
)
