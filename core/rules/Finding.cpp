#include "core/rules/Finding.h"

#include "core/base/Text.h"

namespace gs {

std::string Finding::key() const
{
    return concat(rule, "|", std::to_string(cluster), "|", subject.group, "|", subject.display());
}

const Fact::Figure& Finding::fact(std::string_view name) const
{
    static const Fact::Figure unknown;
    const auto found = std::ranges::find(facts, name, &Fact::key);
    return found == facts.end() ? unknown : found->value;
}

std::string_view severityId(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "info";
}

std::string_view certaintyId(Certainty certainty)
{
    return certainty == Certainty::Observed ? "observed" : "inferred";
}

Message severityInWords(Severity severity)
{
    if (severity == Severity::Error)
        return Message::tr("Error");
    return severity == Severity::Warning ? Message::tr("Warning") : Message::tr("Info");
}

} // namespace gs
