#include "core/knowledge/Pack.h"

#include "core/base/Text.h"
#include "core/document/YamlParser.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace gs {

namespace {

/// What the statement and its object give to every text.
constexpr std::array<std::string_view, 5> givenNames{"subject", "name", "namespace", "speaker", "reason"};

/// Reads the values of one file, and keeps the first thing that is wrong with them.
class PackReader {
public:
    PackReader(const PackText& pack, Expression::Trust trust)
        : m_pack(pack)
        , m_trust(trust)
    {
        for (std::size_t at = pack.text.find('\n'); at != pack.text.npos; at = pack.text.find('\n', at + 1))
            m_lineEnds.push_back(at);
    }

    /// Goes on to the YAML document `text`, which is a part of the pack's.
    void open(std::string_view text)
    {
        const auto begin = std::size_t(text.data() - m_pack.text.data());
        const auto document = parseYaml(text, sourceRange(FileId(0), begin, begin + text.size()));
        m_document = document.value_or(nullptr);
        if (document)
            return;
        // A syntax error has the problem and its line within the document.
        const auto& details = document.error().arguments();
        if (details.size() == 2 && std::holds_alternative<std::int64_t>(details[1]))
            refuseLine(lineAt(begin) + std::size_t(std::get<std::int64_t>(details[1])) - 1,
                       Message::tr("this is not valid YAML: %1").arg(std::get<std::string>(details[0])));
        else
            refuseLine(lineAt(begin), document.error());
    }

    Value root() const { return m_document ? m_document->root() : Value(); }
    const Message& error() const { return m_error; }

    std::size_t lineOf(Value value) const { return lineAt(value.source().offset); }
    void refuse(Value where, const Message& why) { refuseLine(lineOf(where), why); }

    void allowKeys(Value map, std::initializer_list<std::string_view> keys)
    {
        if (!map.isMap())
            return refuse(map, Message::tr("keys and values are expected here"));
        std::set<std::string_view> seen;
        for (const Value member : map) {
            if (std::ranges::find(keys, member.key()) == keys.end())
                refuse(member,
                       Message::tr("there is no key \"%1\". The keys are: %2")
                           .arg(member.key())
                           .arg(join({keys.begin(), keys.end()}, ", ")));
            else if (!seen.insert(member.key()).second)
                refuse(member, Message::tr("the key \"%1\" stands twice").arg(member.key()));
        }
    }

    std::string text(Value value)
    {
        if (value.isMap() || value.isList())
            refuse(value, Message::tr("a text is expected here. Quote one that starts with a bracket or holds \": \""));
        return value.string();
    }

    /// A list may be written as its only entry.
    template <typename Read>
    auto list(Value value, const Read& read)
    {
        std::vector<decltype(read(value))> all;
        if (value && !value.isList())
            all.push_back(read(value));
        for (const Value entry : value.isList() ? value : Value())
            all.push_back(read(entry));
        return all;
    }

    std::vector<std::string> texts(Value value)
    {
        return list(value, [&](Value entry) { return text(entry); });
    }

    std::vector<Expression> patterns(Value value, Expression::Names names = Expression::Names::Masked)
    {
        return list(value, [&](Value entry) {
            // A block scalar ends with a line feed, which no wording holds.
            std::string written = text(entry);
            while (written.ends_with('\n'))
                written.pop_back();
            const auto pattern = Expression::of(written, m_trust, names);
            if (!pattern || written.empty())
                refuse(entry, pattern ? Message::tr("the pattern is empty") : pattern.error());
            return pattern ? *pattern : *Expression::of("$.", m_trust);
        });
    }

    std::optional<Expression> pattern(Value value, Expression::Names names)
    {
        text(value);
        return value && !value.isList() ? std::optional(patterns(value, names).at(0)) : std::nullopt;
    }

    template <typename Choice>
    Choice choice(Value value, Choice fallback, std::initializer_list<std::pair<std::string_view, Choice>> choices)
    {
        std::vector<std::string> names;
        for (const auto& [name, meaning] : choices) {
            if (lowerCase(text(value)) == name)
                return meaning;
            names.emplace_back(name);
        }
        if (value)
            refuse(value, Message::tr("%1 must be one of: %2").arg(value.key()).arg(join(names, ", ")));
        return fallback;
    }

    bool flag(Value value, bool fallback) { return choice(value, fallback, {{"true", true}, {"false", false}}); }

private:
    std::size_t lineAt(std::uint64_t offset) const
    {
        return std::size_t(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin()) + 1;
    }

