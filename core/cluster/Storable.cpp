#include "core/cluster/Storable.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/CredentialRemover.h"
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

/// Where a value stands.
struct Place {
    std::string_view ownerKind; ///< That of the nearest object around it.
    std::string_view label; ///< Its key, its variable, or the flag before it.
    bool isSecret = false; ///< It keeps its keys and loses its text.
    bool isFree = false; ///< People choose the keys here, whereas an API's "secret" is the name of one.
};

bool isFreeMember(std::string_view key)
{
    return key == "env" || key == "args" || key == "command" || key == "annotations" || key == "data"
        || key == "parameters" || key == "options" || key == "volumeAttributes" || key == "values"
        || key == "httpHeaders";
}

std::string storableText(std::string_view text, const Place& place)
{
    static const Pattern name(R"(^[a-z][a-z\d./-]*+\z)");
    if (textHoldsSecret(text))
        return "[left out: holds a Secret or a private key]";
    const bool mayBeName = !place.isFree && name.matches(text) && !containsIgnoringCase(place.label, "password");
    return withoutCredentials(text, mayBeName ? "" : place.label);
}

void copyWithoutSecrets(DocumentBuilder& out, Value value, Place place)
{
    if (!value.isMap() && !value.isList()) {
        if (place.isSecret)
            out.string("");
        else if (value.type() == ValueType::String)
            out.string(storableText(value.text(), place));
        else
            out.copy(value);
        return;
    }
    if (const std::string_view kind = value["kind"].text(); !kind.empty())
        place.ownerKind = kind;
    out.open(value.type());
    std::string_view previous;
    for (const Value child : value) {
        Place inner = place;
        if (value.isMap()) {
            out.key(child.key());
            inner.label = child.key() == "value" && value["name"] ? value["name"].text() : child.key();
            inner.isSecret = place.isSecret || isSecretMember(place.ownerKind, child.key());
            inner.isFree = place.isFree || isFreeMember(child.key());
        } else {
            const bool followsFlag
                = previous.starts_with('-') && !contains(previous, "=") && !child.text().starts_with('-');
            inner.label = followsFlag ? previous : "";
            previous = child.text();
        }
        copyWithoutSecrets(out, child, inner);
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
            copyWithoutSecrets(
                out.key(member.key()), member,
                {resource.kind, member.key(), isSecretMember(resource.kind, member.key()), isFreeMember(member.key())});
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
