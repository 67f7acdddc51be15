#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/Sighting.h"
#include "core/export/redaction/ValueText.h"

namespace gs {

namespace {

/// Constants, references to a value that is kept elsewhere, and what `oc` leaves of a Secret's value.
bool holdsNothing(std::string_view value)
{
    static const Pattern harmless(
        R"(^(?:(?i:true|false|null|nil|none|<nil>|<none>|redacted)|~|\*+|%[svq]|\d+ bytes(?: long)?|<set to the key .*)"
        R"(|\$\([\w.-]+\)|\$\(cat(?: .*)?|\$\{\w+\}|\{\{.*\}\}|/(?:etc|var|run|tmp|opt|usr|root|home|mnt)/[\w./-]*)\z)");
    return value.empty() || harmless.matches(value) || harmless.matches(decodeBase64(value).value_or(""));
}

void add(Sightings& found, std::string_view value, bool mayBeName = false)
{
    if (!holdsNothing(value))
        found.push_back({value, Sensitive::Credential, mayBeName});
}

bool isPasswordKey(std::string_view key)
{
    static const Pattern password("(?i)pass|pwd|_pw$");
    return password.matches(key);
}

bool isSensitiveKey(std::string_view text, const KeyText& key)
{
    static const Pattern sensitive(
        R"((?:(?i:pass(?:word|wd|phrase|code)(?:[-_]?hash)?|(?:^|[-_.])pass|_pw|pwd|secret|token|credentials?|cookie)"
        R"(|(?:api|access|private|secret|account|client|license|routing|service|encryption|signing|session)[-_.]?key(?:[-_]?(?:id|data))?)"
        R"(|(?<![a-z])auth|dockerconfigjson|dockercfg|token-secret\.value|connection[-_]?string|tls\.key))"
        R"(|^[A-Z][A-Z\d_]*_KEY|(?:PASSWORD|SECRET|TOKEN)_[A-Z\d_]++(?<!_FILE|_PATH|_DIR|_NAME|_NAMESPACE))\z)");
    static const Pattern signature(R"(^(?:sig|code|(?:X-\w+-)?Signature)\z)");
    const std::size_t begin = offsetIn(text, key.name);
    const bool inQuery = begin > 0 && (text[begin - 1] == '?' || text[begin - 1] == '&');
    return sensitive.matches(key.name) || (inQuery && signature.matches(key.name));
}

void findBySensitiveKey(std::string_view text, const std::vector<KeyText>& keys, Sightings& found)
{
    static const Pattern generated(R"(^(?=.*\d)(?=.*[A-Za-z]).{8})");
    for (const KeyText& key : keys) {
        if (!isSensitiveKey(text, key))
            continue;
        const std::string_view value = scalarAfter(text, offsetIn(text, key.name), key.valueFrom);
        const bool isPassword = isPasswordKey(key.name);
        if (value.empty())
            continue;
        // "failed to get secret: not found" is a sentence, and "secret:name" a name.
        const std::size_t begin = offsetIn(text, value);
        const bool inSentence = text[key.valueFrom - 1] == ':' && !startsLine(text, offsetIn(text, key.name))
            && text[begin - 1] != '"' && text[begin - 1] != '\'';
        const bool mayQualifyName = begin == key.valueFrom && !lowerCase(key.name).ends_with("token");
        if (inSentence && !isPassword && (mayQualifyName || !generated.matches(value)))
            continue;
        add(found, value, !isPassword);
    }
}

void findInVariablesAndFlags(std::string_view text, Sightings& found)
{
    static const std::string name
        = R"re(name(?:\\*+["'])?+: ?[\s\\"']*+([\w.-]*?(?i:passw|passphrase|_pass\b|_pw\b|pwd|secret|token|credential|_key\b|apikey|_key_id|_auth\b)[\w.-]*+)(?<!_FILE|_PATH|_DIR|_NAME|_NAMESPACE))re";
    static const Pattern nameFirst(name + R"re([\s\\"',]*+(value)(?:\\*+["'])?+:)re");
    static const Pattern valueFirst(R"re((?:- |\{\s*+\\*+")(value)(?:\\*+")?+:(?=[^\n{}]{0,2000}?[,\n][\s\\"]*+)re"
                                    + name + ")");
    static const Pattern flag(
        R"re((--[\w-]*?(?:password|passwd|token|secret|api-key))(?: +|\s+- |\\*",\s*)(?![-\s]))re");

    const auto addValue = [&](std::string_view variable, std::string_view key, std::string_view match) {
        add(found, scalarAfter(text, offsetIn(text, key), endIn(text, match)), !isPasswordKey(variable));
    };
    for (const Pattern::Match& match : nameFirst.findAll(text))
        addValue(match[1], match[2], match[0]);
    for (const Pattern::Match& match : valueFirst.findAll(text))
        addValue(match[2], match[1], match[0]);
    for (const Pattern::Match& match : flag.findAll(text))
        addValue(match[1], match[1], match[0]);
}

/// Whatever their keys are called, the values of a Secret are secret.
void findInSecrets(std::string_view text, Sightings& found)
{
    static const Pattern kind(R"re(\bkind(?:\\*+")?+: ?[\s\\"']*+(?:Secret(?:List)?|OAuthClient(?:List)?)\b)re");
    static const Pattern data(R"re((?<![\w:.-])(?:data|stringData|additionalSecrets)(?:\\*+")?+:)re");
    // The body of a patch does not say its kind, but the audit event around it does.
    static const Pattern request(R"re("objectRef":\{"resource":"(?:secrets|oauthclients)"[^\n]*+)re");
    std::vector<std::string_view> objects;
    for (const Pattern::Match& match : kind.findAll(text))
        objects.push_back(mapAround(text, offsetIn(text, match[0])));
    for (const Pattern::Match& match : request.findAll(text))
        objects.push_back(match[0]);
    for (const std::string_view object : objects) {

        for (const Pattern::Match& key : data.findAll(object)) {
            for (const std::string_view value : scalarsBelow(text, offsetIn(text, key[0]), endIn(text, key[0])))
                add(found, value);
        }
    }
}

