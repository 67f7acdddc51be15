#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/LineReader.h"
#include "core/parse/catalog/DocumentStream.h"
#include "core/parse/writes/JsonOutline.h"
#include "core/parse/writes/WriteFormats.h"
#include "core/parse/writes/WriteLog.h"

namespace gs {

namespace {

using Member = JsonOutline::Member;

// A large log is read in stretches, on all cores. Their number depends only on the size, so results do not vary.
constexpr std::uint64_t leastStretchBytes = 8 * limits::mebibyte;
constexpr std::uint64_t mostStretches = 8;
constexpr std::uint64_t endBytes = 16ULL * 1024;

std::optional<WriteVerb> writeVerbOf(std::string_view verb)
{
    constexpr std::array<std::string_view, 4> verbs{"create", "update", "patch", "delete"};
    const auto found = std::ranges::find(verbs, verb);
    return found == verbs.end() ? std::nullopt : std::optional(WriteVerb(found - verbs.begin()));
}

/// Access reviews, tokens and tunnels are sent as `create`, but are questions that nothing stores.
bool isStorable(std::string_view resource, std::string_view subresource, WriteVerb verb)
{
    return !resource.empty() && !resource.ends_with("reviews") && subresource != "proxy"
        && (verb != WriteVerb::Create || subresource.empty());
}

/// Most events are reads, and this spares parsing them. The API server writes the verb before any nested object.
bool isPlainlyARead(std::string_view event)
{
    const std::string_view verb = after(event.substr(0, event.find('{', 1)), R"(verb":")");
    return event.ends_with('}')
        && (verb.starts_with("get\"") || verb.starts_with("list\"") || verb.starts_with("watch\""));
}

bool opensInEvent(std::size_t depth, std::string_view key)
{
    if (depth > 0)
        return depth == 1 && key == "metadata";
    return key == "user" || key == "objectRef" || key == "responseStatus" || key == "responseObject";
}

std::string_view textIn(const Member* object, std::string_view key)
{
    return object ? object->text(key) : std::string_view();
}

/// An object with finalizers or a grace period outlives the request that deletes it.
bool outlivesDeletion(const Member& metadata)
{
    return metadata.find("deletionTimestamp")
        && (metadata.find("finalizers") || metadata.text("deletionGracePeriodSeconds") != "0");
}

class AuditReader {
public:
    AuditReader(const SourceFile& file, WriteLogBuilder& builder)
        : m_file(file)
        , m_builder(builder)
    {
    }

    /// `jq -s` makes one array of the events, on one line or on many.
    void readArray(const Job& job)
    {
        const Content& content = *m_file.content;
        std::string block; // the events are small, and a read of each would cost more than parsing it
        std::uint64_t blockAt = 0;
        const auto result = forEachJsonDocument(content, [&](std::uint64_t begin, std::uint64_t end) {
            const std::uint64_t length = std::min(end - begin, limits::lineBytes);
            if (begin + length > blockAt + block.size())
                block = content.text(blockAt = begin, std::max<std::uint64_t>(length, blockBytes)).value_or("");
            readEvent(std::string_view(block).substr(begin - blockAt, length), begin);
            return !job.stopped();
        });
        if (!result)
            m_builder.addProblem(result.error());
    }

    void read(std::uint64_t begin, std::uint64_t end, const Job& job)
    {
        LineReader lines(*m_file.content, begin, end);
        std::optional<std::uint64_t> indentedFrom; // jq spreads an event over lines, from "{" to "}"
        while (const auto line = job.stopped() ? std::nullopt : lines.next()) {
            if (line->text == "{") {
                if (const auto unfinished = std::exchange(indentedFrom, line->offset))
                    m_builder.addDamage(*unfinished);
            } else if (indentedFrom && line->text == "}") {
                const std::uint64_t length = std::min(line->offset + 1 - *indentedFrom, limits::lineBytes);
                readEvent(m_file.content->text(*indentedFrom, length).value_or(""), *indentedFrom);
                indentedFrom.reset();
            } else if (const std::string_view text = trimmed(line->text);
                       !indentedFrom && !text.empty() && text != "--") {
                // `oc adm node-logs` puts a name before each line.
                const std::string_view event = text.substr(std::min(text.find('{'), text.size()));
                // Reads count only for the time that the log covers, which those at its ends show.
                const bool isNearEnd = line->offset - begin < endBytes || end - line->offset < endBytes;
                if (isNearEnd || !isPlainlyARead(event))
                    readEvent(event, line->offset + std::uint64_t(event.data() - line->text.data()));
            }
        }
        if (indentedFrom)
            m_builder.addDamage(*indentedFrom);
        m_builder.addProblem(lines.problem());
    }

private:
    void readEvent(std::string_view text, std::uint64_t offset)
    {
        const Member* event = m_outline.read(text, opensInEvent) ? &m_outline.root() : nullptr;
        const auto time = parseTime(textIn(event, "requestReceivedTimestamp"));
        if (!time)
            return m_builder.addDamage(offset);

        const auto verb = writeVerbOf(event->text("verb"));
        const Member* object = event->find("objectRef");
        const std::string_view resource = textIn(object, "resource");
        const std::string_view subresource = textIn(object, "subresource");
        const std::string_view stage = event->text("stage");
        // A watch is logged when it ends, which may be long after it was received.
        m_builder.cover(verb ? *time : parseTime(event->text("stageTimestamp")).value_or(*time));
        if (!verb || !isStorable(resource, subresource, *verb) || stage == "RequestReceived"
            || stage == "ResponseStarted" || contains(event->text("requestURI"), "dryRun=All"))
            return;

        const std::string_view id = event->text("auditID");
        WriteRecord record{
            .id = std::hash<std::string_view>()(id.empty() ? text : id),
            .time = *time,
            .source = sourceRange(m_file.id, offset, offset + text.size()),
            .sentVersion = parseInteger(object->text("resourceVersion")).value_or(0),
            .writer = m_builder.writer(textIn(event->find("user"), "username"), event->text("userAgent")),
            .code = std::uint16_t(parseInteger(textIn(event->find("responseStatus"), "code")).value_or(0)),
            .verb = *verb,
            .toStatus = subresource == "status"};

        const Member* response = event->find("responseObject");
        const Member* metadata = response ? response->find("metadata") : nullptr;
        const std::string_view generatedName = textIn(metadata, "name");
        const std::string_view name = object->text("name");
        // A request about a Namespace names it as its own namespace.
        record.target = m_builder.target(object->text("apiGroup"), resource,
                                         resource == "namespaces" ? "" : object->text("namespace"),
                                         name.empty() ? generatedName : name);
        if (!generatedName.empty()) {
            const std::uint64_t begin = offset + std::uint64_t(response->json.data() - text.data());
            addResponse(record, *response, *metadata, sourceRange(m_file.id, begin, begin + response->json.size()));
        }
        m_builder.add(record);
    }

