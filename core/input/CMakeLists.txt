target_sources(gs_input_hot PRIVATE
    ArchiveReader.cpp
    BlockStore.cpp
    ByteStream.cpp
    Content.cpp
    Decoders.cpp
    FolderWalk.cpp
    InputGuard.cpp
    LineReader.cpp
    Magic.cpp
    Unpacker.cpp
    WorkQueue.cpp
)
