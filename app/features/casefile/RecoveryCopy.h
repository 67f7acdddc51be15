#pragma once

#include <QLockFile>

#include <memory>
#include <string>

namespace gs {

/// The place in the user's data folder where a window keeps its unsaved notes. A lock says that the window is still
/// there, so a copy without one was left by a crash.
class RecoveryCopy {
public:
    /// A new place, with no file in it yet.
    static std::unique_ptr<RecoveryCopy> create();
    /// Takes over the latest copy that was left behind, or gives null.
    static std::unique_ptr<RecoveryCopy> claimAbandoned();

    const std::string& path() const { return m_path; }
    void remove() const;

private:
    explicit RecoveryCopy(const QString& path);

    std::string m_path;
    QLockFile m_lock;
};

} // namespace gs
