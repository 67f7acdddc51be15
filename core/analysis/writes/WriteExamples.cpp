#include "core/analysis/writes/WriteExamples.h"

#include "core/analysis/diff/ValueDiff.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::size_t fewestWrites = 10;

DocumentPtr withoutMetadata(Value object)
{
    DocumentBuilder builder;
    builder.open(ValueType::Map);
    for (const Value member : object) {
        if (member.key() != "metadata")
            builder.key(member.key()).copy(member);
    }
    return builder.finish();
}

} // namespace

std::string comparableParts(Value body, VersionParts parts)
{
    if (body && parts == VersionParts::WithoutMetadata)
        return comparableYaml(withoutMetadata(body)->root());
    return comparableYaml(body, parts == VersionParts::All ? Bookkeeping::Keep : Bookkeeping::Fold);
}

const ObjectWrites* stampedCopyIn(const CsvFamily& family)
{
    const auto stamped = std::ranges::find(family.copies, CopyStamp::Later, &ObjectWrites::stamp);
    return stamped == family.copies.end() ? nullptr : *stamped;
}

std::vector<WriteExample> writeExamples(const Cluster& cluster, std::size_t most)
{
    std::vector<WriteExample> examples;
    const auto add = [&](Message title, const ObjectVersion* before, const ObjectVersion* after) {
        if (examples.size() < most)
            examples.push_back(
                {std::move(title), before, after,
                 before->ref == after->ref ? VersionParts::WithoutBookkeeping : VersionParts::WithoutMetadata});
    };
    const KindWrites& csvs = cluster.derived<WriteHistory>().csvs();
    for (const CsvFamily& family : csvs.families) {
        const auto pattern = std::ranges::find_if(csvs.patterns, [&](const WritePattern& candidate) {
            return candidate.family == &family && candidate.example().diff && candidate.writes.size() >= fewestWrites;
        });
        if (pattern != csvs.patterns.end())
            add(Message::tr("One of %1 like writes to %2")
                    .arg(pattern->writes.size())
                    .arg(patternSubjectInWords(*pattern)),
                pattern->example().before, pattern->example().after);
        else if (const ObjectWrites* stamped = stampedCopyIn(family))
            add(Message::tr("%1 and one of its copies").arg(family.ref.name), &family.original->object->latest(),
                &stamped->object->latest());
    }
    return examples;
}

} // namespace gs
