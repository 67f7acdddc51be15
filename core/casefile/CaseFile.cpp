#include "core/casefile/CaseFile.h"

#include "core/base/JsonWriter.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/base/Version.h"
#include "core/base/WholeFile.h"
#include "core/input/FolderWalk.h"
#include "core/input/InputGuard.h"
#include "core/report/CommonJson.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace gs {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view formatName = "gatherscope-case";
constexpr int formatVersion = 1;
/// In the order of SavedInput::Source.
constexpr std::array<std::string_view, 3> sourceNames{"disk", "carried", "sample"};

/// With links resolved, since that is how the system follows "..".
fs::path folderHolding(const std::string& file)
{
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(file, ignored), ignored).parent_path();
}

Result<> writeInput(JsonWriter& json, const SavedInput& input, const fs::path& folder)
{
    json.field("source", sourceNames[std::size_t(input.source)]);
    json.field("name", input.name);
    if (!input.path.empty()) {
        std::error_code ignored;
        const fs::path path(input.path);
        const fs::path resolved = fs::weakly_canonical(path.parent_path(), ignored) / path.filename();
        json.field("path", resolved.lexically_proximate(folder).generic_string());
        json.field("fingerprint", input.fingerprint);
    }
    if (input.source != SavedInput::Source::Carried)
        return {};
    Result<> outcome;
    json.key("files").array([&] {
        for (const NamedContent& file : input.files) {
            const auto text = file.content->text();
            if (!text) {
                outcome = fail(text.error());
                return;
            }
            json.object([&] {
                json.field("path", file.path);
                // Qt drops a byte order mark from the start of a string, which would shift every pin.
                if (validUtf8(*text) == *text && !text->starts_with("\xEF\xBB\xBF"))
                    json.field("text", *text);
                else
                    json.field("base64", QByteArray::fromStdString(*text).toBase64().toStdString());
            });
        }
    });
    return outcome;
}

void writePin(JsonWriter& json, const Pin& pin)
{
    json.field("title", pin.title);
    json.field("note", pin.note);
    json.field("cluster", pin.cluster);
    if (!pin.finding.empty())
        json.field("finding", pin.finding);
    if (!pin.object.empty())
        writeRef(json.key("object"), pin.object);
    if (pin.time) {
        json.field("begin", pin.time->begin);
        json.field("end", pin.time->end);
    }
    json.key("places").array([&] {
        for (const PinnedPlace& place : pin.places) {
            json.object([&] {
                json.field("input", place.input);
                json.field("file", place.file);
                json.field("offset", place.offset);
                json.field("length", place.length);
                json.field("quote", place.quote);
            });
        }
    });
}

/// In the order of draftParts.
constexpr std::array<std::string_view, 4> draftKeys{"summary", "component", "description", "steps"};

void writeExportNotes(JsonWriter& json, const ExportNotes& notes)
{
    json.field("hide", notes.hidden);
    json.field("keep", notes.kept);
    for (std::size_t part = 0; part < draftKeys.size(); ++part)
        json.field(draftKeys[part], notes.draft.*draftParts[part]);
}

Result<std::string> toText(const SavedCase& saved, const fs::path& folder)
{
    JsonWriter json;
    Result<> outcome;
    json.object([&] {
        json.field("format", formatName);
        json.field("version", formatVersion);
        json.field("writtenBy", programVersion());
        if (!saved.recoveryOf.empty())
            json.field("recoveryOf", saved.recoveryOf);
        json.field("notes", saved.notes.text);
        json.key("pins").array([&] {
            for (const Pin& pin : saved.notes.pins)
                json.object([&] { writePin(json, pin); });
        });
        json.field("dismissed", std::vector(saved.notes.dismissed.begin(), saved.notes.dismissed.end()));
        if (saved.notes.exports != ExportNotes())
            json.key("export").object([&] { writeExportNotes(json, saved.notes.exports); });
        json.key("inputs").array([&] {
            for (const SavedInput& input : saved.inputs)
                json.object([&] { outcome = outcome.and_then([&] { return writeInput(json, input, folder); }); });
        });
    });
    return outcome.map([&] { return json.take(); });
}

std::string textOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

