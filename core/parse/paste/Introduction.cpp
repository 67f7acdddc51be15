#include "core/parse/paste/Introduction.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/ShellCommand.h"

namespace gs::paste {

namespace {

constexpr std::size_t longestSentence = 300;

/// The last sentence in lower case, without the clauses that only say when or why. Empty if it introduces nothing.
std::string mainClause(std::string_view prose)
{
    static const Pattern sentence(R"((?:^|\n|[.!?;] ) *((?:[A-Z]|(?:and|but|for|here|the|this) )(?:(?![.!?;] ).)*)$)");
    static const Pattern introduces(R"(:$|\b(?:status|conditions?|below|following)\b)");
    static const Pattern aside(R"(\b(?:after|before|when|once|since|because|although|until)\b[^,]*|\([^)]*\))");
    static const Pattern action(R"(\b(?:i|we) (?!.*\b(?:check|look|compar|status|condition)))");
    prose = trimmed(prose);
    const auto last = sentence.find(prose.substr(prose.size() - std::min(prose.size(), longestSentence)));
    std::string clause = last ? lowerCase((*last)[1]) : "";
    if (!introduces.matches(clause))
        return {};
    while (const auto match = aside.find(clause))
        clause.erase(std::size_t(match->front().data() - clause.data()), match->front().size());
    return action.matches(clause) ? "" : replaced(clause, "cluster version", "clusterversion");
}

bool isPlatformOperator(std::string_view word)
{
    static const Pattern names(
        "^(?:authentication|baremetal|cloud-controller-manager|cloud-credential|cluster-autoscaler|config-operator|console"
        "|control-plane-machine-set|csi-snapshot-controller|dns|etcd|image-registry|ingress|insights|marketplace"
        "|kube-(?:apiserver|controller-manager|scheduler|storage-version-migrator)|machine-(?:api|approver|config)"
        "|monitoring|network|node-tuning|olm|openshift-(?:apiserver|controller-manager|samples)|service-ca|storage"
        "|operator-lifecycle-manager(?:-catalog|-packageserver)?)$");
    return names.matches(word);
}

/// Most short names of kinds are also words of English, and a bare status is never that of a plural.
Kind kindInProse(std::string_view word)
{
    if (word == "operator" || word == "pool")
        return word == "pool" ? kinds::MachineConfigPool : kinds::ClusterOperator;
    const Kind kind = kindNamed(word);
    return word == lowerCase(kind.name) || word == "co" || word == "mcp" || word == "csv" ? kind : Kind();
}

/// Whether a word beside that for a kind can only be an object's name.
bool isName(std::string_view word, Kind kind)
{
    if (kind == kinds::ClusterOperator)
        return isPlatformOperator(word);
    if (kind == kinds::MachineConfigPool)
        return word == "master" || word == "worker" || word == "infra";
    return std::ranges::any_of(word, isDigit) && !isDigit(word.front());
}

/// Whether the word before a kind, as in "the other pod" or "the web deployment", picks one out of several.
bool picksOut(std::string_view word)
{
    static const Pattern neutral(R"(^(?:|the|this|that|its|my|our|same|cluster|whole|full|of|for|and|.*(?:ing|ed))$)");
    return !neutral.matches(word);
}

} // namespace

std::optional<ObjectRef> subjectIntroducedBy(std::string_view prose, const ObjectRef& asked)
{
    static const Pattern wordPattern(R"([a-z\d](?:[a-z\d./-]*[a-z\d])?)");
    static const Pattern elsewhere(R"(\b(?:another|other|different) cluster\b(?! operator)|something else)");
    const std::string clause = mainClause(prose);
    if (elsewhere.matches(clause))
        return ObjectRef();
    const std::vector<Pattern::Match> words = wordPattern.findAll(clause);
    const auto wordAt = [&](std::size_t i) { return i < words.size() ? words[i][0] : std::string_view(); };
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = wordAt(i);
        if (word == asked.name && kindInProse(wordAt(i + 1)).name.empty() && !asked.is(kinds::ClusterVersion))
            return asked;
        if (const Kind kind = kindNamed(before(word, "/")); contains(word, "/") && !kind.name.empty())
            return ObjectRef::of(kind, asked.ns, after(word, "/"));
        const Kind kind = kindInProse(word);
        if (kind.name.empty())
            continue;
        const std::string_view previous = i > 0 ? wordAt(i - 1) : "";
        for (const std::string_view name : {previous, wordAt(i + 1)}) {
            if (name == asked.name && !name.empty() && (asked.is(kind) || word == "operator"))
                return asked;
            if (isName(name, kind))
                return ObjectRef::of(kind, asked.ns, name);
        }
        // "The operator" may be whatever stands behind the object that was asked for.
        const bool mayBeAsked = asked.is(kind) || word == "operator";
        if (!mayBeAsked || (picksOut(previous) && kind != kinds::ClusterVersion))
            return ObjectRef::of(kind, asked.ns, "");
    }
    // Among operators a name alone will do: "And ingress:".
    static const Pattern nameAlone(
        R"((?:^|\b(?:and|but|for|of|from|is) )[`*"]*([a-z-]+)[`*"]*(?:'s)?(?::| (?:status|conditions?|says|shows|reports|has)\b))");
    const auto name = asked.is(kinds::ClusterOperator) ? nameAlone.find(clause) : std::nullopt;
    if (name && isPlatformOperator((*name)[1]))
        return ObjectRef::of(kinds::ClusterOperator, "", (*name)[1]);
    return std::nullopt;
}

} // namespace gs::paste
