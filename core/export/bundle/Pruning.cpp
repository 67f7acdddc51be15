#include "core/export/bundle/Pruning.h"

#include "core/input/LineReader.h"

namespace gs {

namespace {

/// Which uncited objects stay in a file, fewest first. Those of the cluster's own scope always do.
enum class Company : std::uint8_t { None, Namesakes, Neighbours };

/// Each of its objects can become a file of its own.
bool isList(const FileIndex& index)
{
    std::set<ObjectRef> seen;
    return index.format != "recording" && std::ranges::all_of(index.objects, [&](const ObjectVersion& version) {
               return version.change == Change::State && seen.insert(version.ref).second;
           });
}

bool startsRecord(const FileIndex& index, std::string_view line)
{
    // etcdctl prints the verb and the key above the value.
    if (index.format == "etcd watch (simple)")
        return line == "PUT" || line == "DELETE";
    return line.starts_with('{') || line.starts_with("---");
}

class ObjectPruner {
public:
    ObjectPruner(const EvidencePlan& named, const Citations& cited)
        : m_named(named)
        , m_cited(cited)
    {
        for (const auto& [cluster, ref] : cited.objects) {
            m_refs.insert(ref);
            m_names.insert(ref.name);
            m_namespaces.insert(ref.ns);
        }
    }

    /// Whether the file holds strangers, and can be written without them.
    bool canNarrow(const FileIndex& index) const
    {
        const auto isStranger = [&](const ObjectVersion& version) { return !stays(version, Company::None); };
        if (!index.parts.empty() || !index.logs.empty() || index.objects.size() < 2
            || std::ranges::none_of(index.objects, isStranger))
            return false;
        return std::ranges::all_of(index.objects,
                                   [](const ObjectVersion& version) { return version.encoding <= Encoding::Json; });
    }

    EvidencePlan narrowed(EvidencePlan plan, const std::vector<FileId>& files, Company company) const
    {
        for (const FileId file : files) {
            const FileIndex& index = plan.snapshot().index(file);
            plan.setShare(file, isList(index) ? objectsOf(index, company) : recordsOf(index, company));
        }
        return plan;
    }

private:
    bool stays(const ObjectVersion& version, Company company) const
    {
        const ObjectRef& ref = version.ref;
        const SourceRef& source = version.source;
        const auto share = m_named.shares().find(source.file);
        return ref.ns.empty() || m_refs.contains(ref) || (company >= Company::Namesakes && m_names.contains(ref.name))
            || (company >= Company::Neighbours && m_namespaces.contains(ref.ns))
            || (share != m_named.shares().end() && share->second.objects.contains(&version))
            || std::ranges::any_of(m_cited.places, [&](const SourceRef& place) {
                   return place.file == source.file && place.offset < source.end() && source.offset < place.end();
               });
    }

    FileShare objectsOf(const FileIndex& index, Company company) const
    {
        FileShare share;
        for (const ObjectVersion& version : index.objects) {
            if (stays(version, company))
                share.objects.insert(&version);
        }
        return share;
    }

    /// Records without an object stay: they say what the file is, and where it has gaps.
    FileShare recordsOf(const FileIndex& index, Company company) const
    {
        std::map<std::uint64_t, bool> staysAt;
        for (const ObjectVersion& version : index.objects)
            staysAt[version.source.offset] |= stays(version, company);
        const auto named = m_named.shares().find(index.file.id);
        FileShare share{.lines = named == m_named.shares().end() ? FileShare().lines : named->second.lines};
        std::uint64_t begin = 0;
        std::uint64_t first = 1;
        std::uint64_t number = 1;
        const auto endRecord = [&](std::uint64_t end) {
            const auto from = staysAt.lower_bound(begin);
            const auto to = staysAt.lower_bound(end);
            if (first < number
                && (from == to || std::any_of(from, to, [](const auto& object) { return object.second; })))
                share.lines.emplace(first, number - 1);
            begin = end;
            first = number;
        };
        LineReader lines(*index.file.content);
        for (auto line = lines.next(); line; line = lines.next(), ++number) {
            if (startsRecord(index, line->text))
                endRecord(line->offset);
        }
        endRecord(UINT64_MAX);
        return share;
    }

    const EvidencePlan& m_named;
    const Citations& m_cited;
    std::set<ObjectRef> m_refs;
    std::set<std::string> m_names;
    std::set<std::string> m_namespaces;
};

EvidencePlan withoutStrangers(EvidencePlan plan, const ObjectPruner& pruner, const Trial& passes)
{
    // Rules read a kind at a time.
    std::map<std::string, std::vector<FileId>> byKind;
    std::vector<FileId> all;
    for (const auto& [file, share] : plan.shares()) {
        if (const FileIndex& index = plan.snapshot().index(file); share.whole && pruner.canNarrow(index))
            byKind[index.objects.front().ref.kind].push_back(all.emplace_back(file));
    }
    if (EvidencePlan least = pruner.narrowed(plan, all, Company::None); byKind.size() > 1 && passes(least))
        return least;
    for (const auto& [kind, files] : byKind) {
        for (const Company company : {Company::None, Company::Namesakes, Company::Neighbours}) {
            if (EvidencePlan narrower = pruner.narrowed(plan, files, company); passes(narrower)) {
                plan = std::move(narrower);
                break;
            }
        }
    }
    return plan;
}

/// Tries to omit all of `candidates`, and failing that each half of them in turn, until the trials are spent.
void omitAsFarAsPossible(EvidencePlan& plan, std::span<const std::pair<FileId, Omission>> candidates,
                         const Trial& passes, int& trialsLeft)
{
    if (candidates.empty() || trialsLeft-- <= 0)
        return;
    EvidencePlan leaner = plan;
    for (const auto& [file, omission] : candidates)
        leaner.omit(file, omission);
    if (passes(leaner)) {
        plan = std::move(leaner);
    } else if (candidates.size() > 1) {
        omitAsFarAsPossible(plan, candidates.first(candidates.size() / 2), passes, trialsLeft);
        omitAsFarAsPossible(plan, candidates.subspan(candidates.size() / 2), passes, trialsLeft);
    }
}

EvidencePlan withoutFreeText(EvidencePlan plan, const Citations& cited, const Trial& passes)
{
    constexpr int mostTrialsOfGroup = 14;
    std::set<ObjectRef> named;
    for (const auto& [cluster, ref] : cited.objects)
        named.insert(ref);
    std::vector<std::pair<FileId, Omission>> all;
    std::map<std::pair<bool, FreeText>, std::vector<std::pair<FileId, Omission>>> groups;
    for (const auto& [file, omissions] : uncitedFreeText(plan, cited.places, named)) {
        for (const Omission& omission : omissions)
            groups[{omission.isNearEvidence, omission.kind}].push_back(all.emplace_back(file, omission));
    }
    EvidencePlan leanest = plan;
    for (const auto& [file, omission] : all)
        leanest.omit(file, omission);
    if (all.empty() || passes(leanest))
        return leanest;
    for (const auto& [group, candidates] : groups) {
        int trialsLeft = mostTrialsOfGroup;
        omitAsFarAsPossible(plan, candidates, passes, trialsLeft);
    }
    return plan;
}

} // namespace

EvidencePlan pruned(EvidencePlan plan, const EvidencePlan& named, const Citations& cited, const Trial& passes)
{
    return withoutFreeText(withoutStrangers(std::move(plan), ObjectPruner(named, cited), passes), cited, passes);
}

} // namespace gs