std::uint64_t countOf(const QJsonValue& value)
{
    return std::uint64_t(std::max<qint64>(value.toInteger(), 0));
}

std::optional<SavedInput> inputFrom(const QJsonValue& json, const fs::path& folder)
{
    const auto source = std::ranges::find(sourceNames, textOf(json[u"source"]));
    if (source == sourceNames.end())
        return std::nullopt;
    SavedInput input{SavedInput::Source(source - sourceNames.begin()), textOf(json[u"name"]), textOf(json[u"path"]),
                     textOf(json[u"fingerprint"])};
    if (!input.path.empty()) {
        input.path = (folder / input.path).lexically_normal();
        if (input.path.size() > 1 && input.path.ends_with('/'))
            input.path.pop_back();
    }
    for (const QJsonValue file : json[u"files"].toArray()) {
        auto bytes = file[u"text"].isString() ? textOf(file[u"text"]) : decodeBase64(textOf(file[u"base64"]));
        if (!bytes)
            return std::nullopt;
        input.files.push_back({textOf(file[u"path"]), memoryContent(std::move(*bytes))});
    }
    return input;
}

Pin pinFrom(const QJsonValue& json)
{
    const QJsonValue object = json[u"object"];
    Pin pin{textOf(json[u"title"]),
            textOf(json[u"note"]),
            std::size_t(countOf(json[u"cluster"])),
            {textOf(object[u"group"]), textOf(object[u"kind"]), textOf(object[u"namespace"]), textOf(object[u"name"])},
            textOf(json[u"finding"])};
    if (const auto begin = parseTime(textOf(json[u"begin"])))
        pin.time = {*begin, std::max(*begin, parseTime(textOf(json[u"end"])).value_or(*begin))};
    for (const QJsonValue place : json[u"places"].toArray())
        pin.places.push_back({std::size_t(countOf(place[u"input"])), textOf(place[u"file"]), countOf(place[u"offset"]),
                              std::uint32_t(countOf(place[u"length"])), textOf(place[u"quote"])});
    return pin;
}

ExportNotes exportNotesFrom(const QJsonValue& json)
{
    ExportNotes notes;
    for (const QJsonValue word : json[u"hide"].toArray())
        notes.hidden.push_back(textOf(word));
    for (const QJsonValue word : json[u"keep"].toArray())
        notes.kept.push_back(textOf(word));
    for (std::size_t part = 0; part < draftKeys.size(); ++part)
        notes.draft.*draftParts[part] = textOf(json[toQString(draftKeys[part])]);
    return notes;
}

/// The first member, at any depth, that the format knows and that holds something else than the format says. Reading it
/// as empty would lose it at the next save.
std::optional<QString> malformedMember(const QJsonObject& json)
{
    using enum QJsonValue::Type;
    static const std::map<std::string_view, QJsonValue::Type> types{
        {"notes", String},       {"pins", Array},       {"dismissed", Array},    {"title", String}, {"note", String},
        {"cluster", Double},     {"finding", String},   {"object", Object},      {"places", Array}, {"input", Double},
        {"file", String},        {"offset", Double},    {"length", Double},      {"quote", String}, {"path", String},
        {"fingerprint", String}, {"files", Array},      {"export", Object},      {"hide", Array},   {"keep", Array},
        {"summary", String},     {"component", String}, {"description", String}, {"steps", String}};
    for (const QString& key : json.keys()) {
        const QJsonValue value = json[key];
        const std::string name = key.toStdString();
        if ((name == "begin" || name == "end") && !parseTime(textOf(value)))
            return key;
        const auto known = types.find(name);
        if (known != types.end() && value.type() != known->second)
            return key;
        if (known == types.end() && name != "inputs")
            continue;
        if (auto inner = name == "export" ? malformedMember(value.toObject()) : std::nullopt)
            return inner;
        for (const QJsonValue element : value.toArray()) {
            if (element.type() != (name == "dismissed" || name == "hide" || name == "keep" ? String : Object))
                return key;
            if (auto inner = malformedMember(element.toObject()))
                return inner;
        }
    }
    return std::nullopt;
}

