#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/input/LineReader.h"
#include "core/parse/catalog/DocumentStream.h"
#include "core/parse/writes/JsonOutline.h"
#include "core/parse/writes/WriteFormats.h"
#include "core/parse/writes/WriteLog.h"

namespace gs {

namespace {

/// A key's value at one revision. Figures that a form does not print are 0.
struct EtcdEntry {
    std::string key;
    std::optional<std::string> value; // decoded
    SourceRef source; // of the value as it is printed
    std::int64_t revision = 0;
    std::int64_t version = 0;
};

struct EtcdEvent {
    SourceRef source;
    bool isDelete = false;
    EtcdEntry entry;
    EtcdEntry previous; // with --prev-kv
};

/// Removes a short protobuf field with this tag from the start of `bytes`, and returns its content.
std::string_view takeProtobufField(std::string_view& bytes, char tag)
{
    if (bytes.size() < 2 || bytes[0] != tag)
        return {};
    const std::string_view content = bytes.substr(2, static_cast<unsigned char>(bytes[1]));
    bytes.remove_prefix(2 + content.size());
    return content;
}

/// Turns the events of any form into a file's write log.
class EtcdSink {
public:
    EtcdSink(FileIndex& index, Encoding encoding)
        : log(WriteLog::Origin::Etcd, index.file.id)
        , m_index(index)
        , m_encoding(encoding)
    {
    }

    WriteLogBuilder log;

    void add(const EtcdEvent& event)
    {
        const EtcdEntry& entry = event.entry;
        if (entry.key.empty() || (!event.isDelete && !entry.value))
            return log.addDamage(event.source.offset);
        const auto target = targetOf(entry.key);
        if (!target)
            return;
        if (event.previous.value && !log.hasBody(*target))
            addValue(*target, event.previous, Change::State);

        WriteRecord record{.source = event.source, .resultVersion = entry.revision, .target = *target};
        if (event.isDelete) {
            record.verb = WriteVerb::Delete;
            log.addBody(*target,
                        {.resourceVersion = revisionOf(entry), .source = {m_index.file.id}, .change = Change::Deleted});
        } else {
            record.verb = entry.version == 1 ? WriteVerb::Create : WriteVerb::Update;
            record.body = addValue(*target, entry, entry.version == 1 ? Change::Added : Change::Modified);
            if (record.body == WriteRecord::noBody && entry.value->starts_with("{\""))
                return log.addDamage(event.source.offset);
            record.id = std::hash<std::string>()(*entry.value);
        }
        log.add(record);
    }

    void finish(const LineReader& lines)
    {
        log.addProblem(lines.problem());
        WriteLogBuilder::finish({&log, 1}, m_index);
    }

private:
    static std::optional<std::int64_t> revisionOf(const EtcdEntry& entry)
    {
        return entry.revision > 0 ? std::optional(entry.revision) : std::nullopt;
    }

    /// Reads "/prefix/[group/]resource/[namespace/]name". etcd's and the API server's own keys have no such form.
    std::optional<std::uint32_t> targetOf(std::string_view key)
    {
        static const Pattern form(
            R"(^/[^/]+/(?:([^/]+\.[^/]+)/)?(services/specs|services/endpoints|[^/.]+)/(?:([^/]+)/)?(.+)$)");
        static const std::map<std::string_view, std::string_view> oldNames{{"minions", "nodes"},
                                                                           {"controllers", "replicationcontrollers"},
                                                                           {"ingress", "ingresses"},
                                                                           {"services/specs", "services"},
                                                                           {"services/endpoints", "endpoints"}};
        const auto match = form.find(key);
        if (!match)
            return std::nullopt;
        const auto renamed = oldNames.find((*match)[2]);
        return log.target((*match)[1], renamed == oldNames.end() ? (*match)[2] : renamed->second, (*match)[3],
                          (*match)[4]);
    }

