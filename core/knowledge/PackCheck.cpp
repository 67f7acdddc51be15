#include "core/knowledge/PackCheck.h"

#include "core/base/Text.h"
#include "core/knowledge/Examples.h"

#include <algorithm>

namespace gs {

namespace {

Message at(const Signature& signature, const Message& what)
{
    return Message::joined({Message::verbatim(concat(signature.pack, ":", std::to_string(signature.line))), what},
                           ": ");
}

} // namespace

PackCheck PackCheck::of(const Knowledge& knowledge)
{
    PackCheck check;
    const std::vector<std::string> unfiltered = knowledge.unfilteredPatterns();
    for (const Signature& signature : knowledge.signatures()) {
        if (!signature.fromUser)
            continue;
        ++check.signatures;
        check.examples += signature.fires.size() + signature.quiet.size();
        std::ranges::move(failedExamples(knowledge, signature), std::back_inserter(check.errors));
        const auto warn = [&](const Message& what) { check.warnings.push_back(at(signature, what)); };
        for (const Expression* pattern : signature.patterns()) {
            if (std::ranges::count(unfiltered, pattern->text()) > 0)
                warn(Message::tr("The pattern %1 has no literal words, so it is tried on every line of every log.")
                         .arg(pattern->text()));
        }
        if (signature.fires.empty())
            warn(Message::tr("%1 has no example under fires.").arg(signature.id));
        if (Knowledge::builtIn()->find(signature.id))
            warn(Message::tr("%1 replaces the built-in signature of that id.").arg(signature.id));
    }
    std::ranges::move(slowSignatures(knowledge), std::back_inserter(check.errors));
    return check;
}

std::vector<Message> slowSignatures(const Knowledge& knowledge)
{
    std::vector<Message> notices;
    for (const Signature& signature : knowledge.signatures()) {
        if (signature.fromUser && std::ranges::any_of(signature.patterns(), &Expression::isTooSlow))
            notices.push_back(at(
                signature,
                Message::tr(
                    "A pattern of %1 takes too many steps, so it may have missed matches. Start it with literal words, and avoid a repeat inside a repeat.")
                    .arg(signature.id)));
    }
    return notices;
}

} // namespace gs
