#include "core/cluster/Storable.h"

#include "core/base/Pattern.h"
#include "core/model/Kinds.h"

namespace gs::live {

namespace {

/// Manifests also travel as text: in InstallPlans, ConfigMaps and the annotation that `oc apply` leaves. A mere
/// reference to a Secret has no data.
bool textHoldsSecret(std::string_view text)
{
    static const Pattern kind(R"(\bkind\\*"?\s*:\s*\\*["']?Secret\b)");
    static const Pattern data(R"(\b(?:data|stringData)\\*"?\s*:)");
    static const Pattern privateKey("-----BEGIN [A-Z ]*PRIVATE KEY-----");
    constexpr std::size_t shortestManifest = 20;
    return text.size() >= shortestManifest && ((kind.matches(text) && data.matches(text)) || privateKey.matches(text));
}

bool isSecretMember(std::string_view ownerKind, std::string_view key)
{
    if (ownerKind == kinds::Secret.name)
        return key == "data" || key == "stringData" || key == "annotations";
    // The files of a MachineConfig include the cluster's pull secret.
    if (ownerKind == kinds::MachineConfig.name)
        return key == "contents" || key == "passwordHash" || key == "kubectl.kubernetes.io/last-applied-configuration";
    return key == "internalRegistryPullSecret";
}

/// `ownerKind` is that of the nearest object around `value`. What is secret keeps its keys and loses its text.
void copyWithoutSecrets(DocumentBuilder& out, Value value, std::string_view ownerKind, bool secret)
{
    if (!value.isMap() && !value.isList()) {
        if (secret)
            out.string("");
        else if (value.type() == ValueType::String && textHoldsSecret(value.text()))
            out.string("[left out: holds a Secret or a private key]");
        else
            out.copy(value);
        return;
    }
    if (const std::string_view kind = value["kind"].text(); !kind.empty())
        ownerKind = kind;
    out.open(value.type());
    for (const Value child : value) {
        if (value.isMap())
            out.key(child.key());
        copyWithoutSecrets(out, child, ownerKind, secret || isSecretMember(ownerKind, child.key()));
    }
    out.close();
}

} // namespace

bool holdsCredentials(const Resource& resource)
{
    return resource.type() == kinds::Secret || resource.group == "oauth.openshift.io";
}

void addStorable(DocumentBuilder& out, const Resource& resource, Value object)
{
    out.open(ValueType::Map);
    out.key("apiVersion").string(resource.apiVersion());
    out.key("kind").string(resource.kind);
    for (const Value member : object) {
        if (member.key() != "apiVersion" && member.key() != "kind")
            copyWithoutSecrets(out.key(member.key()), member, resource.kind,
                               isSecretMember(resource.kind, member.key()));
    }
    out.close();
}

DocumentPtr storable(const Resource& resource, Value object)
{
    DocumentBuilder out;
    addStorable(out, resource, object);
    return out.finish();
}

} // namespace gs::live
