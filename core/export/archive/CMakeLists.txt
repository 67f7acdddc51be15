# Debian 12 has no KArchive for Qt 6, so there libarchive writes.
find_package(KF6Archive QUIET)
if(KF6Archive_FOUND)
    set_target_properties(KF6::Archive PROPERTIES IMPORTED_GLOBAL TRUE)
    target_sources(gs_export PRIVATE KArchiveWriter.cpp)
    target_link_libraries(gs_export PRIVATE KF6::Archive)
else()
    target_sources(gs_export PRIVATE LibarchiveWriter.cpp)
endif()
