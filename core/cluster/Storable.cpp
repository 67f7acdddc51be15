#include "core/cluster/Storable.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs::live {

namespace {

/// In PEM, or in the base64 of PEM that kubeconfigs and Helm values use.
bool holdsPrivateKey(std::string_view text)
{
    static const Pattern plain("-----BEGIN [A-Z ]*PRIVATE KEY");
    static const Pattern encodedHeading("LS0tLS1CRUdJTi[A-Za-z0-9+/]{34}");
    return plain.matches(text) || std::ranges::any_of(encodedHeading.findAll(text), [](const Pattern::Match& match) {
               return plain.matches(decodeBase64(match[0]).value_or(""));
           });
}

/// The password of the cluster's proxy is copied into the environment of most of its pods.
std::string withoutUrlPasswords(std::string_view text)
{
    static const Pattern password(R"(://[^\s:/@"']*:([^\s/"']+)@(?!sha256:))");
    std::string kept;
    std::size_t done = 0;
    for (const Pattern::Match& match : password.findAll(text)) {
        const auto begin = std::size_t(match[1].data() - text.data());
        kept.append(text.substr(done, begin - done)).append("REDACTED");
        done = begin + match[1].size();
    }
    return kept.append(text.substr(done));
}

/// Manifests also travel as text: in InstallPlans, ConfigMaps and the annotation that `oc apply` leaves. A mere
/// reference to a Secret has no data.
bool textHoldsSecret(std::string_view text)
{
    static const Pattern kind(R"(\bkind\\*"?\s*:\s*\\*["']?Secret\b)");
    static const Pattern data(R"(\b(?:data|stringData)\\*"?\s*:)");

    constexpr std::size_t shortestManifest = 20;
    return text.size() >= shortestManifest && ((kind.matches(text) && data.matches(text)) || holdsPrivateKey(text));
}

bool isSecretMember(std::string_view ownerKind, std::string_view key)
{
    if (ownerKind == kinds::Secret.name)
        return key == "data" || key == "stringData" || key == "annotations";
    // The files of a MachineConfig include the cluster's pull secret.
    if (ownerKind == kinds::MachineConfig.name)
        return key == "contents" || key == "source" || key == "httpHeaders" || key == "passwordHash"
            || key == "kubectl.kubernetes.io/last-applied-configuration";
    // OLM unpacks a bundle's manifests, Secrets among them, into a ConfigMap in compressed form.
    if (ownerKind == kinds::ConfigMap.name)
        return key == "binaryData";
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
        else if (value.type() == ValueType::String && contains(value.text(), "://"))
            out.string(withoutUrlPasswords(value.text()));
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
