#include "views/writes/WriteTexts.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/analysis/writes/VersionBody.h"
#include "core/base/Text.h"

namespace gs {

namespace {

std::string titleOf(const ObjectVersion* version, Value body)
{
    if (!version)
        return Message::tr("nothing").translated().toStdString();
    std::vector<Message> parts{Message::verbatim(version->ref.ns.empty() ? version->ref.name : version->ref.ns)};
    if (version->resourceVersion)
        parts.push_back(Message::tr("version %1").arg(*version->resourceVersion));
    const Value manager = lastManagerIn(body["metadata"]);
    if (const auto time = manager["time"].time())
        parts.push_back(Message::tr("%1 at %2").arg(manager["manager"].text()).arg(formatClock(*time)));
    return Message::joined(parts, " · ").translated().toStdString();
}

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

VersionTexts versionTexts(const Snapshot& snapshot, const ObjectVersion* before, const ObjectVersion* after,
                          VersionParts parts)
{
    const auto read = [&](const ObjectVersion* version, std::string& title) {
        const DocumentPtr document = version ? snapshot.parse(*version) : nullptr;
        const Value body = document ? document->root() : Value();
        title = titleOf(version, body);
        if (body && parts == VersionParts::WithoutMetadata)
            return comparableYaml(withoutMetadata(body)->root());
        return comparableYaml(body, parts == VersionParts::All ? Bookkeeping::Keep : Bookkeeping::Fold);
    };
    VersionTexts texts;
    texts.before = read(before, texts.titles.before);
    texts.after = read(after, texts.titles.after);
    return texts;
}

std::vector<Picture> writePictures(const Cluster& cluster)
{
    constexpr std::size_t mostPictures = 3;
    constexpr std::size_t fewestWrites = 10;
    std::vector<Picture> pictures;
    const auto add = [&](Message title, const ObjectVersion* before, const ObjectVersion* after) {
        if (pictures.size() == mostPictures)
            return;
        VersionTexts texts = versionTexts(cluster.snapshot(), before, after,
                                          before->ref == after->ref ? VersionParts::WithoutBookkeeping
                                                                    : VersionParts::WithoutMetadata);
        pictures.push_back(diffPicture(concat("status-write-", std::to_string(pictures.size() + 1)), std::move(title),
                                       std::move(texts.titles), texts.before, texts.after));
    };
    const KindWrites& csvs = cluster.derived<WriteHistory>().csvs();
    for (const CsvFamily& family : csvs.families) {
        const auto pattern = std::ranges::find_if(csvs.patterns, [&](const WritePattern& candidate) {
            return candidate.family == &family && candidate.example().diff && candidate.writes.size() >= fewestWrites;
        });
        const auto stamped = std::ranges::find(family.copies, CopyStamp::Later, &ObjectWrites::stamp);
        if (pattern != csvs.patterns.end())
            add(Message::tr("One of %1 like writes to %2")
                    .arg(pattern->writes.size())
                    .arg(patternSubjectInWords(*pattern)),
                pattern->example().before, pattern->example().after);
        else if (stamped != family.copies.end())
            add(Message::tr("%1 and one of its copies").arg(family.ref.name), &family.original->object->latest(),
                &(*stamped)->object->latest());
    }
    return pictures;
}

} // namespace gs
