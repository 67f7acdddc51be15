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

std::string_view certaintyId(Certainty certainty)
{
    return certainty == Certainty::Observed ? "observed" : "inferred";
}

} // namespace gs
