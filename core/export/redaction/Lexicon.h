#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gs {

using NameSet = std::set<std::string, std::less<>>;

/// How far a word is known to be harmless, best first.
enum class WordStanding : std::uint8_t {
    Harmless, ///< The platform's vocabulary, everyday English, a number, time or version.
    Plain, ///< Other English. It is harmless in a sentence, but as a value it may be a name or a password.
    Unknown,
};

/// Of a run of letters and digits, which may be several words in CamelCase. `admitted` are further harmless words, in
/// lower case.
WordStanding standingOf(std::string_view word, const NameSet& admitted = {});

/// The runs of letters and digits of a name.
std::vector<std::string_view> wordsIn(std::string_view name);
/// The same in lower case, and also parted at each hump of CamelCase.
std::vector<std::string> lowerCasePartsOf(std::string_view name);

/// What Kubernetes adds to a name to make it unique: a number, a template's hash or five random consonants.
bool isGeneratedSuffix(std::string_view word);

/// Of a word in lower case: whether it names public software.
bool isProductWord(std::string_view word);
/// Of a domain in lower case: whether a public project or vendor names its API groups and drivers in it.
bool isVendorDomain(std::string_view domain);
/// Of a word in lower case: whether it is the name in such a domain.
bool isVendorWord(std::string_view word);

} // namespace gs
