#include "core/analysis/resolution/Constraints.h"

#include "core/analysis/catalog/SemVer.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"

namespace gs {

namespace {

constexpr std::size_t mostNames = 5;

/// "catalog/namespace/channel/csv" is the CSV, and "@existing/namespace//csv" an installed one.
std::string bundleNames(std::string_view ids)
{
    static const Pattern id(R"((@existing)?[^\s,]*/([^\s,/]+))");
    std::set<std::tuple<bool, std::optional<SemVer>, std::string>> ordered;
    for (const Pattern::Match& match : id.findAll(ids))
        ordered.emplace(match[1].empty(), SemVer::parse(versionInBundleName(match[2])), match[2]);
    std::vector<std::string> names;
    for (const auto& [offered, version, name] : ordered)
        names.push_back(concat(name, offered ? "" : " (installed)"));
    // A channel can have dozens of versions, and the resolver lists them all.
    if (names.size() > mostNames) {
        names.erase(names.begin() + mostNames - 1, names.end() - 1);
        names[mostNames - 2] = "…";
    }
    return names.empty() ? std::string(ids) : join(names, ", ");
}

Constraint parseClause(std::string_view clause)
{
    using enum Constraint::Type;
    static const Pattern exists(R"(^subscription (\S+) exists$)");
    static const Pattern requirement(R"(^subscription (\S+) requires (?:at least one of )?(.+))");
    static const Pattern orphan(R"(^clusterserviceversion (\S+) exists and is not referenced by a subscription)");
    static const Pattern samePackage(R"(^(.+) originate from package (\S+))");
    static const Pattern sameApi(R"(^(.+) provide (\w+ \(.+\)))");
    static const Pattern dependency(R"(^bundle (\S+) requires an operator (.+))");
    static const Pattern missing(R"(^no operators found (.+?)(?: in the catalog)? referenced by subscription (\S+))");
    const auto make = [](Constraint::Type type, std::string_view first, std::string_view second = {}) {
        return Constraint{type, std::string(first), std::string(second)};
    };
    if (const auto m = exists.find(clause))
        return make(SubscriptionExists, (*m)[1]);
    if (const auto m = requirement.find(clause))
        return make(SubscriptionRequires, (*m)[1], bundleNames((*m)[2]));
    if (const auto m = orphan.find(clause))
        return make(OrphanedCsv, (*m)[1]);
    if (const auto m = missing.find(clause))
        return make(NotInCatalog, (*m)[2], (*m)[1]);
    if (const auto m = dependency.find(clause))
        return make(Dependency, (*m)[1], (*m)[2]);
    if (const auto m = samePackage.find(clause))
        return make(SamePackage, bundleNames((*m)[1]), (*m)[2]);
    if (const auto m = sameApi.find(clause))
        return make(SameApi, bundleNames((*m)[1]), (*m)[2]);
    return make(Other, clause);
}

Message dependencyInWords(const std::string& bundle, std::string_view predicate)
{
    static const Pattern api(R"(providing an API with group: (\S+), version: (\S+), kind: (\w+))");
    static const Pattern package(R"(with package: (\S+?)(?: and with version in range: (.+))?$)");
    if (const auto m = api.find(predicate))
        return Message::tr("%1 needs another operator that provides %2 (%3/%4).")
            .arg(bundle)
            .arg((*m)[3])
            .arg((*m)[1])
            .arg((*m)[2]);
    if (const auto m = package.find(predicate); m && !(*m)[2].empty())
        return Message::tr("%1 needs the package %2 in version %3.").arg(bundle).arg((*m)[1]).arg((*m)[2]);
    if (const auto m = package.find(predicate))
        return Message::tr("%1 needs the package %2.").arg(bundle).arg((*m)[1]);
    return Message::tr("%1 needs an operator %2.").arg(bundle).arg(predicate);
}

Message absenceInWords(const std::string& subscription, std::string_view sought)
{
    static const Pattern parts(
        R"(^(?:from catalog (\S+) in namespace (\S+)|(?:with name (\S+) )?(?:in channel (\S+) of|in) package (\S+)))");
    const auto m = parts.find(sought);
    if (!m)
        return Message::tr("Subscription %1 finds no operator %2.").arg(subscription).arg(sought);
    if (!(*m)[1].empty())
        return Message::
            tr("Subscription %1 names the catalog %2/%3, which is empty, missing or not visible from its namespace.")
                .arg(subscription)
                .arg((*m)[2])
                .arg((*m)[1]);
    if (!(*m)[3].empty())
        return Message::tr("Subscription %1 asks to start at %2, which is not in channel %3 of package %4.")
            .arg(subscription)
            .arg((*m)[3])
            .arg((*m)[4])
            .arg((*m)[5]);
    if (!(*m)[4].empty())
        return Message::tr("Subscription %1 asks for channel %2, which package %3 does not have in its catalog.")
            .arg(subscription)
            .arg((*m)[4])
            .arg((*m)[5]);
    return Message::tr("Subscription %1 asks for the package %2, which its catalog does not have.")
        .arg(subscription)
        .arg((*m)[5]);
}

} // namespace

Message Constraint::inWords() const
{
    switch (type) {
    case Type::SubscriptionExists:
        return {};
    case Type::SubscriptionRequires:
        return (contains(second, ", ") ? Message::tr("Subscription %1 needs one of %2.")
                                       : Message::tr("Subscription %1 needs %2."))
            .arg(first)
            .arg(second);
    case Type::OrphanedCsv:
        return Message::tr("%1 is installed but belongs to no Subscription, so OLM will neither adopt nor replace it.")
            .arg(first);
    case Type::SamePackage:
        return Message::tr("Only one of %1 can be installed, because they are all the package %2.")
            .arg(first)
            .arg(second);
    case Type::SameApi:
        return Message::tr("Only one of %1 can be installed, because each provides %2.").arg(first).arg(second);
    case Type::Dependency:
        return dependencyInWords(first, second);
    case Type::NotInCatalog:
        return absenceInWords(first, second);
    case Type::Other:
        break;
    }
    return Message::tr("The resolver also says: %1.").arg(first);
}

std::vector<Constraint> parseConstraints(std::string_view message)
{
    // Commas also separate the bundles within a clause, so a clause is known by how it ends or how the next starts.
    static const Pattern clause(
        R"((?:subscription \S+ requires .+?(?:(?<= or )[^\s,]+|(?<=requires )(?!at least)[^\s,]+)|.+? originate from package [^\s,]+)"
        R"(|.+? provide \w+ \([^)]*\))(?=, |$))");
    static const Pattern ownStart(R"(, (?=subscription |clusterserviceversion |no operators |bundle ))");
    static const Pattern bundleStart(R"(, (?=[^\s,]+/[^\s,]*/))");
    std::vector<Constraint> constraints;
    for (std::string_view rest = trimmed(after(message, "constraints not satisfiable: ")); !rest.empty();) {
        const auto offsetIn = [](std::string_view text, const std::optional<Pattern::Match>& m) {
            return m ? std::size_t(m->front().data() - text.data()) : text.size();
        };
        std::string_view text = rest.substr(0, offsetIn(rest, ownStart.find(rest)));
        const bool listsBundles = contains(before(text, " "), "/")
            || (text.starts_with("subscription ") && contains(before(text, ","), " requires "));
        const auto whole = listsBundles ? clause.find(text) : std::nullopt;
        text = text.substr(
            0, whole ? offsetIn(text, whole) + whole->front().size() : offsetIn(text, bundleStart.find(text)));
        constraints.push_back(parseClause(text));
        rest.remove_prefix(std::min(text.size() + 2, rest.size()));
    }
    std::ranges::sort(constraints);
    constraints.erase(std::ranges::unique(constraints).begin(), constraints.end());
    return constraints;
}

Message constraintsInWords(const std::vector<Constraint>& constraints)
{
    std::vector<Message> sentences;
    for (const Constraint& constraint : constraints)
        sentences.push_back(constraint.inWords());
    return Message::joined(sentences);
}

} // namespace gs