    void refuseLine(std::size_t line, const Message& why)
    {
        if (m_error.empty())
            m_error = Message::joined({Message::verbatim(concat(m_pack.name, ":", std::to_string(line))), why}, ": ");
    }

    const PackText& m_pack;
    Expression::Trust m_trust;
    std::vector<std::size_t> m_lineEnds;
    DocumentPtr m_document;
    Message m_error;
};

/// YAML allows a document's markers nowhere else at the start of a line.
std::vector<std::string_view> documentsOf(std::string_view text)
{
    std::vector<std::string_view> documents;
    const char* begin = text.data();
    bool hasContent = false;
    const auto endAt = [&](const char* end) {
        if (std::exchange(hasContent, false))
            documents.emplace_back(std::exchange(begin, end), end);
    };
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = takeLine(rest);
        if ((line.starts_with("---") || line.starts_with("...")) && (line.size() == 3 || isSpace(line[3]))) {
            endAt(line.data());
            begin = line.data() + (line[0] == '.' ? 3 : 0);
            line.remove_prefix(3);
        }
        hasContent = hasContent || !(trimmed(line).empty() || trimmed(line).starts_with('#') || line.starts_with('%'));
    }
    endAt(text.data() + text.size());
    return documents;
}

void addCaptureNames(std::set<std::string>& names, const std::vector<Expression>& patterns)
{
    for (const Expression& pattern : patterns) {
        for (std::string& name : pattern.captureNames())
            names.insert(std::move(name));
    }
}

ErrorClasses readClasses(PackReader& reader, Value error, const ErrorParts& parts, std::set<std::string>& names)
{
    reader.allowKeys(error, {"attempt", "target", "failure"});
    const auto classes = [&](Value value, const std::vector<ErrorPart>& known) {
        return reader.list(value, [&](Value entry) {
            const auto part = std::ranges::find(known, entry.text(), &ErrorPart::id);
            if (part == known.end())
                reader.refuse(entry, Message::tr("there is no %1 \"%2\"").arg(value.key()).arg(entry.text()));
            else
                addCaptureNames(names, part->patterns);
            return entry.string();
        });
    };
    if (!error["failure"])
        reader.refuse(error, Message::tr("an error needs a failure"));
    names.insert({"host", "port", "address"});
    return {classes(error["attempt"], parts.attempts), classes(error["target"], parts.targets),
            classes(error["failure"], parts.failures)};
}

void readTriggers(PackReader& reader, Value entry, Signature& signature)
{
    const auto names
        = reader.flag(entry["insideNames"], false) ? Expression::Names::Visible : Expression::Names::Masked;
    signature.match = reader.patterns(entry["match"], names);
    signature.also = reader.patterns(entry["also"], names);
    signature.unless = reader.patterns(entry["unless"], Expression::Names::Visible);
    signature.with = reader.patterns(entry["with"], names);
    signature.recovery = reader.patterns(entry["recovery"], names);
    signature.speaker = reader.pattern(entry["speaker"], Expression::Names::Visible);
    if (signature.match.empty() == !entry["error"])
        reader.refuse(entry, Message::tr("a signature needs either match or error"));
    if (const Value releases = entry["releases"]) {
        reader.allowKeys(releases, {"from", "before"});
        signature.fromRelease = reader.text(releases["from"]);
        signature.beforeRelease = reader.text(releases["before"]);
    }
    const std::int64_t atLeast = entry["atLeast"] ? entry["atLeast"].integer().value_or(0) : 1;
    if (atLeast < 1 || atLeast > std::int64_t(keptLines))
        reader.refuse(entry["atLeast"], Message::tr("atLeast must be a number from 1 to %1").arg(keptLines));
    signature.atLeast = std::size_t(atLeast);
}

void readTexts(PackReader& reader, Value entry, const std::set<std::string>& names, Signature& signature)
{
    const auto words = [&](Value value) {
        const auto text = Template::of(reader.text(value));
        if (!text) {
            reader.refuse(value, text.error());
            return Template();
        }
        for (const Template::Slot& slot : text->slotsUsed()) {
            if (!slot.name.empty() && !names.contains(slot.name))
                reader.refuse(value, Message::tr("no pattern has a group (?<%1>...)").arg(slot.name));
        }
        return *text;
    };
    signature.title = words(entry["title"]);
    signature.detail = words(entry["detail"]);
    signature.remedy = words(entry["remedy"]);
    signature.confirm = words(entry["confirm"]);
    signature.alternatives = reader.list(entry["alternatives"], words);
    signature.subject = words(entry["subject"]);
    signature.suspects = reader.list(entry["suspects"], words);
    if (entry["facts"] && !entry["facts"].isMap())
        reader.allowKeys(entry["facts"], {});
    for (const Value fact : entry["facts"])
        signature.facts.emplace_back(fact.key(), words(fact));
    if (signature.title.empty())
        reader.refuse(entry, Message::tr("a signature needs a title"));
}

