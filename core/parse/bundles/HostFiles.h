#pragma once

#include "core/parse/Format.h"

namespace gs {

// What the files of a bootstrap log bundle or a sosreport say of a host. The path of `file` says of which.

struct HostRecord : Records {
    FileId file = FileId::None;
    std::optional<Time> latest; ///< The last time in it, which gives the year to the host's journals.
};

struct HostName : HostRecord {
    std::string name;
};

struct FailedUnits : HostRecord {
    struct Unit {
        std::string name; ///< Without ".service".
        SourceRef source;
    };
    std::vector<Unit> units; ///< Those that systemd is about to restart too.
};

/// From `crictl inspect` or `podman inspect`.
struct ContainerState : HostRecord {
    std::string id;
    std::string ns;
    std::string pod; ///< Empty for podman's.
    std::string name;
    std::string logPath;
    std::optional<Time> created;
    std::optional<Time> finished;
    std::int64_t exitCode = 0; ///< Also 0 while it runs.
    SourceRef exitSource;
};

/// The end of the record that a service of the bootstrap host keeps of its stages.
struct ServiceStages : HostRecord {
    std::string stage; ///< The last that began.
    std::optional<Time> since; ///< When that stage first began.
    bool succeeded = false; ///< The whole service.
    std::string error; ///< Of its last failure.
    SourceRef source;
};

constexpr std::string_view hostFormat = "host file";

std::vector<Format> hostFormats();

} // namespace gs
