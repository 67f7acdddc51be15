#include "core/export/redaction/Redactor.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/ValueText.h"
#include "core/model/Snapshot.h"

namespace gs {

namespace {

/// Whatever is still encoded below this is removed unread.
constexpr int deepestEncoding = 6;
/// Base64 and compressed bytes spell any shorter word by chance.
constexpr std::size_t shortestInNoise = 8;
/// Anything shorter may be plain words that decode by chance.
constexpr std::size_t shortestNoise = 32;

/// Where the name starts whose last labels start at `at`.
std::size_t startOfName(std::string_view text, std::size_t at)
{
    while (at > 0 && (isLetter(text[at - 1]) || isDigit(text[at - 1]) || text[at - 1] == '-' || text[at - 1] == '.'))
        --at;
    return text.find_first_not_of(".-", at);
}

bool isCompressedPicture(std::string_view bytes)
{
    return bytes.starts_with("\x89PNG") || bytes.starts_with("%PDF-");
}

/// Our reports and pictures escape all cluster text, so a plain word in a tag or the style sheet is our own, as the
/// user "max" is not meant by "max-width".
bool isWordOfMarkup(std::string_view document, std::string_view word)
{
    static const Pattern start(R"((?i)^<(?:!doctype html|\?xml|svg))");
    if (!std::ranges::all_of(word, isLetter) || !start.matches(document))
        return false;
    const std::string_view lead = document.substr(0, offsetIn(document, word));
    const std::size_t open = lead.rfind('<');
    return lead.find('>', open) == lead.npos || lead.substr(open).starts_with("<style");
}

/// The line breaks of `text` with the indentation that follows them.
std::string lineBreaksOf(std::string_view text)
{
    std::string breaks;
    for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1))
        breaks += text.substr(at, text.find_first_not_of(' ', at + 1) - at);
    return breaks;
}

} // namespace

Redactor::Redactor(const Snapshot& snapshot, RedactionChoice choice, AliasMap earlier, const Job& job)
    : m_choice(std::move(choice))
    , m_aliases(std::move(earlier))
{
    if (!enabled())
        return;
    m_names = ClusterNames::of(snapshot);
    for (std::string& name : m_choice.kept)
        name = lowerCase(trimmed(name));
    Edits unused;
    for (const auto& [value, kind] : m_names.identities)
        judge({value, kind}, unused);
    for (const std::string& word : m_choice.words) {
        // The scan folds only the case of ASCII.
        const QString text = toQString(trimmed(word));
        const QString capitalised = text.left(1).toUpper() + text.mid(1).toLower();
        for (const QString& spelling : {text, text.toLower(), text.toUpper(), capitalised}) {
            if (!text.isEmpty())
                m_known.add(spelling.toStdString(), m_aliases.add(text.toStdString(), Sensitive::Word));
        }
    }
    for (const ObjectVersion* version : m_names.telling) {
        if (job.stopped())
            return;
        const std::string text = snapshot.text(version->source).value_or("");
        // The items of the API's own lists do not say their kind.
        if (version->encoding == Encoding::Json)
            learnFrom(concat(R"({"kind":")", version->ref.kind, R"(","item":)", text, "}"));
        else
            learnFrom(std::string(version->column, ' ') + text);
    }
}

Redactor::Edits Redactor::editsByForm(std::string_view text, std::string_view blanked,
                                      const std::vector<EncodedText>& encodedParts)
{
    Edits edits;
    const auto judgeAll = [&](std::string_view searched, const auto& finder, const std::vector<KeyText>& keys) {
        Sightings sightings;
        finder(searched, keys, sightings);
        for (Sighting& sighting : sightings) {
            sighting.text = text.substr(offsetIn(searched, sighting.text), sighting.text.size());
            judge(sighting, edits);
        }
    };
    std::vector<KeyText> keys = keysIn(blanked);
    judgeAll(blanked, findCredentials, keys);

    // These are searched once they are decoded. As they stand, "%2Fgithub.com" would pass for a private domain.
    std::string plain(blanked);
    for (const EncodedText& encoded : encodedParts) {
        if (encoded.form != EncodedText::Form::Base64)
            std::fill_n(plain.data() + offsetIn(blanked, encoded.text), encoded.text.size(), '\0');
    }
    for (KeyText& key : keys)
        key.name = std::string_view(plain).substr(offsetIn(blanked, key.name), key.name.size());
    judgeAll(plain, findIdentities, keys);
    return edits;
}

void Redactor::learnFrom(std::string_view text)
{
    if (enabled())
        learnFrom(text, 0);
}

void Redactor::learnFrom(std::string_view text, int depth)
{
    const std::string blanked = withBlankedEscapes(text);
    const std::vector<EncodedText> encodedParts = findEncodedText(blanked);
    editsByForm(text, blanked, encodedParts);
    for (const EncodedText& encoded : encodedParts) {
        // Every namespace has the same certificates.
        if (!encoded.decoded.empty() && depth < deepestEncoding && m_learnt.insert(encoded.decoded).second)
            learnFrom(encoded.decoded, depth + 1);
    }
}

