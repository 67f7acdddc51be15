#include "core/query/signatures/SignatureDraft.h"

#include "core/analysis/statements/Sayings.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/base/WholeFile.h"
#include "core/knowledge/PackCheck.h"
#include "core/knowledge/Wording.h"
#include "core/load/UserPacks.h"
#include "core/rules/Rule.h"

#include <algorithm>
#include <filesystem>

namespace gs {

namespace {

constexpr std::string_view draftName = "draft";
constexpr std::size_t longestShownText = 600;

/// Single quotes leave the backslashes of a pattern as they are.
std::string yamlText(std::string_view text)
{
    const bool plain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
    return plain ? concat("'", replaced(text, "'", "''"), "'") : jsonQuoted(text);
}

/// A draft's lines mean nothing to someone who fills in a form.
Message withoutPlace(const Message& message)
{
    const QString text = message.translated();
    return Message::verbatim(text.mid(text.indexOf(u": ") + 2).toStdString());
}

Result<KnowledgePtr> knowledgeOf(const SignatureDraft& draft)
{
    auto signatures = readPack({std::string(draftName), draft.packText()}, {}, Expression::Trust::User);
    if (!signatures)
        return fail(withoutPlace(signatures.error()));
    return std::make_shared<Knowledge>(ErrorParts(), std::move(*signatures));
}

} // namespace

std::string SignatureDraft::packText() const
{
    std::string text = "signatures:\n";
    text += concat("- id: ", yamlText(id), "\n  match: ", yamlText(pattern), "\n  severity: ", severityId(severity),
                   "\n  title: ", yamlText(title), "\n");
    if (!remedy.empty())
        text += concat("  remedy: ", yamlText(remedy), "\n");
    if (!example.empty())
        text += concat("  fires:\n  - ", yamlText(example), "\n");
    return text;
}

std::string SignatureDraft::path() const
{
    return concat(userPackFolder(), "/", id, ".yaml");
}

Result<> SignatureDraft::save() const
{
    // Writing says why, if the folder cannot be made.
    std::error_code ignored;
    std::filesystem::create_directories(userPackFolder(), ignored);
    return writeWholeFile(path(), packText(), Overwrite::Refuse, Readers::OwnerOnly);
}

Result<> checkDraft(const SignatureDraft& draft, const Knowledge& inUse)
{
    const auto knowledge = knowledgeOf(draft);
    if (!knowledge)
        return fail(knowledge.error());
    if (draft.id.starts_with('.'))
        return fail(Message::tr("a signature needs an id of letters, digits and dashes"));
    if (inUse.find(draft.id) || findRule(draft.id)
        || std::ranges::count(inUse.signatures(), draft.id, &Signature::rule) > 0)
        return fail(Message::tr("The id %1 is in use. Choose another.").arg(draft.id));
    if (const PackCheck check = PackCheck::of(**knowledge); !check.errors.empty())
        return fail(withoutPlace(check.errors.front()));
    return {};
}

Result<DraftPreview> DraftPreview::of(const SignatureDraft& draft, const Snapshot& snapshot, const Job& job)
{
    const auto made = checkDraft(draft, *snapshot.knowledge()).and_then([&] { return knowledgeOf(draft); });
    if (!made)
        return fail(made.error());
    const Knowledge& knowledge = **made;
    DraftPreview preview;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Saying& saying : sayingsWith(cluster, knowledge, job)) {
            const Statement& said = saying.statement;
            const bool inFile = said.speaker.empty() && said.source.file != FileId::None;
            preview.total += saying.count;
            preview.matches.push_back(
                {saying.count, inFile ? snapshot.file(said.source.file).path : said.speaker,
                 knowledge.signatureOf(saying.match.cue).title.filled(saying.match.captures).english(),
                 plainWording(leftBytes(LogLineParser().parse(said.text).message, longestShownText))});
        }
    }
    std::ranges::stable_sort(preview.matches, std::greater(), &Match::count);
    if (const auto slow = slowSignatures(knowledge); !slow.empty())
        return fail(withoutPlace(slow.front()));
    if (!knowledge.unfilteredPatterns().empty())
        preview.warning = Message::tr("The pattern %1 has no literal words, so it is tried on every line of every log.")
                              .arg(draft.pattern);
    return preview;
}

} // namespace gs
