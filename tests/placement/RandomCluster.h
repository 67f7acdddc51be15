#pragma once

#include "tests/support/Support.h"

#include <random>

namespace gs::test {

/// Makes up the parts of a cluster from a seed, as members of YAML flow maps. The choices are few, so that they
/// collide.
class RandomCluster {
public:
    explicit RandomCluster(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    std::size_t below(std::size_t end) { return std::size_t(m_engine() % end); }
    std::string oneOf(std::initializer_list<std::string_view> choices)
    {
        return std::string(choices.begin()[below(choices.size())]);
    }
    /// `text`, one time in `times`.
    std::string rarely(std::size_t times, const std::string& text) { return below(times) == 0 ? text : ""; }

    std::string nodeLabels(const std::string& name);
    std::string allocatable();
    /// As JSON.
    std::string nodeSpec();
    std::string podLabels();
    std::string residentSpec();
    /// `node` is one that the pod may ask for by name.
    std::string pendingSpec(const std::string& node);
    std::string zoneAffinity();
    /// What both a claim and a volume have: `sizePattern` holds "$size".
    std::string storageTerms(std::string_view sizePattern);

private:
    std::string containers();
    std::string requests();
    std::string podTerm();
    std::string nodeRequirement();
    std::string spread(std::string_view key);

    std::mt19937_64 m_engine;
};

} // namespace gs::test
