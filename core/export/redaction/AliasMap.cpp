#include "core/export/redaction/AliasMap.h"

#include "core/base/JsonWriter.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/base/WholeFile.h"
#include "core/document/JsonParser.h"
#include "core/input/Content.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

namespace gs {

namespace {

constexpr std::array<std::string_view, 16> kindIds{"credential", "cluster-id", "cluster", "domain", "host", "node",
                                                   "ipv4",       "ipv6",       "mac",     "email",  "user", "account",
                                                   "word",       "namespace",  "name",    "value"};

constexpr std::int64_t mostAliases = 0xFFFFFF;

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
        // Diagnosis knows the API's Service by its usual addresses.
        if (value == "172.30.0.1" || value == "10.96.0.1")
            return value == "172.30.0.1" ? "240.9.0.1" : "240.9.1.1";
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
        R"(anon-(?:domain-\d{3,}\.example|email-\d{3,}@anon\.example|(?:cluster|host|node|master|worker|user|account|word|namespace|name|value)-\d{3,}))"
        R"(|REDACTED-\d+|a11a5000-0000-4000-[89]000-\d{12}|a11a5e[\da-f]{10,}+|(?<![\d.])240\.\d\.\d{1,3}\.\d{1,3})"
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
    const auto [place, isNew] = m_entries.try_emplace(lowerCase(value));
    auto& [lower, entry] = *place;
    if (isNew) {
        entry = {kind, kind == Sensitive::Value ? keyedAlias(lower) : makeAlias(lower, kind, ++m_counts[kind]),
                 kind == Sensitive::Value};
        m_values[entry.alias] = lower;
    }
    if (kind == Sensitive::Credential) {
        entry.mayBeCredential = true;
        m_credentials.insert(lower);
    }
    return entry;
}

/// UUIDs and long hexadecimal numbers keep their form, so that whatever reads them still can.
std::string AliasMap::keyedAlias(std::string_view value)
{
    static const Pattern uuid(R"(^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\z)");
    static const Pattern number(R"(^[\da-f]{16,64}\z)");
    if (m_key.empty()) {
        std::array<quint32, 8> random{};
        QRandomGenerator::system()->generate(random.begin(), random.end());
        m_key = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex().toStdString();
    }
    for (QByteArray hash = QByteArray::fromStdString(std::string(value));;) {
        hash = QMessageAuthenticationCode::hash(hash, QByteArray::fromStdString(m_key), QCryptographicHash::Sha256)
                   .toHex();
        const qulonglong figure = hash.left(15).toULongLong(nullptr, 16);
        std::string alias = number.matches(value) ? ("a11a5e" + hash.toStdString()).substr(0, value.size())
            : uuid.matches(value)
            ? QString::asprintf("a11a5000-0000-4000-9000-%012llu", figure % 1'000'000'000'000).toStdString()
            : QString::asprintf("anon-value-%07llu", figure % 10'000'000).toStdString();
        if (!m_values.contains(alias))
            return alias;
    }
}

void AliasMap::vouchFor(std::string_view redactedName)
{
    for (const std::string_view alias : aliasesIn(redactedName)) {
        const auto value = m_values.find(alias);
        if (Entry* entry = value == m_values.end() ? nullptr : &m_entries.at(value->second);
            entry && entry->kind == Sensitive::Value)
            entry->mayBeCredential = m_credentials.contains(value->second);
    }
}

std::string AliasMap::restored(std::string_view text) const
{
    std::string out;
    const char* done = text.data();
    for (const std::string_view alias : aliasesIn(text)) {
        const auto value = m_values.find(alias);
        if (value == m_values.end() || m_credentials.contains(value->second))
            continue;
        out.append(done, alias.data()).append(value->second);
        done = alias.data() + alias.size();
    }
    return out.append(done, text.data() + text.size());
}

/// The end of a password and the host after it look like an e-mail address.
bool AliasMap::isPartOfCredential(std::string_view value) const
{
    constexpr std::size_t shortestTelling = 4;
    const std::string_view local = before(value, "@");
    return local.size() < value.size() && local.size() >= shortestTelling
        && std::ranges::any_of(
               m_credentials, [&](const std::string& credential) { return credential.ends_with(local); });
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
        map.m_values[entry["alias"].string()] = lowerCase(entry["value"].text());
        ++map.m_counts[kind];
    }
    // A number that was given to a value which is not written must not be given again.
    for (const Value count : (*document)->root()["counts"]) {
        if (const auto* id = std::ranges::find(kindIds, count.key()); id != kindIds.end()) {
            int& given = map.m_counts[Sensitive(id - kindIds.begin())];
            given = std::max(given, int(std::clamp<std::int64_t>(count.integer().value_or(0), 0, mostAliases)));
        }
    }
    map.m_key = (*document)->root()["key"].string();
    return map;
}

Result<> AliasMap::write(const std::string& path, const std::map<std::string, std::string>& origins) const
{
    JsonWriter json;
    json.object([&] {
        json.key("aliases").array([&] {
            for (const auto& pair : m_entries) {
                if (pair.second.mayBeCredential || isPartOfCredential(pair.first))
                    continue;
                json.object([&] {
                    json.field("alias", pair.second.alias);
                    json.field("value", pair.first);
                    json.field("kind", sensitiveId(pair.second.kind));
                });
            }
        });
        json.key("counts").object([&] {
            for (const auto& count : m_counts) {
                if (count.first != Sensitive::Credential)
                    json.field(sensitiveId(count.first), count.second);
            }
        });
        json.field("key", m_key);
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
