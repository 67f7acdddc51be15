#include "core/export/redaction/AliasMap.h"

#include "core/base/JsonWriter.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/base/WholeFile.h"
#include "core/document/JsonParser.h"
#include "core/input/Content.h"

#include <QDir>
#include <QFileInfo>

namespace gs {

namespace {

constexpr std::array<std::string_view, 13> kindIds{"credential", "cluster-id", "cluster", "domain", "host",
                                                   "node",       "ipv4",       "ipv6",    "mac",    "email",
                                                   "user",       "account",    "word"};

/// Addresses and IDs keep their form, in ranges that no network uses, so that whatever reads them still can.
std::string makeAlias(std::string_view value, Sensitive kind, int number)
{
    const auto named = [number](std::string_view what) {
        return concat("anon-", what, QString::asprintf("-%03d", number).toStdString());
    };
    const int high = number >> 16 & 0xFF;
    const int middle = number >> 8 & 0xFF;
    const int low = number & 0xFF;
    switch (kind) {
    case Sensitive::Credential:
        return "REDACTED-" + std::to_string(number);
    case Sensitive::ClusterId:
        return QString::asprintf("a11a5000-0000-4000-8000-%012d", number).toStdString();
    case Sensitive::Ipv4:
        return QString::asprintf("240.%d.%d.%d", high, middle, low).toStdString();
    case Sensitive::Ipv6:
        return QString::asprintf("2001:db8:a11a:%x::%x", high, number & 0xFFFF).toStdString();
    case Sensitive::Mac:
        return QString::asprintf("02:a1:1a:%02x:%02x:%02x", high, middle, low).toStdString();
    case Sensitive::Domain:
        return named("domain") + ".example";
    case Sensitive::Email:
        return named("email") + "@anon.example";
    case Sensitive::Node:
        return named(contains(value, "master") ? "master" : contains(value, "worker") ? "worker" : "node");
    default:
        return named(sensitiveId(kind));
    }
}

const Pattern& aliasForm()
{
    static const Pattern form(
        R"(anon-(?:domain-\d{3,}\.example|email-\d{3,}@anon\.example|(?:cluster|host|node|master|worker|user|account|word)-\d{3,}))"
        R"(|REDACTED-\d+|a11a5000-0000-4000-8000-\d{12}|(?<![\d.])240\.\d\.\d{1,3}\.\d{1,3})"
        R"(|2001:db8:a11a:[\da-f]+::[\da-f]+|02:a1:1a(?::[\da-f]{2}){3})");
    return form;
}

} // namespace

std::string_view sensitiveId(Sensitive kind)
{
    return kindIds[std::size_t(kind)];
}

const AliasMap::Entry& AliasMap::add(std::string_view value, Sensitive kind)
{
    const auto [entry, isNew] = m_entries.try_emplace(lowerCase(value));
    if (isNew)
        entry->second = {kind, makeAlias(entry->first, kind, ++m_counts[kind])};
    return entry->second;
}

const AliasMap::Entry* AliasMap::find(std::string_view value) const
{
    const auto entry = m_entries.find(lowerCase(value));
    return entry == m_entries.end() ? nullptr : &entry->second;
}

Result<AliasMap> AliasMap::read(const std::string& path)
{
    AliasMap map;
    const QFileInfo file(toQString(path));
    if (!file.exists())
        return map;
    const auto document = diskContent(path, std::uint64_t(file.size()))->text().and_then([](const std::string& text) {
        return parseJson(text);
    });
    if (!document)
        return fail(Message::tr("The alias map %1 cannot be read: %2").arg(path).arg(document.error()));
    const Value aliases = (*document)->root()["aliases"];
    if (!aliases.isList())
        return fail(Message::tr("%1 is not an alias map. Name another file.").arg(path));
    for (const Value entry : aliases) {
        const auto* id = std::ranges::find(kindIds, entry["kind"].text());
        if (id == kindIds.end() || !isAlias(entry["alias"].text()))
            return fail(Message::tr("The alias map %1 has an entry that this version does not know.").arg(path));
        const auto kind = Sensitive(id - kindIds.begin());
        map.m_entries[lowerCase(entry["value"].text())] = {kind, entry["alias"].string()};
        ++map.m_counts[kind];
    }
    return map;
}

Result<> AliasMap::write(const std::string& path, const std::map<std::string, std::string>& origins) const
{
    JsonWriter json;
    json.object([&] {
        json.key("aliases").array([&] {
            for (const auto& pair : m_entries) {
                if (pair.second.kind == Sensitive::Credential)
                    continue;
                json.object([&] {
                    json.field("alias", pair.second.alias);
                    json.field("value", pair.first);
                    json.field("kind", sensitiveId(pair.second.kind));
                });
            }
        });
        json.key("origins").object([&] {
            for (const auto& [place, origin] : origins)
                json.field(place, origin);
        });
    });
    QDir().mkpath(QFileInfo(toQString(path)).absolutePath());
    return writeWholeFile(path, json.take(), Overwrite::Allow, Readers::OwnerOnly).map_error([](Message cause) {
        return Message::tr("The alias map was not saved. %1").arg(std::move(cause));
    });
}

std::vector<std::string_view> aliasesIn(std::string_view text)
{
    std::vector<std::string_view> aliases;
    for (const Pattern::Match& match : aliasForm().findAll(text))
        aliases.push_back(match[0]);
    return aliases;
}

bool isAlias(std::string_view text)
{
    const auto match = aliasForm().find(text);
    return match && match->front().size() == text.size();
}

} // namespace gs
