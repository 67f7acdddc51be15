#pragma once

#include "tests/support/Support.h"

namespace gs::test {

/// Constructs a klog log that begins an hour before a GatherBuilder's capture.
class LogWriter {
public:
    static Time timeAt(Duration offset) { return at("2026-03-10T11:00:00Z") + offset; }

    /// Without `prefixed` the lines are as `oc logs` prints them, with no year.
    explicit LogWriter(bool prefixed = true)
        : m_prefixed(prefixed)
    {
    }

    LogWriter& add(Duration offset, std::string_view message)
    {
        const std::string stamp = formatDateTime(timeAt(offset), 6);
        const std::string prefix = m_prefixed ? replaced(stamp, " ", "T") + "Z " : "";
        text += concat(prefix, "I", stamp.substr(5, 2), stamp.substr(8), "       1 source.go:1] ",
                       replaced(message, "\n", "\n" + prefix), "\n");
        return *this;
    }

    LogWriter& start(Duration offset, std::string_view state, int number)
    {
        return add(offset,
                   concat("apply: 4.10.3 on generation 2 in state ", state, " at attempt ", std::to_string(number)));
    }

    /// A gather that holds this as the cluster-version operator's log.
    GatherBuilder gather() const
    {
        return GatherBuilder().log("openshift-cluster-version", "cvo-1", "cluster-version-operator", text);
    }

    std::string text;

private:
    bool m_prefixed;
};

} // namespace gs::test
