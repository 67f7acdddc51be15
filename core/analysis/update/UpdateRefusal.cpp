#include "core/analysis/update/UpdateRefusal.h"

#include "core/base/Pattern.h"
#include "core/knowledge/FirstMatch.h"

namespace gs {

namespace {

RefusalKind kindOf(const Condition& condition)
{
    const auto says = [&](std::string_view rule) {
        return firstMatch(*Knowledge::builtIn(), condition.message, {&rule, 1}).has_value();
    };
    static const Pattern upgradeable("ClusterVersionUpgradeable");
    if (condition.reason == "ImageVerificationFailed" || says("update-signature-unverified"))
        return RefusalKind::Signature;
    if (condition.reason == "VerifyPayloadVersion" || says("update-target-unsupported"))
        return RefusalKind::Target;
    if (condition.reason == "RetrievePayload" || condition.reason == "UpdatePayloadRetrievalFailed")
        return RefusalKind::Download;
    return upgradeable.matches(condition.message) ? RefusalKind::Upgradeable : RefusalKind::Other;
}

} // namespace

UpdateRefusal refusalOf(const Cluster& cluster)
{
    static const Pattern beforeReleaseAccepted("^(UpdatePayloadRetrievalFailed|ImageVerificationFailed"
                                               "|UpdatePayloadIntegrity|UpgradePreconditionCheckFailed)$");
    const Object* version = cluster.clusterVersion();
    if (!version)
        return {};
    const Value desired = version->spec()["desiredUpdate"];
    const std::string requested = desired[desired["version"].text().empty() ? "image" : "version"].string();
    if (const Condition accepted = conditionOf(*version, "ReleaseAccepted"); accepted.isFalse())
        return {kindOf(accepted), accepted, requested};
    if (const Condition failing = conditionOf(*version, "Failing");
        failing.isTrue() && beforeReleaseAccepted.matches(failing.reason))
        return {kindOf(failing), failing, requested};
    if (const Condition invalid = conditionOf(*version, "Invalid"); invalid.isTrue())
        return {RefusalKind::Target, invalid, requested};
    return {};
}

} // namespace gs
