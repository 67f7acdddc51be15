#include "core/analysis/machineconfig/MachineConfigParts.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/input/Decoders.h"

#include <QCryptographicHash>

namespace gs {

namespace {

using Parts = std::map<std::string, std::string>;

/// Far above any file that fits an object in etcd, unless it was made to burst.
constexpr std::size_t largestFile = 16 * limits::mebibyte;

Result<std::string> gunzipped(std::string packed)
{
    FunctionStream source = streamOf(memoryContent(std::move(packed)));
    const std::unique_ptr<ByteStream> stream = decodedStream(source, Wrapping::Gzip);
    std::string text;
    std::string block(blockBytes, '\0');
    while (const std::size_t count = text.size() > largestFile ? 0 : stream->read(block))
        text.append(block, 0, count);
    if (text.size() > largestFile)
        return fail(Message::tr("it unpacks to more than %1").arg(formatBytes(largestFile)));
    return stream->error().empty() ? Result<std::string>(std::move(text)) : fail(stream->error());
}

/// Bytes that cannot be shown still have to differ when they do.
std::string standIn(const Message& why, std::string_view bytes)
{
    const QByteArray digest
        = QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha256);
    return concat("# ", why.english(), "; ", formatBytes(bytes.size()), ", sha256 ", digest.toHex().toStdString(),
                  "\n");
}

std::string contentsOf(Value resource)
{
    const std::string_view source = resource["source"].text();
    if (!source.starts_with("data:"))
        return source.empty() ? "" : concat("# fetched from ", source, "\n");
    const auto bytes = decodeDataUrl(source);
    if (!bytes)
        return standIn(Message::tr("cannot be decoded: %1").arg(bytes.error()), source);
    return contains(*bytes, std::string_view("\0", 1)) || validUtf8(*bytes) != *bytes
        ? standIn(Message::tr("binary"), *bytes)
        : *bytes;
}

/// A first line with the members of an entry that are not its name or its text.
std::string attributesOf(Value entry)
{
    static const std::set<std::string_view> shownElsewhere{"path", "name", "contents", "append", "dropins"};
    std::set<std::string> attributes;
    for (const Value member : entry) {
        if (member.key() == "mode" && member.integer())
            attributes.insert("mode 0" + QString::number(*member.integer(), 8).toStdString());
        else if (!shownElsewhere.contains(member.key()))
            attributes.insert(concat(member.key(), " ", toJson(member, 0)));
    }
    return attributes.empty() ? "" : concat("# ", join({attributes.begin(), attributes.end()}, ", "), "\n");
}

void addSettings(Parts& parts, Value map, std::string_view prefix, const std::set<std::string_view>& except)
{
    for (const Value member : map) {
        if (!except.contains(member.key()) && (!member.empty() || !member.text().empty()))
            parts[concat(prefix, member.key())] = comparableYaml(member, Bookkeeping::Keep);
    }
}

/// Where a config has a path twice the later entry wins, as it does on a node.
Parts partsOf(Value config)
{
    const Value ignition = config.at("spec.config");
    Parts parts;
    for (const Value file : ignition.at("storage.files")) {
        std::string& text = parts[file["path"].string()] = attributesOf(file) + contentsOf(file["contents"]);
        for (const Value more : file["append"])
            text += contentsOf(more);
    }
    for (const Value unit : ignition.at("systemd.units")) {
        const std::string name = concat("unit ", unit["name"].text());
        parts[name] = attributesOf(unit) + unit["contents"].string();
        for (const Value dropIn : unit["dropins"])
            parts[concat(name, ".d/", dropIn["name"].text())] = dropIn["contents"].string();
    }
    addSettings(parts, config["spec"], "", {"config"});
    addSettings(parts, ignition, "", {"storage", "systemd"});
    addSettings(parts, ignition["storage"], "storage.", {"files"});
    return parts;
}

} // namespace

Result<std::string> decodeDataUrl(std::string_view url)
{
    if (!url.starts_with("data:") || !contains(url, ","))
        return fail(Message::tr("it is not a data: URL"));
    const std::string_view payload = after(url, ",");
    std::optional bytes
        = QByteArray::fromPercentEncoding(QByteArray(payload.data(), std::ssize(payload))).toStdString();
    if (before(url, ",").ends_with(";base64"))
        bytes = decodeBase64(*bytes);
    if (!bytes)
        return fail(Message::tr("it is not valid base64"));
    return wrappingOf(*bytes) == Wrapping::Gzip ? gunzipped(std::move(*bytes)) : std::move(*bytes);
}

std::vector<MachineConfigPart> differingParts(Value before, Value after)
{
    std::map<std::string, MachineConfigPart> all;
    for (auto& [name, text] : partsOf(before))
        all[name].before = std::move(text);
    for (auto& [name, text] : partsOf(after))
        all[name].after = std::move(text);
    std::vector<MachineConfigPart> differing;
    for (auto& [name, part] : all) {
        part.name = name;
        if (part.before != part.after)
            differing.push_back(std::move(part));
    }
    return differing;
}

} // namespace gs