bool isId(std::string_view id)
{
    return !id.empty()
        && std::ranges::all_of(id, [](unsigned char c) { return std::isalnum(c) || c == '-' || c == '_' || c == '.'; });
}

Signature readSignature(PackReader& reader, Value entry, const ErrorParts& parts, Signature signature)
{
    reader.allowKeys(entry, {"id",       "rule",     "match",    "error",   "also",        "unless",       "with",
                             "recovery", "speaker",  "releases", "atLeast", "insideNames", "severity",     "rank",
                             "lasting",  "title",    "detail",   "remedy",  "confirm",     "alternatives", "subject",
                             "suspects", "explains", "facts",    "alerts",  "source",      "fires",        "quiet"});
    signature.line = reader.lineOf(entry);
    signature.id = reader.text(entry["id"]);
    signature.rule = entry["rule"] ? reader.text(entry["rule"]) : signature.id;
    if (!isId(signature.id) || !isId(signature.rule))
        reader.refuse(entry, Message::tr("a signature needs an id of letters, digits and dashes"));
    readTriggers(reader, entry, signature);

    std::set<std::string> names(givenNames.begin(), givenNames.end());
    if (entry["error"])
        signature.error = readClasses(reader, entry["error"], parts, names);
    for (const auto* patterns : {&signature.match, &signature.also, &signature.with})
        addCaptureNames(names, *patterns);
    readTexts(reader, entry, names, signature);

    signature.severity
        = reader.choice(entry["severity"], Severity::Warning,
                        {{"error", Severity::Error}, {"warning", Severity::Warning}, {"info", Severity::Info}});
    signature.insight = reader.choice(entry["rank"], signature.error ? Insight::General : Insight::Particular,
                                      {{"cause", Insight::Particular},
                                       {"fault", Insight::Stated},
                                       {"general", Insight::General},
                                       {"symptom", Insight::Symptom}});
    // Whoever writes a signature for their own product wants to hear of it.
    signature.persistence
        = reader.flag(entry["lasting"], signature.fromUser) ? Persistence::Lasting : Persistence::Passing;
    signature.explains = reader.texts(entry["explains"]);
    signature.alerts = reader.texts(entry["alerts"]);
    signature.sources = reader.texts(entry["source"]);
    const auto example = [&](Value value) { return Example{reader.text(value), reader.lineOf(value)}; };
    signature.fires = reader.list(entry["fires"], example);
    signature.quiet = reader.list(entry["quiet"], example);
    return signature;
}

} // namespace

Result<std::vector<Signature>> readPack(const PackText& pack, const ErrorParts& parts, Expression::Trust trust)
{
    PackReader reader(pack, trust);
    const Message howItStarts = Message::tr("a pack starts with \"signatures:\" and a list of them");
    const std::vector<std::string_view> documents = documentsOf(pack.text);
    if (documents.empty())
        reader.refuse({}, howItStarts);
    std::vector<Signature> signatures;
    for (const std::string_view document : documents) {
        reader.open(document);
        const Value entries = reader.root()["signatures"];
        if (entries.isList())
            reader.allowKeys(reader.root(), {"signatures"});
        else
            reader.refuse(entries ? entries : reader.root(), howItStarts);
        for (const Value entry : entries)
            signatures.push_back(
                readSignature(reader, entry, parts, {.pack = pack.name, .fromUser = trust == Expression::Trust::User}));
    }
    if (!reader.error().empty())
        return fail(reader.error());
    return signatures;
}

Result<ErrorParts> readErrorParts(const PackText& pack, Expression::Trust trust)
{
    PackReader reader(pack, trust);
    reader.open(pack.text);
    const auto partsOf = [&](std::string_view key, Expression::Names names) {
        return reader.list(reader.root()[key], [&](Value entry) {
            reader.allowKeys(entry, {"id", "match", "until"});
            return ErrorPart{reader.text(entry["id"]), reader.patterns(entry["match"], names),
                             reader.pattern(entry["until"], Expression::Names::Visible)};
        });
    };
    ErrorParts parts{partsOf("attempts", Expression::Names::Masked),
                     reader.patterns(reader.root()["addresses"], Expression::Names::Visible),
                     partsOf("targets", Expression::Names::Visible), partsOf("failures", Expression::Names::Masked)};
    if (!reader.error().empty())
        return fail(reader.error());
    return parts;
}

} // namespace gs
