// The part of Redactor that decides whether a sighting is sensitive, and whether it is so wherever it stands.
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/Encodings.h"
#include "core/export/redaction/Redactor.h"
#include "core/export/redaction/ValueText.h"
#include "core/export/redaction/Vocabulary.h"

namespace gs {

namespace {

constexpr std::size_t shortestKnownName = 3;
constexpr std::size_t shortestUniqueNumber = 12;
constexpr std::size_t shortestRandomPart = 5;

bool hasDigit(std::string_view text)
{
    return std::ranges::any_of(text, isDigit);
}

/// A password such as "changeme" or "20260310" also stands in places where it is none.
bool isDistinctive(std::string_view credential, bool mayBeName)
{
    static const Pattern ordinary(R"(^(?:.{0,7}|[A-Z]?[a-z]{0,12}|[\d.:TZ-]{0,20}|.{2000}.*)\z|\n)");
    static const Pattern name(R"(^(?=.*(?:^|[./-])[a-z]{4,}(?:[./-]|\z))[a-z\d./-]+\z)");
    return !ordinary.matches(credential) && !(mayBeName && name.matches(credential));
}

/// Programs take a token in the place of a user, and a password can look like an e-mail address.
bool mayBeCredential(std::string_view value, Sensitive kind)
{
    static const Pattern key(R"((?=[A-Za-z]*+\d)(?=\d*+[A-Za-z])[A-Za-z\d]{16})");
    static const Pattern password(R"([A-Z].*@|@\d)");
    static const Pattern card(R"(^[3-6][\d -]{12,18}\z)");
    const bool isName
        = kind == Sensitive::User || kind == Sensitive::Account || kind == Sensitive::Email || kind == Sensitive::Host;
    return (isName && (key.matches(value) || card.matches(value)))
        || (kind == Sensitive::Email && password.matches(value));
}

} // namespace

void Redactor::replace(std::string_view value, Sensitive kind, Reach reach, Edits& edits)
{
    if (value.empty() || isAlias(value))
        return;
    const AliasMap::Entry& entry = m_aliases.add(value, mayBeCredential(value, kind) ? Sensitive::Value : kind);
    edits.push_back({value, &entry});
    if (!m_learning)
        return;
    if (reach == Reach::Everywhere && value.size() >= shortestKnownName)
        m_known.add(value, entry);
    else if (std::ranges::all_of(value, isLetter))
        m_proof.addValue(value);
}

/// For a name that is made of harmless words, which elsewhere may be just that.
void Redactor::replaceWords(std::string_view name, Sensitive kind, Edits& edits)
{
    replace(name, kind, Reach::Here, edits);
    if (m_learning && name.find_first_of("-_") != name.npos)
        m_proof.addName(replaced(name, "_", "-"), kind);
}

void Redactor::addName(std::string_view name, Sensitive kind)
{
    const bool isPlatform = kind == Sensitive::Namespace && isPlatformNamespace(name);
    if (m_learning && !isPlatform && !isGenericName(name) && !isHarmless(name) && !m_names.published.contains(name)
        && aliasesIn(name).empty())
        m_proof.addName(name, kind);
}

bool Redactor::isHarmless(std::string_view name) const
{
    return isCommonWord(name) || m_names.platform.contains(name) || m_names.published.contains(name)
        || std::ranges::count(m_choice.kept, name) > 0;
}

/// Pods and files are named after their node, and must keep the rest of their name.
bool Redactor::endsWithKnown(std::string_view label) const
{
    for (; !label.empty(); label = after(label, "-")) {
        if (m_known.contains(label) || isAlias(label))
            return true;
    }
    return false;
}

void Redactor::judge(const Sighting& sighting, Edits& edits)
{
    if (sighting.kind == Sensitive::Credential)
        return judgeCredential(sighting, edits);
    const std::string name = lowerCase(sighting.text);
    if (name.empty() || isHarmless(name))
        return;
    if (sighting.isFragment) {
        if (!isPublicHost(name) && !m_known.contains(name))
            replace(sighting.text, sighting.kind, Reach::Here, edits);
        return;
    }
    switch (sighting.kind) {
    case Sensitive::Name:
        // A repository called "stable" or "base" says nothing, and the word means much else.
        if (!contains(name, "-") && m_proof.isHarmless(name))
            return;
        [[fallthrough]];
    case Sensitive::Namespace:
        return addName(name, sighting.kind);
    case Sensitive::Node:
        // A pod has a host name too.
        if (sighting.mayBeName && m_names.objects.contains(name))
            return;
        [[fallthrough]];
    case Sensitive::Domain:
    case Sensitive::Host:
        if (sighting.isDialled && !m_names.objects.contains(name) && !m_names.namespaces.contains(name)
            && !isStandardHostLabel(name))
            return replace(sighting.text, sighting.kind, Reach::Everywhere, edits);
        return judgeHost(sighting.text, sighting.kind, edits);
    case Sensitive::Email:
        judgeHost(after(sighting.text, "@"), Sensitive::Host, edits);
        break;
    case Sensitive::ClusterName:
        if (sighting.mayBeName && endsWithKnown(name))
            return;
        // Names that are made from a cluster's get cut short, and its random parts still tell which it is.
        for (const std::string_view part : split(sighting.text, "-")) {
            if (part.size() >= shortestRandomPart && hasDigit(part) && std::ranges::any_of(part, isLetter)) {
                for (std::size_t length = part.size(); length >= shortestRandomPart && hasDigit(part.substr(0, length));
                     --length)
                    replace(part.substr(0, length), Sensitive::Account, Reach::Everywhere, edits);
            }
        }
        break;
    case Sensitive::User:
    case Sensitive::Account:
        // Small numbers are Unix users and counters.
        if (constexpr std::size_t shortestAccountNumber = 6; parseInteger(name) && name.size() < shortestAccountNumber)
            return;
        if (name.starts_with("system:") || name.starts_with("kube:")
            || (sighting.kind == Sensitive::User && name.starts_with("kube-")))
            return;
        // A number can be anything elsewhere.
        if (parseInteger(name) && name.size() < shortestUniqueNumber)
            return replace(sighting.text, sighting.kind, Reach::Here, edits);
        // A user called "build" is not meant by every such word.
        if (isLetter(name[0]) && !contains(name, " ") && m_proof.isHarmless(name))
            return replaceWords(sighting.text, sighting.kind, edits);
        break;
    default:
        break;
    }
    replace(sighting.text, sighting.kind, Reach::Everywhere, edits);
}

void Redactor::judgeCredential(const Sighting& sighting, Edits& edits)
{
    const auto namesObject = [&](std::string_view value) { return m_names.objects.contains(baseName(value)); };
    const auto reachOf = [&](std::string_view value) {
        return isDistinctive(value, sighting.mayBeName) && !namesObject(value) && !isHarmless(lowerCase(value))
                && !holdsNoCredential(value) && !(std::ranges::all_of(value, isLetter) && m_proof.isHarmless(value))
            ? Reach::Everywhere
            : Reach::Here;
    };
    if (sighting.isFragment)
        return replace(sighting.text, Sensitive::Credential, Reach::Here, edits);
    const bool inNamespace = contains(sighting.text, "/") && m_names.namespaces.contains(before(sighting.text, "/"))
        && sighting.text[0] != '/';
    const bool isPlainName = contains(sighting.text, "-") && sighting.text == lowerCase(sighting.text)
        && !hasDigit(sighting.text) && m_proof.isHarmless(sighting.text);
    if (sighting.mayBeName && (inNamespace || isPlainName || namesObject(sighting.text)))
        return;
    replace(sighting.text, Sensitive::Credential, reachOf(sighting.text), edits);

    // A log would show the value decoded, or the password of a "user:password" alone.
    const std::string decoded = textInBase64(sighting.text);
    const std::string_view plain = trimmed(decoded.empty() ? sighting.text : decoded);
    const bool isLogin
        = std::ranges::count(plain, ':') == 1 && plain.find_first_of(" {\"") == plain.npos && !contains(plain, "://");
    Edits elsewhere;
    for (const std::string_view value : {plain, isLogin ? after(plain, ":") : std::string_view()}) {
        if (reachOf(value) == Reach::Everywhere)
            replace(value, Sensitive::Credential, Reach::Everywhere, elsewhere);
    }
}

/// The longest ending of `host` that is a known domain, or else the one that its owner registered.
std::string_view Redactor::domainOf(std::string_view host, Sensitive kind) const
{
    for (std::string_view ending = host; contains(ending, "."); ending = after(ending, ".")) {
        const AliasMap::Entry* entry = m_aliases.find(ending);
        if (entry && entry->kind == Sensitive::Domain && m_known.contains(ending))
            return ending;
    }
    const std::string_view registered = registeredDomainOf(host);
    if (kind != Sensitive::Domain && !isSharedDomain(registered))
        return registered;
    const bool startsWithNode
        = kind == Sensitive::Node || (kind == Sensitive::Host && endsWithKnown(before(host, ".")));
    return startsWithNode ? after(host, ".") : host;
}

void Redactor::judgeHost(std::string_view host, Sensitive kind, Edits& edits)
{
    static const Pattern aliased(R"(anon-domain-\d+\.example\z)");
    static const Pattern apiVersion(R"(^v\d)");
    const std::string name = lowerCase(host);
    const auto original = [&](std::string_view part) { return host.substr(offsetIn(name, part), part.size()); };
    // The cluster's own domain may lie in a vendor's.
    const bool isPublic = isPublicHost(name) && !(kind != Sensitive::Host && isVendorDomain(registeredDomainOf(name)));
    if (isPublic || m_names.published.contains(name) || aliased.matches(name) || std::ranges::none_of(name, isLetter))
        return;
    if (!contains(name, ".")) {
        if (kind == Sensitive::Host
            && (m_names.objects.contains(name) || m_names.chosen.contains(name) || isStandardHostLabel(name)
                || isProductWord(name)))
            return;
        if (kind == Sensitive::Host
            && (isPlatformNamespace(name) || (isGenericName(name) && std::ranges::all_of(name, isLetter))))
            return;
        if (kind == Sensitive::Host && m_proof.isHarmless(name))
            return replaceWords(host, kind, edits);
        const bool isWord = kind == Sensitive::Host && !hasDigit(name) && !contains(name, "-");
        return replace(host, kind == Sensitive::Domain ? Sensitive::Host : kind,
                       isWord ? Reach::Here : Reach::Everywhere, edits);
    }
    // "service.namespace", and the names that OLM makes of a package and its namespace.
    if (kind == Sensitive::Host && m_names.namespaces.contains(after(name, ".")))
        return;

    // "ec2.us-east-1.amazonaws.com" is the cloud's own. In "logs.s3.amazonaws.com" the first label is the customer's.
    if (kind == Sensitive::Host && isCloudDomain(registeredDomainOf(name))) {
        static const Pattern ofCustomer(
            R"(^[^.]++\.(?:s3|blob|file|dfs|queue|table|vault|database|storage|oss)\b|\.(?:elb|rds|cloudapp|compute(?:-1)?|execute-api)\.)");
        if (ofCustomer.matches(name))
            replace(original(before(name, ".")), kind, Reach::Here, edits);
        return;
    }

    const std::string_view domain = domainOf(name, kind);
    if (isHarmless(domain))
        return;
    replace(original(domain), Sensitive::Domain,
            isSharedDomain(domain) || isPublicHost(domain) ? Reach::Here : Reach::Everywhere, edits);
    if (const std::string_view owner = registeredDomainOf(domain); !isSharedDomain(owner) && !isPublicHost(owner)) {
        replace(original(owner), Sensitive::Domain, Reach::Everywhere, edits);
        // The name of the cluster's owner also stands in namespaces and in the paths of images.
        const bool isOfCluster = kind != Sensitive::Host
            || (name.starts_with("api") && isStandardHostLabel(before(name, ".")) && std::ranges::count(name, '.') > 2)
            || contains(name, ".apps.");
        if (const std::string_view word = before(owner, ".");
            isOfCluster && !isHarmless(word) && !m_proof.isHarmless(word) && !endsWithKnown(word))
            replace(original(word), Sensitive::ClusterName, Reach::Everywhere, edits);
    }
    if (domain.size() == name.size())
        return;

    for (const std::string_view label : split(std::string_view(name).substr(0, offsetIn(name, domain) - 1), ".")) {
        const bool isFirst = label.data() == name.data();
        const bool isResource = isFirst && kind == Sensitive::Host && m_names.apiGroups.contains(after(name, "."))
            && m_names.objects.contains(name);
        const bool isNode = isFirst && kind == Sensitive::Node;
        if (isStandardHostLabel(label) || isResource || (!isNode && endsWithKnown(label)))
            continue;
        // "db01" is a host wherever it stands, but "shop" or "eu" is not.
        const bool isName = isNode
            || (isFirst && hasDigit(label) && isLetter(label[0]) && !apiVersion.matches(label)
                && label.size() > shortestKnownName);
        replace(original(label), isNode ? Sensitive::Node : Sensitive::Host,
                isName && !isHarmless(label) ? Reach::Everywhere : Reach::Here, edits);
    }
}

} // namespace gs
