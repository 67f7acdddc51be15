#pragma once

#include "core/input/Unpacker.h"
#include "core/load/CaseLoader.h"
#include "core/model/logs/LogReader.h"
#include "core/report/findings/FindingsJson.h"

namespace gs::test {

/// Takes any bytes all the way to a report: unpacking, every format, every object and log, all rules and their
/// evidence. The first byte picks the name of the file, since some readers go by it.
inline std::string exercise(std::string_view input)
{
    static constexpr std::array names{
        "paste.txt", "a.yaml",
        "a.json",    "namespaces/a/core/pods.yaml",
        "audit.log", "namespaces/openshift-cluster-version/pods/p/cluster-version-operator/logs/current.log"};
    const std::string name = names[input.empty() ? 0 : static_cast<unsigned char>(input[0]) % names.size()];
    static const StoreSource store = [shared = BlockStore::createTemporary()] { return shared; };
    std::mutex mutex;
    std::vector<NamedContent> files;
    const auto keep = [&](const Member& member) {
        const std::lock_guard lock(mutex);
        files.push_back({member.path, member.content});
    };
    if (!unpack(name, memoryContent(std::string(input.substr(input.empty() ? 0 : 1))), store, keep, {}))
        return {};
    CaseLoader loader;
    loader.addFiles({name}, files);
    const SnapshotPtr snapshot = loader.snapshot();
    for (const Cluster& cluster : snapshot->clusters()) {
        for (const Object& object : cluster.objects())
            object.body();
        for (const Log& log : cluster.logs()) {
            for (LogReader reader(*snapshot->file(log.file).content, log); reader.next();) {}
        }
    }
    return findingsJson(*snapshot);
}

} // namespace gs::test
