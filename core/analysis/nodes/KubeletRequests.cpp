#include "core/analysis/nodes/KubeletRequests.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::string_view nodeUser = "system:node:";

/// The request is PEM in base64. Its common name stands in the DER bytes as plain text, after a tag and a length.
std::string hostInSubject(const Object& request)
{
    static const Pattern commonName(R"((?s)(?:[\x0c\x13]\x81?(.))?(system:node:[a-z0-9.-]+))");
    const std::string pem = decodeBase64(request.spec()["request"].text()).value_or("");
    const std::string der = decodeBase64(replaced(before(after(pem, "-----\n"), "-----"), "\n", "")).value_or("");
    const auto match = commonName.find(der);
    if (!match)
        return {};
    // The byte that follows the name reads as a "0", so the length has to end it.
    const std::string_view length = (*match)[1];
    return std::string(
        after((*match)[2].substr(0, length.empty() ? der.size() : static_cast<unsigned char>(length[0])), nodeUser));
}

bool isNoLongerNeeded(const Cluster& cluster, const KubeletRequest& request)
{
    const Object* node = cluster.find(kinds::Node, "", request.host);
    if (!request.joining)
        return !node && cluster.covers(kinds::Node);
    // Approved requests are removed after an hour and pending ones after a day, so only the node shows that it got in.
    return node && conditionOf(*node, "Ready").isTrue();
}

} // namespace

PendingKubeletRequests PendingKubeletRequests::build(const Cluster& cluster)
{
    // A kubelet asks again every quarter of an hour, and its earlier requests stay pending after a later one is
    // approved. A node asks for two certificates, and an approval of one says nothing of the other.
    const auto purposeOf = [](const KubeletRequest& request) {
        return std::tuple(request.host, request.joining, request.object->spec()["signerName"].text());
    };
    std::map<std::tuple<std::string, bool, std::string_view>, std::optional<Time>> lastApproved;
    std::vector<KubeletRequest> pending;
    for (const Object* object : cluster.all(kinds::CertificateSigningRequest)) {
        const std::string_view user = object->spec()["username"].text();
        const bool joining = user.ends_with("node-bootstrapper") || user.starts_with("system:bootstrap:");
        if (!joining && !user.starts_with(nodeUser))
            continue;
        KubeletRequest request{object, joining ? hostInSubject(*object) : std::string(after(user, nodeUser)), joining};
        auto& approved = lastApproved[purposeOf(request)];
        if (object->status()["conditions"].findItem("type", "Approved"))
            approved = std::max(approved, object->created());
        else if (object->status()["conditions"].empty() && !object->status()["certificate"])
            pending.push_back(std::move(request));
    }
    std::erase_if(pending, [&](const KubeletRequest& request) {
        return isNoLongerNeeded(cluster, request) || lastApproved[purposeOf(request)] > request.object->created();
    });
    std::ranges::stable_sort(pending, {}, [](const KubeletRequest& request) { return request.object->created(); });
    return {std::move(pending)};
}

} // namespace gs