    /// Custom resources are stored as JSON. Built-in kinds are protobuf, of which only the envelope can be read.
    std::uint32_t addValue(std::uint32_t target, const EtcdEntry& entry, Change change)
    {
        using namespace std::string_view_literals;
        std::string_view value = *entry.value;
        if (consumePrefix(value, "k8s\0"sv)) {
            std::string_view type = takeProtobufField(value, '\x0a');
            const std::string_view apiVersion = takeProtobufField(type, '\x0a');
            log.nameKind(target, apiVersion, takeProtobufField(type, '\x12'));
            return WriteRecord::noBody;
        }
        if (!m_outline.read(value,
                            [](std::size_t depth, std::string_view key) { return depth == 0 && key == "metadata"; }))
            return WriteRecord::noBody;
        const JsonOutline::Member& object = m_outline.root();
        const JsonOutline::Member* metadata = object.find("metadata");
        log.nameKind(target, object.text("apiVersion"), object.text("kind"));
        return log.addBody(target,
                           {.uid = std::string(metadata ? metadata->text("uid") : ""),
                            .resourceVersion = revisionOf(entry),
                            .source = entry.source,
                            .encoding = m_encoding,
                            .change = change});
    }

    FileIndex& m_index;
    Encoding m_encoding;
    JsonOutline m_outline;
};

void readFieldsForm(FileIndex& index, const Job& job)
{
    EtcdSink sink(index, Encoding::QuotedJson);
    LineReader lines(*index.file.content);
    std::optional<EtcdEvent> event;
    while (const auto line = job.stopped() ? std::nullopt : lines.next()) {
        std::string_view name = before(line->text, " : ");
        std::string_view text = trimmed(after(line->text, " : "));
        const std::uint64_t end = line->offset + line->text.find_last_not_of(" \t\r") + 1;
        if (!consumePrefix(name, "\"") || !consumeSuffix(name, "\""))
            continue;
        if (name == "Type") {
            if (event)
                sink.log.addDamage(event->source.offset);
            event = {.source = sourceRange(index.file.id, line->offset, end), .isDelete = text == "DELETE"};
        } else if (event) {
            EtcdEntry& entry = consumePrefix(name, "Prev") ? event->previous : event->entry;
            if (name == "Key") {
                entry.key = takeQuoted(text).value_or("");
            } else if (name == "ModRevision") {
                entry.revision = parseInteger(text).value_or(0);
            } else if (name == "Version") {
                entry.version = parseInteger(text).value_or(0);
            } else if (name == "Value") {
                entry.source = sourceRange(index.file.id, end - text.size(), end);
                entry.value = takeQuoted(text);
                if (&entry == &event->entry) {
                    event->source = sourceRange(index.file.id, event->source.offset, end);
                    sink.add(*std::exchange(event, std::nullopt));
                }
            }
        }
    }
    if (event)
        sink.log.addDamage(event->source.offset);
    sink.finish(lines);
}

/// `text` runs from the line with the type to the next such line, and stands at `source`.
EtcdEvent simpleEvent(std::string_view text, SourceRef source)
{
    const char* const start = text.data();
    EtcdEvent event{.source = source, .isDelete = trimmed(takeLine(text)) == "DELETE"};
    const std::string_view key = trimmed(takeLine(text));
    const auto entryOf = [&](std::string_view value) {
        if (value.starts_with("{\""))
            value = trimmed(takeLine(value));
        else if (!consumeSuffix(value, "\n"))
            return EtcdEntry{std::string(key)};
        const std::uint64_t begin = source.offset + std::uint64_t(value.data() - start);
        return EtcdEntry{std::string(key), std::string(value), sourceRange(source.file, begin, begin + value.size())};
    };
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::string_view line = takeLine(rest); trimmed(line) == key) {
            event.previous = entryOf({text.data(), line.data()});
            text = rest;
            break;
        }
    }
    event.entry = entryOf(text);
    return event;
}

void readSimpleForm(FileIndex& index, const Job& job)
{
    const Content& content = *index.file.content;
    EtcdSink sink(index, Encoding::Json);
    LineReader lines(content);
    std::optional<std::uint64_t> eventAt;
    const auto endEvent = [&](std::uint64_t end) {
        if (!eventAt)
            return;
        const SourceRef source = sourceRange(index.file.id, *eventAt, std::min(end, *eventAt + limits::lineBytes));
        sink.add(simpleEvent(content.text(source.offset, source.length).value_or(""), source));
    };
    // Binary values hold line feeds, so only a type that is followed by a key starts an event.
    std::optional<std::uint64_t> typeAt;
    while (const auto line = job.stopped() ? std::nullopt : lines.next()) {
        if (typeAt && line->text.starts_with('/')) {
            endEvent(*typeAt);
            eventAt = typeAt;
        }
        const std::string_view word = trimmed(line->text);
        typeAt = word == "PUT" || word == "DELETE" ? std::optional(line->offset) : std::nullopt;
    }
    endEvent(lines.position());
    sink.finish(lines);
}

