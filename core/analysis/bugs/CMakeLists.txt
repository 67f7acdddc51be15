# The data becomes a function rather than a Qt resource, which a static library would have to register by hand.
set(data ${PROJECT_SOURCE_DIR}/resources/known-bugs.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data})
file(READ ${data} KNOWN_BUGS)
configure_file(KnownBugsText.cpp.in KnownBugsText.cpp @ONLY)
target_sources(gs_analysis PRIVATE KnownBugs.cpp ${CMAKE_CURRENT_BINARY_DIR}/KnownBugsText.cpp)