    void addResponse(WriteRecord& record, const Member& response, const Member& metadata, SourceRef source)
    {
        const bool isGone = record.verb == WriteVerb::Delete && !outlivesDeletion(metadata);
        const auto version = parseInteger(metadata.text("resourceVersion"));
        record.resultVersion = isGone ? 0 : version.value_or(0);
        const std::string_view kind = response.text("kind");
        if (kind == "Scale" || kind == "PartialObjectMetadata" || kind == "Table")
            return; // views of the object, not the object
        Change change = record.verb == WriteVerb::Create ? Change::Added : Change::Modified;
        if (isGone)
            change = Change::Deleted;
        else if (record.resultVersion == record.sentVersion)
            change = Change::State;
        m_builder.nameKind(record.target, response.text("apiVersion"), kind);
        record.body = m_builder.addBody(record.target,
                                        {.uid = std::string(metadata.text("uid")),
                                         .resourceVersion = version,
                                         .time = record.time,
                                         .source = source,
                                         .encoding = Encoding::Json,
                                         .change = change});
    }

    const SourceFile& m_file;
    WriteLogBuilder& m_builder;
    JsonOutline m_outline;
};

bool isIndentedAudit(std::string_view start)
{
    static const Pattern indented(R"(^\{\n(?:  .*\n)*?  "auditID": )");
    return indented.matches(start);
}

bool isAuditArray(std::string_view start)
{
    static const Pattern array(R"re(^\s*\[\s*\{\s*"(?:kind|annotations|apiVersion|level|auditID)":)re");
    return array.matches(start);
}

bool isAuditLog(const FileStart& start)
{
    // The first line may be a prompt, or the rest of an event that `tail -c` cut.
    static const Pattern compact(
        R"re(^(?:.*\n){0,2}?[^\n{"]*\{ ?"(?:kind|annotations|apiVersion|level|auditID)":.*?"auditID": ?")re");
    return (start.loose || contains(start.path, "audit")) && contains(start.text, "\"auditID\"")
        && (compact.matches(start.text) || isIndentedAudit(start.text) || isAuditArray(start.text));
}

void readAuditLog(FileIndex& index, const Job& job)
{
    const Content& content = *index.file.content;
    const std::string start = content.text(0, blockBytes).value_or("");
    std::vector<WriteLogBuilder> builders;
    if (isAuditArray(start)) {
        AuditReader(index.file, builders.emplace_back(WriteLog::Origin::Audit, index.file.id)).readArray(job);
        return WriteLogBuilder::finish(builders, index);
    }
    const std::uint64_t stretches
        = isIndentedAudit(start) ? 1 : std::clamp<std::uint64_t>(content.size() / leastStretchBytes, 1, mostStretches);
    std::vector<std::uint64_t> starts;
    for (std::uint64_t i = 0; i < stretches; ++i) {
        builders.emplace_back(WriteLog::Origin::Audit, index.file.id);
        starts.push_back(i == 0 ? 0 : content.lineStart(content.size() / stretches * i).value_or(starts.back()));
    }
    starts.push_back(content.size());
    parallelFor(builders.size(),
                [&](std::size_t i) { AuditReader(index.file, builders[i]).read(starts[i], starts[i + 1], job); });
    WriteLogBuilder::finish(builders, index);
}

} // namespace

Format auditLogFormat()
{
    return {"audit log", isAuditLog, readAuditLog};
}

} // namespace gs