std::vector<KnownValues::Hit> Redactor::knownIn(std::string_view text, std::string_view blanked,
                                                const std::vector<EncodedText>& encodedParts)
{
    auto hits = m_known.find(text, blanked);

    std::vector<bool> isNoise(text.size(), isCompressedPicture(text));
    for (const EncodedText& encoded : encodedParts) {
        if (encoded.form != EncodedText::Form::Percent && encoded.text.size() >= shortestNoise)
            std::fill_n(isNoise.begin() + std::ptrdiff_t(offsetIn(blanked, encoded.text)), encoded.text.size(), true);
    }
    std::erase_if(hits, [&](const KnownValues::Hit& hit) {
        return hit.text.size() < shortestInNoise && isNoise[offsetIn(text, hit.text)];
    });
    return hits;
}

std::string Redactor::redacted(std::string_view text)
{
    m_learning = false;
    m_learnt.clear();
    return enabled() ? redacted(text, 0) : std::string(text);
}

std::string Redactor::redacted(std::string_view text, int depth)
{
    const std::string blanked = withBlankedEscapes(text);
    const std::vector<EncodedText> encodedParts = findEncodedText(blanked);
    Edits edits = editsByForm(text, blanked, encodedParts);
    for (const EncodedText& encoded : encodedParts) {
        const std::string_view original = text.substr(offsetIn(blanked, encoded.text), encoded.text.size());
        if (encoded.form == EncodedText::Form::Opaque || depth == deepestEncoding)
            replace(original, Sensitive::Credential, Reach::Here, edits);
        else if (const std::string inner = redacted(encoded.decoded, depth + 1); inner != encoded.decoded)
            edits.push_back({original, nullptr, encodedAs(encoded.form, inner)});
    }
    for (const KnownValues::Hit& hit : knownIn(text, blanked, encodedParts)) {
        edits.push_back({hit.text, hit.entry});
        // Whatever a known domain ends in, a name under it is a host.
        const std::size_t at = offsetIn(text, hit.text);
        if (hit.entry->kind == Sensitive::Domain && at > 0 && text[at - 1] == '.' && m_aliases.find(hit.text)) {
            const std::size_t begin = startOfName(blanked, at);
            judgeHost(text.substr(begin, endIn(text, hit.text) - begin), Sensitive::Host, edits);
        }
    }

    // The first and longest wins. One that reaches beyond it is applied too, so that no part of a value is left.
    std::ranges::stable_sort(edits, {}, [&](const Edit& edit) {
        return std::pair(offsetIn(text, edit.text), -std::ptrdiff_t(edit.text.size()));
    });
    std::string out;
    std::size_t done = 0;
    for (const Edit& edit : edits) {
        const std::size_t begin = std::max(done, offsetIn(text, edit.text));
        const std::size_t end = endIn(text, edit.text);
        if (end <= done)
            continue;
        out += text.substr(done, begin - done);
        if (edit.entry) {
            out += edit.entry->alias;
            m_used.insert(edit.entry);
        } else if (begin == offsetIn(text, edit.text)) {
            out += edit.encoded;
        }
        out += lineBreaksOf(text.substr(begin, end - begin));
        done = end;
    }
    return out += text.substr(done);
}

std::optional<Message> Redactor::survivorIn(std::string_view bytes, int depth)
{
    const std::string blanked = withBlankedEscapes(bytes);
    const auto encodedParts = isCompressedPicture(bytes) || depth == deepestEncoding ? std::vector<EncodedText>()
                                                                                     : findEncodedText(blanked);
    auto hits = knownIn(bytes, blanked, encodedParts);
    std::erase_if(hits, [&](const KnownValues::Hit& hit) { return isWordOfMarkup(bytes, hit.text); });
    if (!hits.empty()) {
        const Sensitive kind = hits[0].entry->kind;
        return kind == Sensitive::Credential
            ? Message::tr("a credential")
            : Message::verbatim(concat("\"", hits[0].text, "\" (", sensitiveId(kind), ")"));
    }
    for (const EncodedText& encoded : encodedParts) {
        if (auto survivor = encoded.decoded.empty() ? std::nullopt : survivorIn(encoded.decoded, depth + 1))
            return survivor;
    }
    return std::nullopt;
}

Result<> Redactor::requireClean(std::string_view bytes, std::string_view place)
{
    const auto survivor = enabled() ? survivorIn(bytes, 0) : std::nullopt;

    if (!survivor)
        return {};
    return fail(
        Message::tr(
            "The export is refused, because %1 still stands in %2 after redaction. If it is a harmless word that the report itself uses, take it off the words to hide, or add it to the names to keep.")
            .arg(*survivor)
            .arg(place));
}

std::map<Sensitive, std::size_t> Redactor::replacedCounts() const
{
    std::map<Sensitive, std::size_t> counts;
    for (const AliasMap::Entry* entry : m_used)
        ++counts[entry->kind];
    return counts;
}

} // namespace gs
