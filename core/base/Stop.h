#pragma once

#include <exception>
#include <stop_token>

namespace gs {

/// Ends an analysis whose result nobody waits for. Whoever opens a StopScope catches it.
class Stopped : public std::exception {
public:
    const char* what() const noexcept override { return "stopped"; }
};

/// While it lives, the analyses that this thread runs obey `token`. They take no Job, because whoever asks first builds
/// them for all. parallelFor() hands the token on to its threads.
class StopScope {
public:
    explicit StopScope(std::stop_token token);
    ~StopScope();
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;

    static std::stop_token current();
    /// Throws Stopped if this thread has been asked to stop.
    static void check();

private:
    std::stop_token m_token;
    const StopScope* m_outer;
};

} // namespace gs
