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
        if (watch)
            json.field(journal::closes, true);
        json.field("writer", concat("gatherscope ", programVersion()));
    });
    append(json.take() + '\n');
}

std::string Journal::lineOf(std::string_view type, const std::function<void(JsonWriter&)>& members)
{
    // Times never run backwards, even if the clock is set.
    m_lastTime = std::max(m_lastTime, wallClock());
    JsonWriter json(0);
    json.object([&] {
        json.field("time", m_lastTime);
        json.field("type", type);
        if (members)
            members(json);
    });
    return json.take() + '\n';
}

void Journal::append(std::string_view line)
{
    // The window that follows this recording must not take it for one that was cut.
    static const std::string goesOn = concat(R"({"type":")", journal::continued, "\"}\n");
    m_fileBytes += line.size();
    m_folder.record(m_file, line, m_use == Use::Watch ? goesOn : "");
}

void Journal::add(std::string_view type, const std::function<void(JsonWriter&)>& members)
{
    const std::lock_guard lock(m_mutex);
    if (m_use == Use::Watch && m_fileBytes >= segmentBytes) {
        // In this order, some segment is open at every moment.
        const std::string full = m_file;
        startFile();
        m_folder.record(full, lineOf(journal::continued));
    }
    append(lineOf(type, members));
}

void Journal::addObject(std::string_view type, Value object, bool afterRestore)
{
    const std::string text = toJson(object, 0);
    add(type, [&](JsonWriter& json) {
        if (afterRestore)
            json.field(journal::restored, true);
        json.key("object").raw(text);
    });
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

void Journal::addRestore(const ObjectRef& subject, Time from)
{
    add(journal::gap, [&](JsonWriter& json) {
        writeSubject(json, subject);
        json.field("from", from);
        json.field(journal::restored, true);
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
    const std::lock_guard lock(m_mutex);
    m_folder.record(m_file, lineOf(journal::end));
}

} // namespace gs::live
