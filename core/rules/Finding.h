#pragma once

#include "core/knowledge/Insight.h"
#include "core/knowledge/Severity.h"
#include "core/model/Evidence.h"

#include <variant>

namespace gs {

enum class Certainty : std::uint8_t { Observed, Inferred };

/// One of a rule's own figures. std::monostate is "unknown".
struct Fact {
    using Figure
        = std::variant<std::monostate, bool, std::int64_t, double, std::string, Time, std::vector<std::string>>;

    std::string key;
    Figure value;

    template <typename T>
    static Fact of(std::string key, const std::optional<T>& known)
    {
        return {std::move(key), known ? Figure(*known) : Figure()};
    }
};

/// How a finding takes part in cause chains.
enum class ChainRole : std::uint8_t {
    /// It is folded under a cause that explains it, and stands as a cause for what it explains.
    Link,
    /// It names the fault better than its causes do, so it stays on top and its chain runs down through them.
    Headline,
    /// It is about something other than its subject's health, and joins no chain.
    Aside,
};

/// Names findings that another one explains.
struct Account {
    std::string id; ///< Of their rule or signature.
    std::optional<ObjectRef> subject; ///< With none, all of them.
};

struct Finding {
    std::string_view rule; ///< Set by Report.
    std::size_t cluster = 0; ///< Set by Report.
    Severity severity = Severity::Warning;
    Certainty certainty = Certainty::Observed;
    Message title; ///< One sentence that names the object.
    Message detail; ///< Why this is so, for someone who does not know the operator's source.
    ObjectRef subject; ///< It has no name where the input gives none, and is empty where even the kind is not known.
    std::optional<Time> since;
    std::vector<Evidence> evidence;
    std::vector<Fact> facts;
    Message remedy; ///< Safe to follow.
    Message nextStep; ///< What to ask for or run next.
    /// Where one message has several possible causes: each, with the evidence that would decide.
    std::vector<Message> alternatives;

    ChainRole role = ChainRole::Link;
    /// Objects whose own faults, or those of what they depend on, would explain this one. Likeliest first.
    std::vector<ObjectRef> suspects;
    /// Further objects that this same fault is about, so that suspecting one of them leads here.
    std::vector<ObjectRef> alsoAbout;
    /// From the symptom down to the deepest cause found. A rule may give the steps it knows; linking adds the rest.
    std::vector<ObjectRef> chain;
    std::vector<Finding> explains; ///< Set by linking: the findings folded under this one.
    Insight insight = Insight::Stated; ///< Left as it is, it becomes the rule's.
    std::string_view signature; ///< The id of the signature whose words it has, if any.
    /// Its consequences, where no relation between objects leads from them to it.
    std::vector<Account> accountsFor;

    /// Names this finding in every snapshot of the case.
    std::string key() const;
    const Fact::Figure& fact(std::string_view name) const;
};

/// "observed" or "inferred", as in JSON.
std::string_view certaintyId(Certainty certainty);

} // namespace gs
