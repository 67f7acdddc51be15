#include "core/parse/writes/CutWatch.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <set>

namespace gs {

namespace {

bool isWatch(const std::vector<ObjectVersion>& versions)
{
    if (versions.back().change != Change::State)
        return true;
    std::set<ObjectRef> seen;
    return versions.back().column == 0 && std::ranges::any_of(versions, [&](const ObjectVersion& version) {
               return !version.uid.empty() && !seen.insert(version.ref).second;
           });
}

std::string_view lastLineOf(std::string_view text)
{
    text = trimmed(text);
    return text.substr(text.rfind('\n') + 1);
}

/// Keys are sorted, so each version of an object ends in the same one unless that very field goes.
bool endsEarly(std::string_view document, std::string_view earlier)
{
    const std::string_view end = lastLineOf(earlier);
    if (contains(end, ": ") && !contains(document, concat("\n", before(end, ": "), ":")))
        return true;
    return !document.ends_with('\n') && lastLineOf(document) != end && end.starts_with(lastLineOf(document));
}

} // namespace

void dropCutEndOfYamlWatch(FileIndex& index)
{
    std::vector<ObjectVersion>& versions = index.objects;
    if (versions.size() < 2 || !index.problems.empty() || !isWatch(versions))
        return;
    const Content& content = *index.file.content;
    const auto report = [&](std::uint64_t offset) {
        index.problems.push_back(Message::tr("The watch is cut short in the document that starts in line %1.")
                                     .arg(content.lineAt(offset).value_or(1)));
    };
    const ObjectVersion& last = versions.back();
    const std::string rest = content.text(last.source.offset, limits::documentBytes).value_or("");
    // An event's type comes last, so one that is cut has given no object.
    if (const std::string_view unread = trimmed(after(rest, "\n---")); !unread.empty()) {
        if (!contains(unread, "\ntype: ERROR") && !contains(unread, "\ntype: BOOKMARK"))
            report(last.source.offset + std::uint64_t(unread.data() - rest.data()));
        return;
    }
    if (last.change != Change::State)
        return;
    const auto earlier = std::ranges::find(versions.rbegin() + 1, versions.rend(), last.ref, &ObjectVersion::ref);
    if (last.uid.empty()
        || (earlier != versions.rend() && earlier->uid.starts_with(last.uid)
            && endsEarly(rest, content.text(earlier->source.offset, earlier->source.length).value_or("")))) {
        report(last.source.offset);
        versions.pop_back();
    }
}

} // namespace gs
