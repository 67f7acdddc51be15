#include "core/knowledge/Examples.h"

#include "core/base/Text.h"
#include "core/knowledge/Wording.h"

#include <algorithm>
#include <set>

namespace gs {

namespace {

Message whyNot(const Knowledge& knowledge, const Signature& signature, std::string_view text)
{
    const std::string wording = statementWording(text);
    const auto finds = [&](const Expression& pattern) { return pattern.find(wording).has_value(); };
    if (std::ranges::any_of(signature.patterns(), &Expression::isTooSlow))
        return Message::tr("A pattern takes too many steps. Avoid a repeat inside a repeat.");
    if (!signature.error && std::ranges::none_of(signature.match, finds)) {
        const bool inName = std::ranges::any_of(signature.match, [&](const Expression& pattern) {
            return finds(*Expression::of(pattern.text(), Expression::Trust::User, Expression::Names::Visible));
        });
        return inName ? Message::tr("The match begins or ends inside a name. Cover the whole name, or set insideNames.")
                      : Message();
    }
    for (const CueMatch& match : knowledge.match(text)) {
        if (const Signature& other = knowledge.signatureOf(match.cue);
            match.cue.role == Cue::Role::Main && &other != &signature)
            return Message::tr("%1 does.").arg(other.id);
    }
    return {};
}

} // namespace

bool firesOn(const Knowledge& knowledge, const Signature& signature, std::string_view text)
{
    bool holds = false;
    std::set<std::size_t> with;
    const auto hear = [&](std::string_view statement) {
        bool heard = false;
        for (const CueMatch& match : knowledge.match(statement)) {
            if (&knowledge.signatureOf(match.cue) != &signature)
                continue;
            if (match.cue.role == Cue::Role::With) {
                with.insert(match.cue.index);
            } else {
                holds = match.cue.role == Cue::Role::Main;
                heard = true;
            }
        }
        return heard;
    };
    bool heard = false;
    for (const std::string_view line : split(text, "\n"))
        heard = hear(line) || heard;
    // One message can run over several lines.
    if (!heard)
        hear(text);
    return holds && with.size() == signature.with.size();
}

std::vector<Message> failedExamples(const Knowledge& knowledge, const Signature& signature)
{
    std::vector<Message> failures;
    const auto add = [&](const Example& example, const Message& what) {
        failures.push_back(Message::joined(
            {Message::verbatim(concat(signature.pack, ":", std::to_string(example.line))), what}, ": "));
    };
    for (const Example& example : signature.fires) {
        if (!firesOn(knowledge, signature, example.text))
            add(example,
                Message::joined({Message::tr("%1 does not fire on this example.").arg(signature.id),
                                 whyNot(knowledge, signature, example.text)}));
    }
    for (const Example& example : signature.quiet) {
        if (firesOn(knowledge, signature, example.text))
            add(example, Message::tr("%1 fires on this example, which should leave it quiet.").arg(signature.id));
    }
    return failures;
}

} // namespace gs
