target_sources(gs_views PRIVATE
    ConnectDialog.cpp
    LoginForm.cpp
    RecordingBar.cpp
)