Result<QJsonObject> readJson(const std::string& path)
{
    QFile file(toQString(path));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Message::tr("Cannot open %1: %2").arg(path).arg(file.errorString().toStdString()));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &error);
    if (document.isNull())
        return fail(Message::tr("The case file %1 is damaged: %2 at byte %3.")
                        .arg(path)
                        .arg(error.errorString().toStdString())
                        .arg(error.offset));
    return document.object();
}

Result<> refuseNewer(const QJsonObject& json, const std::string& path)
{
    const qint64 version = json[u"version"].toInteger();
    if (textOf(json[u"format"]) != formatName || version <= formatVersion)
        return {};
    return fail(
        Message::tr(
            "%1 was saved by a newer Gatherscope: it is a version %2 case file, and this program knows version %3. Update Gatherscope to open it. The file has not been changed.")
            .arg(path)
            .arg(version)
            .arg(formatVersion));
}

} // namespace

bool isCaseFile(const std::string& path)
{
    static const Pattern start(concat(R"(^\s*\{\s*"format"\s*:\s*")", formatName, "\""));
    constexpr std::uint64_t bytesToJudge = 100;
    std::error_code ignored;
    return fs::is_regular_file(path, ignored)
        && (path.ends_with(caseFileSuffix)
            || start.matches(contentOfPieces({path})->text(0, bytesToJudge).value_or("")));
}

Result<SavedCase> readCaseFile(const std::string& path)
{
    const auto read = readJson(path);
    if (!read)
        return fail(read.error());
    const QJsonObject& json = *read;
    if (const auto known = refuseNewer(json, path); !known)
        return fail(known.error());
    if (textOf(json[u"format"]) != formatName || json[u"version"].toInteger() < 1 || !json[u"inputs"].isArray())
        return fail(
            Message::tr("%1 is not a Gatherscope case file: it lacks the format's name, version or inputs.").arg(path));

    if (const auto member = malformedMember(json))
        return fail(Message::tr("The case file %1 is damaged: a member \"%2\" cannot be understood.")
                        .arg(path)
                        .arg(member->toStdString()));

    SavedCase saved{.notes = {textOf(json[u"notes"])}, .recoveryOf = textOf(json[u"recoveryOf"])};
    for (const QJsonValue entry : json[u"inputs"].toArray()) {
        auto input = inputFrom(entry, folderHolding(path));
        if (!input)
            return fail(Message::tr("The case file %1 is damaged: input %2 cannot be understood.")
                            .arg(path)
                            .arg(saved.inputs.size() + 1));
        saved.inputs.push_back(std::move(*input));
    }
    for (const QJsonValue pin : json[u"pins"].toArray())
        saved.notes.pins.push_back(pinFrom(pin));
    for (const QJsonValue key : json[u"dismissed"].toArray())
        saved.notes.dismissed.insert(textOf(key));
    saved.notes.exports = exportNotesFrom(json[u"export"]);
    return saved;
}

Result<> writeCaseFile(const SavedCase& saved, const std::string& path)
{
    if (auto known = refuseNewer(isCaseFile(path) ? readJson(path).value_or(QJsonObject()) : QJsonObject(), path);
        !known)
        return known;
    for (const SavedInput& input : saved.inputs) {
        // A case may be kept in the folder that it is about.
        if (auto apart = checkIsNoPartOf(input.path, path); !apart && !isCaseFile(path))
            return apart;
    }
    const auto text = toText(saved, folderHolding(path));
    if (!text)
        return fail(text.error());
    return writeWholeFile(path, *text);
}

Result<> addSavedCase(CaseLoader& loader, const std::string& path, const Job& job)
{
    auto saved = readCaseFile(path);
    if (!saved)
        return fail(saved.error());
    for (SavedInput& input : saved->inputs) {
        const InputState state = findInput(input, path, job);
        if (state == InputState::Missing)
            return fail(
                Message::tr(
                    "The input %1 of the case %2 is missing. Put it there or beside the case file, or open the case in the window, which asks where it is.")
                    .arg(input.path.empty() ? input.name : input.path)
                    .arg(path));
        if (state == InputState::Changed)
            return fail(
                Message::tr(
                    "The input %1 has changed since the case %2 was saved. Name the input itself, or open the case in the window and save it again.")
                    .arg(input.path)
                    .arg(path));
    }
    return addSavedInputs(loader, saved->inputs, job);
}

} // namespace gs
