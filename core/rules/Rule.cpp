#include "core/rules/Rule.h"

namespace gs {

void Report::add(Finding finding)
{
    if (const Object* subject = m_cluster.find(finding.subject);
        subject && subject->latest().source.length > 0 && subject->damaged())
        return cannotTell(Message::tr("An undamaged copy of %1.").arg(finding.subject.display()));
    finding.rule = m_rule;
    if (finding.insight == Insight::Stated)
        finding.insight = m_insight;
    finding.cluster = m_cluster.index();
    std::erase_if(finding.evidence, [](const Evidence& evidence) { return !evidence.source.valid(); });
    if (finding.chain.empty())
        finding.chain = {finding.subject};
    m_findings.push_back(std::move(finding));
}

void Report::cannotTell(Message needs)
{
    m_needs.push_back(std::move(needs));
}

Outcome Report::outcome() const
{
    return !m_findings.empty() ? Outcome::Found : m_needs.empty() ? Outcome::Clear : Outcome::CannotTell;
}

} // namespace gs
