#include "core/parse/paste/describe/Layouts.h"

#include <algorithm>

namespace gs::paste::describe {

namespace {

void asAccessModes(Field& into, std::string_view path, const Entry& entry)
{
    for (const std::string_view mode : split(entry.word(), ",")) {
        const std::string_view name = mode == "RWO" ? "ReadWriteOnce"
            : mode == "ROX"                         ? "ReadOnlyMany"
            : mode == "RWX"                         ? "ReadWriteMany"
            : mode == "RWOP"                        ? "ReadWriteOncePod"
                                                    : mode;
        if (!name.empty())
            addString(makeEmpty(into, path, entry.span, ValueType::List), "", name, entry.span);
    }
}

/// The API leaves out a flag that is not set.
void asSetFlag(Field& into, std::string_view path, const Entry& entry)
{
    if (entry.word() == "true")
        as::flag(into, path, entry);
}

void readProjections(Field& source, Entries entries)
{
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        if (entry.key == "SecretName" || entry.key == "ConfigMapName") {
            Field& item = source.append("sources", entry.span)
                              .make(entry.key == "SecretName" ? "secret" : "configMap", entry.span);
            as::word(item, "name", entry);
            // Clients before 1.33 print the flag's address if it is set at all.
            if (i + 1 < entries.size() && contains(entries[i + 1].key, "Optional")
                && (entries[i + 1].word() == "true" || entries[i + 1].word().starts_with("0x")))
                item.set("optional", "true", entries[i + 1].span, ValueType::Bool);
        } else if (entry.key == "TokenExpirationSeconds") {
            as::number(source.append("sources", entry.span), "serviceAccountToken.expirationSeconds", entry);
        } else if (entry.key == "DownwardAPI") {
            source.append("sources", entry.span).make("downwardAPI", entry.span);
        }
    }
}

/// Each entry "Term 0" holds requirements such as "zone in [a, b]".
void readTerms(Field& into, std::string_view path, std::string_view listKey, Entries entries)
{
    static const Pattern requirement(R"((?<!\S)([\w./-]++) (in|notin|exists|doesnotexist|gt|lt)\b(?: \[([^\]]*)\])?)");
    static constexpr std::array<std::string_view, 6> operators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
    for (const Entry& entry : entries) {
        if (!entry.key.starts_with("Term "))
            continue;
        Field& term = into.append(path, entry.span);
        for (const auto& m : requirement.findAll(entry.value)) {
            const Span span = entry.spanOf(m[0]);
            Field& item = term.append(listKey, span);
            item.set("key", m[1], span);
            if (listKey == "matchExpressions")
                item.set("operator", *std::ranges::find(operators, m[2], lowerCase), span);
            if (!m[3].empty())
                as::words(item, "values", partOf(entry, m[3]));
        }
    }
}

} // namespace

void readVolumeSource(Field& volume, Entries entries)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 23> types{
        {{"HostPath", "hostPath"},
         {"EmptyDir", "emptyDir"},
         {"Secret", "secret"},
         {"ConfigMap", "configMap"},
         {"Projected", "projected"},
         {"PersistentVolumeClaim", "persistentVolumeClaim"},
         {"DownwardAPI", "downwardAPI"},
         {"EphemeralVolume", "ephemeral"},
         {"CSI", "csi"},
         {"NFS", "nfs"},
         {"LocalVolume", "local"},
         {"ISCSI", "iscsi"},
         {"FC", "fc"},
         {"RBD", "rbd"},
         {"CephFS", "cephfs"},
         {"Cinder", "cinder"},
         {"Glusterfs", "glusterfs"},
         {"AWSElasticBlockStore", "awsElasticBlockStore"},
         {"GCEPersistentDisk", "gcePersistentDisk"},
         {"AzureDisk", "azureDisk"},
         {"AzureFile", "azureFile"},
         {"vSphereVolume", "vsphereVolume"},
         {"Image", "image"}}};
    const Entry* type = find(entries, "Type");
    const auto known = std::ranges::find(types, type ? type->word() : "", [](const auto& pair) { return pair.first; });
    if (known == types.end())
        return;
    Field& source = volume.make(known->second, type->span);
    if (known->first == "Projected")
        return readProjections(source, entries);
    if (known->first == "EphemeralVolume")
        return readPlaces(source, entries, {{"StorageClass", "volumeClaimTemplate.spec.storageClassName"}});
    readPlaces(source, entries,
               {{"Path", "path"},
                {"HostPathType", "type"},
                {"Medium", "medium"},
                {"SizeLimit", "sizeLimit"},
                {"SecretName", "secretName"},
                {"Name", "name"},
                {"Optional", "optional", asSetFlag},
                {"ClaimName", "claimName"},
                {"ReadOnly", "readOnly", asSetFlag},
                {"Server", "server"},
                {"Driver", "driver"},
                {"FSType", "fsType"},
                {"VolumeHandle", "volumeHandle"},
                {"VolumeID", "volumeID"},
                {"PDName", "pdName"},
                {"VolumePath", "volumePath"},
                {"Reference", "reference"}});
    volume.span.end = std::max(volume.span.end, source.span.end);
}

