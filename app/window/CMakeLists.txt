target_sources(gs_app PRIVATE
    Appearance.cpp
    CaseReader.cpp
    LayoutMemory.cpp
    MainWindow.cpp
    RecentCases.cpp
    WindowCommands.cpp
    WindowPacks.cpp
)
