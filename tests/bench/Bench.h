#pragma once

#include "core/base/Time.h"

#include <cstdint>
#include <functional>
#include <random>

namespace gs::bench {

/// The same seed gives the same text on every system, which the standard distributions do not promise.
class Dice {
public:
    explicit Dice(std::uint64_t seed)
        : m_engine(seed)
    {
    }
    std::size_t below(std::size_t end) { return std::size_t(m_engine() % end); }
    std::string hex(std::size_t digits);
    std::string uid();
    /// Two or three words, as Kubernetes objects are named.
    std::string name();

private:
    std::mt19937_64 m_engine;
};

/// Takes text in pieces, so that a log need not fit in memory.
using TextSink = std::function<void(std::string_view)>;

/// About `bytes` of a controller's log that ends near `end`.
void writePodLog(Dice& dice, std::uint64_t bytes, Time end, const TextSink& sink);
/// The cluster-version operator reconciling its manifests, some 800 an attempt, from `time`, which it advances.
void writeOperatorLog(Dice& dice, std::uint64_t bytes, Time& time, const TextSink& sink);

std::string podList(Dice& dice, const std::string& ns, const std::vector<std::string>& names, Time created);
std::string eventList(Dice& dice, const std::string& ns, const std::vector<std::string>& pods, Time now);
std::string configMapList(Dice& dice, const std::string& ns, Time created);
/// An operator's ClusterServiceVersion with "$ns", "$uid", "$version", "$labels" and "$reason" to fill.
std::string csvPattern(Dice& dice, const std::string& name, Time created);

/// A List of full nodes, each with ten pods on it and ten pending, in Deployments that all differ.
void writeCrowdedCluster(Dice& dice, std::size_t nodes, const TextSink& sink);

struct GatherShape {
    std::uint64_t podLogMegabytes = 0;
    std::uint64_t operatorLogMegabytes = 0;
    std::size_t namespacesWithPods = 0; ///< Each has 12 pods, 400 events and 40 ConfigMaps.
    std::size_t namespacesWithCopies = 0; ///< Each has copies of 10 operators.
};

/// Writes the sample cluster, grown to `shape`, as a tar to standard output.
void writeGather(const GatherShape& shape, std::uint64_t seed);

// Each opens the real window offscreen, and prints "name milliseconds" lines.
void timeLoading(const std::string& archive);
void timeTimeline(const std::string& input);
void timeLogScrolling(const std::string& log);

} // namespace gs::bench
