#include "views/writes/WriteTexts.h"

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

} // namespace

VersionTexts versionTexts(const Snapshot& snapshot, const ObjectVersion* before, const ObjectVersion* after,
                          VersionParts parts)
{
    const auto read = [&](const ObjectVersion* version, std::string& title) {
        const DocumentPtr document = version ? snapshot.parse(*version) : nullptr;
        const Value body = document ? document->root() : Value();
        title = titleOf(version, body);
        return comparableParts(body, parts);
    };
    VersionTexts texts;
    texts.before = read(before, texts.titles.before);
    texts.after = read(after, texts.titles.after);
    return texts;
}

std::vector<Picture> writePictures(const Cluster& cluster)
{
    constexpr std::size_t mostPictures = 3;
    std::vector<Picture> pictures;
    for (WriteExample& example : writeExamples(cluster, mostPictures)) {
        VersionTexts texts = versionTexts(cluster.snapshot(), example.before, example.after, example.parts);
        pictures.push_back(diffPicture(concat("status-write-", std::to_string(pictures.size() + 1)),
                                       std::move(example.title), std::move(texts.titles), texts.before, texts.after));
    }
    return pictures;
}

} // namespace gs
