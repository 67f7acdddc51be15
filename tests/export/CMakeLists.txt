target_sources(gs_tests PRIVATE ArchiveWriterTest.cpp)
