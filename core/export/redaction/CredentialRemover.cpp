#include "core/export/redaction/CredentialRemover.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/Encodings.h"
#include "core/export/redaction/Lexicon.h"
#include "core/export/redaction/Sighting.h"
#include "core/export/redaction/Unfolded.h"

namespace gs {

namespace {

/// The name of a Secret stands where a secret could, and rules follow it.
bool isNameOfObject(std::string_view value)
{
    static const Pattern name(R"(^[a-z][a-z\d./-]*+\z)");
    return name.matches(value) && std::ranges::any_of(wordsIn(value), [](std::string_view word) {
               return word.size() > 2 && isLetter(word[0]) && isLetter(word.back())
                   && standingOf(word) == WordStanding::Harmless;
           });
}

std::string removedFrom(std::string_view written, int depth)
{
    const Unfolded unfolded(written);
    const std::string_view text = unfolded.text();
    Sightings sightings;
    findCredentials(text, keysIn(text), sightings);
    std::vector<Unfolded::Replacement> replacements;
    for (const Sighting& sighting : sightings) {
        if (sighting.kind == Sensitive::Credential && !sighting.isCertificate
            && !(sighting.mayBeName && isNameOfObject(sighting.text)))
            replacements.push_back({sighting.text, std::string(removedCredential)});
    }
    for (const EncodedText& encoded : findEncodedText(text)) {
        if (encoded.decoded.empty())
            continue;
        const std::string inner = depth < deepestEncoding ? removedFrom(encoded.decoded, depth + 1) : "";
        if (inner != encoded.decoded || encoded.isLogin)
            replacements.push_back({encoded.text,
                                    encoded.form == EncodedText::Form::Opaque ? std::string(removedCredential)
                                                                              : encodedAs(encoded.form, inner)});
    }
    return unfolded.rewritten(std::move(replacements));
}

} // namespace

std::string withoutCredentials(std::string_view value, std::string_view label)
{
    const Secrecy secrecy = secrecyOf(label);
    if (secrecy != Secrecy::None && !holdsNoCredential(value)
        && (secrecy == Secrecy::Password || !isNameOfObject(value)))
        return std::string(removedCredential);
    // Most values are one word in lower case, a number or a time, in which nothing can be marked or encoded.
    static const Pattern simple(
        R"(^(?:[a-z\d./-]{0,19}+|[A-Za-z]{0,7}+|[\d:TZ.-]++|[\da-f-]++|[a-z\d.]{1,16}+(?:[/-][a-z\d.]{1,15}+)++)\z)");
    return simple.matches(value) && !value.starts_with("xox") ? std::string(value) : removedFrom(value, 0);
}

} // namespace gs