void readClaim(Field& object, Entries entries)
{
    // The size and modes are those of the bound volume. What was asked for is not printed.
    readPlaces(object, entries,
               {{"StorageClass", "spec.storageClassName"},
                {"Status", "status.phase", as::phase},
                {"Volume", "spec.volumeName"},
                {"Capacity", "status.capacity.storage"},
                {"Access Modes", "status.accessModes", asAccessModes},
                {"VolumeMode", "spec.volumeMode"},
                {"Conditions", "status.conditions", as::conditions},
                {"Used By", "described.usedBy", as::words},
                {"Mounted By", "described.usedBy", as::words}});
    readPlaces(
        object, splitAt(entries, {"DataSource"}).second,
        {{"APIGroup", "spec.dataSource.apiGroup"}, {"Kind", "spec.dataSource.kind"}, {"Name", "spec.dataSource.name"}});
}

void readVolume(Field& object, Entries entries)
{
    static const Pattern claim(R"(^([\w.-]+)/([\w.-]+))");
    const auto [top, source] = splitAt(entries, {"Source"});
    readPlaces(object, top,
               {{"StorageClass", "spec.storageClassName"},
                {"Status", "status.phase", as::phase},
                {"Reclaim Policy", "spec.persistentVolumeReclaimPolicy"},
                {"Access Modes", "spec.accessModes", asAccessModes},
                {"VolumeMode", "spec.volumeMode"},
                {"Capacity", "spec.capacity.storage"},
                {"Message", "status.message", as::text}});
    fillFrom(object, find(top, "Claim"), claim, {{"spec.claimRef.namespace"}, {"spec.claimRef.name"}});
    if (const Entry* affinity = find(top, "Node Affinity"))
        object.make("spec.nodeAffinity", affinity->span);
    readTerms(object, "spec.nodeAffinity.required.nodeSelectorTerms", "matchExpressions", top);
    if (!source.empty())
        readVolumeSource(object.make("spec", source[0].span), source);
}

void readStorageClass(Field& object, Entries entries)
{
    // Its annotations are printed on one line, with commas.
    if (const Entry* annotations = find(entries, "Annotations")) {
        object.make("metadata", annotations->span).remove("annotations");
        as::labels(object, "metadata.annotations", *annotations);
        std::erase_if(object.make("metadata.annotations", annotations->span).children,
                      [](const Field& f) { return f.text.starts_with('{'); });
    }
    readPlaces(object, entries,
               {{"Provisioner", "provisioner"},
                {"Parameters", "parameters", as::labels},
                {"AllowVolumeExpansion", "allowVolumeExpansion", as::flag},
                {"MountOptions", "mountOptions", as::words},
                {"ReclaimPolicy", "reclaimPolicy"},
                {"VolumeBindingMode", "volumeBindingMode"}});
    readTerms(object, "allowedTopologies", "matchLabelExpressions", entries);
}

} // namespace gs::paste::describe
