#pragma once

#include "core/document/DocumentText.h"
#include "tests/support/Support.h"

namespace gs::test {

/// Every present object with its whole body, to compare two readings of the same data.
inline std::vector<std::string> objectDigest(const Snapshot& snapshot)
{
    std::vector<std::string> digest;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Object& object : cluster.objects()) {
            if (object.present())
                digest.push_back(object.ref().display() + ' ' + toJson(object.body(), 0));
        }
    }
    return digest;
}

inline std::vector<std::string> problemList(const Snapshot& snapshot)
{
    std::vector<std::string> problems;
    for (const Problem& problem : snapshot.problems())
        problems.push_back(problem.file + ": " + problem.message.english());
    return problems;
}

/// Runs a shell script in a folder, and throws if it fails.
inline void shell(const std::string& folder, const std::string& script)
{
    if (const Output output = runProgram("bash", {"-euo", "pipefail", "-c", script}, folder); output.status != 0)
        throw std::runtime_error(script + ": " + output.err);
}

} // namespace gs::test