EtcdEntry jsonEntry(Value pair)
{
    if (!pair)
        return {};
    const Value value = pair["value"];
    const SourceRef member = value.source();
    const std::uint64_t end = member.end() - 1; // before the closing quote
    return {decodeBase64(pair["key"].text()).value_or(""), decodeBase64(value.text()),
            value ? sourceRange(member.file, end - value.text().size(), end) : SourceRef(),
            pair["mod_revision"].integer().value_or(0), pair["version"].integer().value_or(0)};
}

void addResponse(EtcdSink& sink, std::string_view text, SourceRef source)
{
    auto response = parseJson(text, source);
    if (!response) {
        // One response can hold many events, and those before a cut are whole.
        sink.log.addDamage(source.offset);
        response = parseJson(concat(text.substr(0, text.rfind("},{\"")), "}]}"), source);
    }
    for (const Value event : response ? (*response)->root()["Events"] : Value()) {
        // The brackets that were added stand in no file.
        const SourceRef printed
            = sourceRange(source.file, event.source().offset, std::min(event.source().end(), source.end()));
        sink.add({printed, event["type"].text() == "1", jsonEntry(event["kv"]), jsonEntry(event["prev_kv"])});
    }
}

void readJsonForm(FileIndex& index, const Job& job)
{
    EtcdSink sink(index, Encoding::Base64Json);
    LineReader lines(*index.file.content);
    while (const auto line = job.stopped() ? std::nullopt : lines.next()) {
        if (line->text.starts_with('{'))
            addResponse(sink, line->text, sourceRange(index.file.id, line->offset, line->offset + line->text.size()));
    }
    sink.finish(lines);
}

/// jq indents the responses, sorts their keys or makes an array of them.
void readReshapedJsonForm(FileIndex& index, const Job& job)
{
    EtcdSink sink(index, Encoding::Base64Json);
    const Content& content = *index.file.content;
    const auto result = forEachJsonDocument(content, [&](std::uint64_t begin, std::uint64_t end) {
        addResponse(sink, content.text(begin, std::min(end - begin, limits::documentBytes + 1)).value_or(""),
                    sourceRange(index.file.id, begin, end));
        return !job.stopped();
    });
    if (!result)
        sink.log.addProblem(result.error());
    sink.finish(LineReader(content));
}

// A few lines may come first: a prompt, or the greeting of `oc rsh`.
bool startsWith(const FileStart& start, const Pattern& form)
{
    return (start.loose || contains(baseName(start.path), "watch")) && form.matches(start.text);
}

bool isFieldsForm(const FileStart& start)
{
    static const Pattern form(R"(^(?:.*\n){0,12}?"Type" : (?:PUT|DELETE)[ \t\r]*\n"(?:Prev)?Key" : )");
    return startsWith(start, form);
}

bool isSimpleForm(const FileStart& start)
{
    static const Pattern form(R"(^(?:.*\n){0,4}?(?:PUT|DELETE)[ \t\r]*\n/(?:kubernetes\.io|openshift\.io|registry)/)");
    return startsWith(start, form);
}

bool isJsonForm(const FileStart& start)
{
    static const Pattern form(R"(^(?:.*\n){0,4}?\{"Header":\{[^}]*\},"Events":)");
    return startsWith(start, form);
}

bool isReshapedJsonForm(const FileStart& start)
{
    static const Pattern form(
        R"re(^[\s\[]*\{\s*"(?:Header|Cancel\w+|Created|CompactRevision)":[\s\S]{0,400}?"Events":\s*\[)re");
    return startsWith(start, form);
}

} // namespace

std::vector<Format> etcdWatchFormats()
{
    return {{"etcd watch (fields)", isFieldsForm, readFieldsForm},
            {"etcd watch (simple)", isSimpleForm, readSimpleForm},
            {"etcd watch (json)", isJsonForm, readJsonForm},
            {"etcd watch (json)", isReshapedJsonForm, readReshapedJsonForm}};
}

} // namespace gs
