#include "core/analysis/extensions/ControllerError.h"

#include "core/base/Pattern.h"
#include "core/base/Shorten.h"
#include "core/base/Text.h"
#include "core/knowledge/FirstMatch.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using enum ControllerErrorKind;

constexpr std::size_t headlineBytes = 300;

bool reportsError(const Condition& condition)
{
    // The last five are those of the first revision controller, which had them on Available.
    constexpr std::string_view reasons[]
        = {"Retrying",         "Blocked",      "InvalidConfiguration",      "ObjectCollisions",
           "ReconcileFailure", "RolloutError", "RevisionValidationFailure", "PhaseValidationError"};
    if (condition.type != "Installed")
        return std::ranges::count(reasons, condition.reason) > 0;
    // Early releases put the error itself under Installed=False, where later ones say only that nothing is installed.
    return condition.status == "Unknown"
        || (condition.isFalse() && condition.reason.ends_with("Failed") && condition.message != "No bundle installed");
}

ControllerErrorKind kindOf(std::string_view message)
{
    constexpr std::pair<ControllerErrorKind, std::string_view> rules[]
        = {{Resolution, "extension-resolution-failed"},         {Collision, "extension-object-collision"},
           {InstallerAccount, "extension-installer-account"},   {CrdSafety, "extension-crd-unsafe"},
           {UnsupportedBundle, "extension-bundle-unsupported"}, {SecretMissing, "extension-secret-missing"}};
    const Knowledge& knowledge = *Knowledge::builtIn();
    for (const auto& [kind, rule] : rules) {
        if (firstMatch(knowledge, message, {&rule, 1}))
            return kind;
    }
    // Anybody can be told these. They have this meaning only because operator-controller is.
    static const Pattern refused(
        R"re(service ?accounts? "[^"]+" not found|is forbidden: [Uu]ser |cannot set blockOwnerDeletion)re");
    if (refused.matches(message))
        return InstallerAccount;
    return contains(message, "the object has been modified") ? Conflict : Other;
}

/// Helm's messages give a kind without its group.
Kind kindNamed(std::string_view name)
{
    const auto known = std::ranges::find(kinds::all, name, &Kind::name);
    return known == kinds::all.end() ? Kind{"", name} : *known;
}

ObjectRef blamedIn(std::string_view message, ControllerErrorKind kind)
{
    static const Pattern catalog(R"re(catalog "([^"]+)")re");
    static const Pattern account(R"re(service account "([^"]+)" not found in namespace "([^"]+)")re");
    static const Pattern crd(R"re(validating upgrade for CRD "([^"]+)")re");
    static const Pattern secret(R"(getting Secret ([^/\s]+)/([^:\s]+))");
    static const Pattern helmCollision(R"((\w+) '([^']+)' already exists in namespace '([^']*)')");
    if (const auto m = catalog.find(message); m && kind == Resolution)
        return ObjectRef::of(kinds::ClusterCatalog, "", (*m)[1]);
    if (const auto m = account.find(message))
        return ObjectRef::of(kinds::ServiceAccount, (*m)[2], (*m)[1]);
    if (const auto m = crd.find(message))
        return ObjectRef::of(kinds::CustomResourceDefinition, "", (*m)[1]);
    if (const auto m = secret.find(message))
        return ObjectRef::of(kinds::Secret, (*m)[1], (*m)[2]);
    if (const auto m = helmCollision.find(message))
        return ObjectRef::of(kindNamed((*m)[1]), (*m)[3], (*m)[2]);
    return objectInProbeMessage(message);
}

} // namespace

std::string_view controllerErrorId(ControllerErrorKind kind)
{
    constexpr std::string_view ids[] = {"",
                                        "resolution-failed",
                                        "installer-account",
                                        "crd-safety-check",
                                        "unsupported-bundle",
                                        "object-collision",
                                        "object-secret-missing",
                                        "deadline-exceeded",
                                        "write-conflict",
                                        "controller-error"};
    return ids[std::size_t(kind)];
}

Message controllerErrorInWords(ControllerErrorKind kind)
{
    const Message words[] = {{},
                             Message::tr("resolution failed"),
                             Message::tr("installer account refused"),
                             Message::tr("unsafe CRD change"),
                             Message::tr("bundle not supported"),
                             Message::tr("object collision"),
                             Message::tr("manifests missing"),
                             Message::tr("deadline passed"),
                             Message::tr("write conflict"),
                             Message::tr("error")};
    return words[std::size_t(kind)];
}

ControllerError ControllerError::in(const Condition& condition, const ObjectRef& reporter)
{
    if (condition.reason == "ProgressDeadlineExceeded")
        return {Deadline, condition, reporter, {}};
    if (!reportsError(condition))
        return {};
    const ControllerErrorKind kind = condition.reason == "ObjectCollisions" ? Collision : kindOf(condition.message);
    return {kind, condition, reporter, blamedIn(condition.message, kind)};
}

bool ControllerError::isLasting() const
{
    if (kind == Other)
        return condition.reason != "Retrying" && condition.reason != "ReconcileFailure" && condition.reason != "Failed";
    return kind != None && kind != Conflict;
}

std::string ControllerError::headline() const
{
    return shortened(before(condition.message, "\n"), headlineBytes);
}

ObjectRef objectInProbeMessage(std::string_view message)
{
    static const Pattern pattern(R"((?m)Object (\w+)\.(\S+) (?:([^/\s]*)/)?(\S+?):?(?:\s|$))");
    const auto m = pattern.find(message);
    return m ? ObjectRef::fromApiVersion((*m)[2], (*m)[1], (*m)[3], (*m)[4]) : ObjectRef();
}

} // namespace gs