/// Certificates go too: they name the hosts that they are for. Each line goes by itself, since in a log every line
/// has a prefix.
void findPemBlocks(std::string_view text, Sightings& found)
{
    static const Pattern begin(R"(-----BEGIN [A-Z\d ]++-----)");
    static const Pattern line(R"((?m)(?<![\w+/=:.-])[A-Za-z\d+/]++={0,2}(?=[\\ \r"']*+(?:$|-----END)))");
    constexpr std::size_t longestBlock = 16384;
    constexpr std::size_t shortestFullLine = 20;
    for (const Pattern::Match& match : begin.findAll(text)) {
        const std::string_view rest = text.substr(endIn(text, match[0]), longestBlock);
        const std::size_t end = rest.find("-----END");
        const bool ends = end != rest.npos && !contains(rest.substr(0, end), "-----BEGIN");
        for (const Pattern::Match& run : line.findAll(rest.substr(0, end))) {
            if (ends || run[0].size() >= shortestFullLine)
                found.push_back({.text = run[0], .kind = Sensitive::Credential, .isFragment = true});
        }
    }
}

void findByForm(std::string_view text, Sightings& found)
{
    static const std::array forms{
        Pattern(
            R"re(://([^\s/:@"'\\]*+:[^\s"'\\]{1,256}?|[\w.~%-]{16,}+)@(?!sha\d+:)(?=[\w\[][^\s/@"']*+(?:[/\s"']|$)))re"),
        Pattern(R"((?i:authorization)[\\"']*+[:=][ \[\\"']*+(?:[A-Za-z]++ )?+([\w~+/=.-]{6,}+))"),
        Pattern(R"(\b(?:[Bb]earer|Basic) ((?=[a-z]*+[A-Z\d~]|[A-Z][a-z]*+[A-Z\d])[\w~+/=.-]{12,}+))"),
        Pattern(R"((eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+))"),
        Pattern(R"((sha256~[\w-]{16,}+))"),
        Pattern(
            R"(\b((?:AKIA|ASIA)[A-Z\d]{16}|(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|AIza|hvs\.|ya29\.|[sr]k_live_)[\w-]{16,}+))"),
        Pattern(R"((?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-nistp\d++)\s++(AAAA[A-Za-z\d+/=]++))"),
        Pattern(R"((\$(?:2[abxy]|apr1|[156y])\$[\w./$=]{16,}+|\{SHA\}[\w+/=]{20,}+))"),
        Pattern(R"(hooks\.slack\.com/services/([\w/]++))"),
        Pattern(R"re(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?([^\s"'\\]++))re"),
        Pattern(R"re((?:\blogin\b[^\n]{0,200}?|\bsshpass) -p ?["']?((?<=["'])[^\n"']++|[^\s"'\\-][^\s"'\\]*+))re"),
        Pattern(R"re(\bhtpasswd (?=(?:-\w+ )*?-\w*b)(?:-\w+ )++(?:\S+ ){1,2}(\S+))re"),
        Pattern(
            R"re(\b(?:ldap(?:search|whoami|add|modify)\b[^\n]{0,300}? -w |mysql(?:dump|admin)? (?:[^\n]{0,200}? )?-p)["']?((?<=["'])[^\n"']++|[^\s"'\\]++))re"),
        Pattern(R"(\b(?:[Tt]oken|API key) (?=[\w-]*?\d\d)(?=[\d-]*+[A-Za-z])(?![\w-]*?[a-z]{5})([\w-]{14,}+)(?![:~]))"),
        Pattern(R"(jdbc:oracle:\w++:\w++/([^\s@]++)@)"),
        Pattern(R"(<(?i:[\w:-]*?(?:password|secret|token|apikey))>([^<\s]++)</)"),
        Pattern(R"re(\b(?i:password|passphrase)(?: is)? \\*+["']([^\s"'\\,][^\s"'\\]{3,}+)\\*+["'])re"),
        Pattern(R"re((?i:passwords?|token)[\\"]*+: ?\[[\\"]*+([^\s"\\\]{]{6,}+)[\\"]*+[,\]])re"),
        Pattern(R"(\b(?:X-[\w-]*?-(?:Token|Key)|PRIVATE-TOKEN): ([\w~+/=.-]{8,}+))"),
        Pattern(R"re(--creds[ =]["']?([^\s:"']++:[^\s"'\\]++))re"),
        // etcd keeps Secrets as protobuf, in which nothing marks a value.
        Pattern(R"re((?s)k8s\x00(.+?)(?=\n(?:PUT|DELETE)\n/|\z))re"),
        Pattern(R"re((?s)"Value" : "k8s {4}(.+?)"(?=\r?\n"|\s*\z))re"),
    };
    for (const Pattern& form : forms) {
        for (const Pattern::Match& match : form.findAll(text))
            add(found, match[1]);
    }
}

} // namespace

void findCredentials(std::string_view text, const std::vector<KeyText>& keys, Sightings& found)
{
    findInSecrets(text, found);
    findBySensitiveKey(text, keys, found);
    findInVariablesAndFlags(text, found);
    findPemBlocks(text, found);
    findByForm(text, found);
}

} // namespace gs
