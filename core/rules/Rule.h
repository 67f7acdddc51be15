#pragma once

#include "core/model/Cluster.h"
#include "core/model/Kinds.h"
#include "core/rules/Finding.h"

namespace gs {

enum class Outcome : std::uint8_t { Found, Clear, CannotTell };

/// What one rule says about one cluster. A rule that says nothing is clear.
class Report {
public:
    Report(const Cluster& cluster, std::string_view rule, Insight insight = Insight::Stated)
        : m_cluster(cluster)
        , m_rule(rule)
        , m_insight(insight)
    {
    }

    /// A finding about an object that cannot be parsed is dropped: the damage is reported instead.
    void add(Finding finding);
    /// `needs` says what is missing and which command collects it. Without it, the rule's own `needs` is used.
    void cannotTell(Message needs = {});

    Outcome outcome() const;
    const std::vector<Finding>& findings() const { return m_findings; }
    const std::vector<Message>& needs() const { return m_needs; }

private:
    const Cluster& m_cluster;
    std::string_view m_rule;
    Insight m_insight;
    std::vector<Finding> m_findings;
    std::vector<Message> m_needs;
};

struct Rule {
    std::string_view id;
    Message summary; ///< What it finds.
    Message needs; ///< The data that it reads, and the command that collects it.
    /// Runs on a worker thread, at the same time as other rules.
    void (*check)(const Cluster& cluster, Report& report);
    Insight insight = Insight::Stated;
};

/// Every rule, sorted by id.
const std::vector<Rule>& allRules();
const Rule* findRule(std::string_view id);

// Each area's rules.
std::vector<Rule> cvoRules();
std::vector<Rule> platformRules();
std::vector<Rule> olmRules();
std::vector<Rule> extensionRules();
std::vector<Rule> writeRules();

} // namespace gs
