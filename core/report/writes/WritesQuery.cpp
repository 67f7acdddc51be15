#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/report/writes/WritesReport.h"

namespace gs {

const KindWrites& WritesQuery::in(const WriteHistory& history, KindWrites& none) const
{
    if (const auto found = std::ranges::find(history.kinds, kind, &KindWrites::type); found != history.kinds.end())
        return *found;
    const bool audited = history.auditWindow.has_value();
    none = {std::string(kind.group), std::string(kind.name), {.audit = audited, .bodies = audited}};
    return none;
}

Result<Kind> findWrittenKind(const Snapshot& snapshot, std::string_view name)
{
    const std::string wanted = lowerCase(before(name, "."));
    if (wanted == "csv" || wanted == "csvs")
        return kinds::ClusterServiceVersion;
    std::vector<Kind> candidates;
    std::vector<std::string> written;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const KindWrites& kind : cluster.derived<WriteHistory>().kinds) {
            candidates.push_back(kind.type());
            if (kind.counts.all() > 0)
                written.push_back(kind.kind);
        }
    }
    candidates.insert(candidates.end(), kinds::all.begin(), kinds::all.end());
    // A log without bodies knows an unfamiliar kind only by its plural.
    for (const Kind kind : candidates) {
        const bool isNamed
            = lowerCase(kind.name) == wanted || pluralOf(kind.name) == wanted || kind.name == pluralOf(wanted);
        if (isNamed && kind.group.starts_with(after(name, ".")))
            return kind;
    }
    if (written.empty())
        return fail(Message::tr("The input has no kind \"%1\", and no writes to any other.").arg(name));
    return fail(Message::tr("The input has no kind \"%1\". It has writes to: %2.").arg(name).arg(join(written, ", ")));
}

} // namespace gs
