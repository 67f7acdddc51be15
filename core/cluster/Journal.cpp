#include "core/cluster/Journal.h"

#include "core/base/JsonWriter.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/base/Version.h"
#include "core/cluster/Connection.h"
#include "core/document/DocumentText.h"
#include "core/parse/recording/Recording.h"

namespace gs::live {

namespace {

constexpr std::uint64_t segmentBytes = 4 * limits::mebibyte;

void writeSubject(JsonWriter& json, const ObjectRef& subject)
{
    json.field("group", subject.group);
    json.field("kind", subject.kind);
    json.field("namespace", subject.ns);
    if (!subject.name.empty())
        json.field("name", subject.name);
}

} // namespace

Journal::Journal(GatherFolder& folder, Use use)
    : m_folder(folder)
    , m_use(use)
{
    startFile();
}

void Journal::startFile()
{
    const bool watch = m_use == Use::Watch;
    m_file = watch ? QString::asprintf("recording/%06d.jsonl", ++m_segments).toStdString() : "collection.jsonl";
    m_fileBytes = 0;
    JsonWriter json(0);
    json.object([&] {
        json.field(journal::marker, journal::version);
        json.field("content", watch ? journal::watchContent : journal::collectionContent);
        json.field("writer", concat("gatherscope ", programVersion()));
    });
    m_folder.record(m_file, json.take() + '\n');
}

void Journal::add(std::string_view type, const std::function<void(JsonWriter&)>& members)
{
    const std::lock_guard lock(m_mutex);
    if (m_use == Use::Watch && m_fileBytes >= segmentBytes)
        startFile();
    // Times never run backwards, even if the clock is set.
    m_lastTime = std::max(m_lastTime, wallClock());
    JsonWriter json(0);
    json.object([&] {
        json.field("time", m_lastTime);
        json.field("type", type);
        members(json);
    });
    const std::string line = json.take() + '\n';
    m_fileBytes += line.size();
    m_folder.record(m_file, line);
}

void Journal::addObject(std::string_view type, Value object)
{
    const std::string text = toJson(object, 0);
    add(type, [&](JsonWriter& json) { json.key("object").raw(text); });
    ++m_objects;
}

void Journal::addGap(const ObjectRef& subject, Time from, std::string_view afterVersion, std::string_view untilVersion)
{
    add(journal::gap, [&](JsonWriter& json) {
        writeSubject(json, subject);
        json.field("from", from);
        if (!afterVersion.empty())
            json.field("afterVersion", afterVersion);
        if (!untilVersion.empty())
            json.field("untilVersion", untilVersion);
    });
    ++m_gaps;
}

void Journal::addComplete(Kind kind, std::string_view ns)
{
    add(journal::complete, [&](JsonWriter& json) { writeSubject(json, ObjectRef::of(kind, ns, "")); });
}

void Journal::addNote(const Message& note)
{
    add(journal::note, [&](JsonWriter& json) { json.field("text", note); });
}

void Journal::addEnd()
{
    add(journal::end, [](JsonWriter&) {});
}

} // namespace gs::live
