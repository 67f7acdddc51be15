#pragma once

#include "core/input/Content.h"

#include <map>
#include <set>

namespace gs::live {

/// A name from the cluster as one component of a path. Ordinary names stay as they are.
std::string fileNameFor(std::string_view name);

/// The folder that a gather is being written to. Any thread may write. After the first failure, such as a full disk,
/// nothing more is written, so no record ever follows a broken one.
class GatherFolder {
public:
    using Files = std::map<std::string, ContentPtr>;

    /// Fails unless `path` is new or an empty folder. Makes nothing yet.
    static Result<> checkUnused(const std::string& path);
    /// The capture begins now.
    explicit GatherFolder(std::string path);

    void write(const std::string& file, std::string_view bytes);
    void append(const std::string& file, std::string_view bytes);
    void remove(const std::string& file);
    /// As append(), for a file of a recording: it is among liveFiles(), and flush() covers it.
    /// `liveEnding` follows it there, but not on the disk.
    void record(const std::string& file, std::string_view bytes, std::string_view liveEnding = {});
    /// Moves the end of the capture, from which ages count, to now.
    void stamp();
    /// Has the system put what was recorded on the disk, where it also survives a loss of power.
    void flush();

    /// The files that change during a recording, as far as they are written. A change gives a new pointer.
    Files liveFiles() const;
    /// Empty while all is well.
    Message failure() const;

private:
    /// The size of the file afterwards.
    std::optional<std::uint64_t> put(const std::string& file, std::string_view bytes, int mode);
    void fail(const std::string& file, Message cause);

    std::string m_path;
    Time m_began;
    std::mutex m_stampMutex;
    mutable std::mutex m_mutex;
    Files m_live;
    std::set<std::string> m_unflushed;
    Message m_failure;
};

} // namespace gs::live
