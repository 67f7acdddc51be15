#include "core/export/bundle/Cautions.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/ClusterNames.h"
#include "core/export/redaction/Vocabulary.h"

namespace gs {

Message keptNamesCaution(const Snapshot& redacted, const std::vector<std::string_view>& texts)
{
    static const Pattern repository(
        R"((?:(?<![\w.-])(?:quay|docker|ghcr|gcr)\.io|anon-domain-\d++\.example(?::\d++)?+)/([a-z\d][\w-]*+)(?=/[\w./-]++[@:]\w))");
    constexpr std::size_t mostListed = 8;

    std::set<std::string> owners;
    for (const std::string_view text : texts) {
        for (const Pattern::Match& match : repository.findAll(text)) {
            if (!isPublicRepositoryOwner(match[1]) && !isCommonWord(match[1]) && !isAlias(match[1]))
                owners.emplace(match[1]);
        }
    }
    std::set<std::string_view> namespaces;
    for (const Cluster& cluster : redacted.clusters()) {
        for (const Object& object : cluster.objects())
            namespaces.insert(object.ref().ns);
    }
    std::vector<std::string> names(owners.begin(), owners.end());
    for (const std::string_view ns : namespaces) {
        if (!ns.empty() && !isPlatformNamespace(ns) && !isCommonWord(ns) && !isAlias(ns)
            && std::ranges::any_of(texts, [&](std::string_view text) { return contains(text, ns); }))
            names.emplace_back(ns);
    }
    if (names.empty())
        return {};
    if (names.size() > mostListed) {
        names.resize(mostListed);
        names.emplace_back("…");
    }
    return Message::tr(
               "Namespaces and image repositories keep their names. Hide any that tells who the customer is: %1")
        .arg(join(names, ", "));
}

Message pasteCaution(const Snapshot& redacted)
{
    if (std::ranges::none_of(redacted.files(), [](const auto& index) { return index->format == "paste"; }))
        return {};
    return Message::tr(
        "The evidence holds pasted text. Read it: the names of people and companies in prose are not recognised.");
}

} // namespace gs
