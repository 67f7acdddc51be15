#include "core/export/redaction/WordPlace.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/ValueText.h"

namespace gs {

namespace {

/// Looking no further keeps the time linear in a file that is one long line.
constexpr std::size_t reach = 64;

std::string_view leadOf(std::string_view text, std::string_view word)
{
    const std::size_t at = offsetIn(text, word);
    const std::string_view lead = text.substr(at - std::min(at, reach), std::min(at, reach));
    return lead.substr(lead.rfind('\n') + 1);
}

std::string_view tailOf(std::string_view text, std::string_view word)
{
    return before(text.substr(endIn(text, word), reach), "\n");
}

} // namespace

WordPlace placeOf(std::string_view text, std::string_view word)
{
    static const Pattern constantKey(
        R"re((?i:reason|type|phase|state|status|level|severity|action)[\\"']*+[:=] *+[\\"']*+\z)re");
    static const Pattern quotedKeyEnd(R"re(^(?:\\*+":|=))re");
    static const Pattern keyEnd(R"(^:(?:\s|\z))");
    static const Pattern wordEnd(R"re(^(?:'[a-z]{1,2})?[.,;:!?)\\"']*+(?:\s|\z|(?<=")[,}]))re");
    static const Pattern goesOn(R"(^,? [a-z])");
    static const Pattern inCommand(R"(^\s*+[$#] |\s--?[A-Za-z])");
    static const Pattern beforeArgument(R"(^ (?:--?[A-Za-z]|\.?/|\| ))");
    // Up to three words between quotes, or as all of a key's value, are a name rather than a sentence.
    static const Pattern shortStart(R"re((?:["'\[]|^[\s-]*+[\w./-]++ ?[:=] *+)(?:[A-Za-z]++ ){0,2}\z)re");
    static const Pattern shortEnd(R"re(^(?: [A-Za-z]++){0,2}(?:\\*+["'\]]|\r?\z))re");
    static const Pattern sentenceStart(R"re((?:^[\s*>-]*+|[.:!?\]] ++|  |\t|["'(])\z)re");
    // Words after which a name follows.
    static const Pattern introduction(
        R"((?:(?<!\S)--?[A-Za-z][\w-]*+|\w_\w++|=|(?<![A-Za-z])(?i:(?:namespace|project|pod|deployment|statefulset|service|container|node|host|hostname|server)"
        R"(|subscription|clusterserviceversion|replicaset|daemonset|job|cronjob|route|configmap|claim|pvc|app|application|repository|cluster|user|username|login|account|group|tenant|database|bucket|datastore|datacenter|folder|volume|secret|queue|topic|realm|domain|customer|client)s?|ns|svc|vm)"
        R"(|lookup|resolve|reach|ping|ssh|named|called|as|on|at|from|via|(?:key|token|secret|name) (?:is|was)|connect(?:ing|ion|ed)? to)) \z)");

    const std::string_view lead = leadOf(text, word);
    const std::string_view tail = tailOf(text, word);
    if (quotedKeyEnd.matches(tail) || (keyEnd.matches(tail) && startsLine(text, offsetIn(text, word))))
        return WordPlace::Key;
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    if (constantKey.matches(lead) && !isLower(word[0]))
        return WordPlace::Constant;
    if (inCommand.matches(lead) || beforeArgument.matches(tail) || (shortStart.matches(lead) && shortEnd.matches(tail)))
        return WordPlace::Value;
    if (!std::ranges::all_of(word.substr(1), isLower) || !wordEnd.matches(tail))
        return WordPlace::Value;
    if (sentenceStart.matches(lead))
        return goesOn.matches(tail) ? WordPlace::Sentence : WordPlace::Value;
    // A capital within a sentence marks a name.
    return lead.ends_with(' ') && isLower(word[0]) && !introduction.matches(lead) ? WordPlace::Sentence
                                                                                  : WordPlace::Value;
}

bool isLabelledAsDigest(std::string_view text, std::string_view number)
{
    static const Pattern label(
        R"re((?:sha\d++[:-]|(?:cri-o|containerd|docker)://|rendered-[\w-]+-|\d[+-]g?|(?i:hash|digest|commit|revision|checksum|sha\d*|version)(?:[._-]?(?i:id))?[\\"':= ]{1,8})\z)re");
    // The digest of a password gives it away to whoever tries enough of them.
    static const Pattern ofCredential(
        R"re((?i:pass(?:word|wd|phrase)|\bkey|token|\bpin)[ _.-]?(?i:hash|digest|sha\d*)[\\"':= ]{1,8}\z)re");
    // An Event is named after its object and its time.
    constexpr std::size_t eventSuffixLength = 16;
    const std::string_view lead = leadOf(text, number);
    return (label.matches(lead) && !ofCredential.matches(lead))
        || (lead.ends_with('.') && number.size() == eventSuffixLength && number >= "15" && number < "1c");
}

bool isInDottedTerm(std::string_view text, std::string_view word)
{
    static const Pattern ofService(R"(^(?:\.[\w-]++)?\.svc\b)");
    static const Pattern ofTerm(R"(^(?:\.[\w-]++)*?\.(?:io|com|org|dev|go)\b)");
    const std::string_view tail = tailOf(text, word);
    return !ofService.matches(tail) && (leadOf(text, word).ends_with('.') || ofTerm.matches(tail));
}

} // namespace gs
