#include "core/export/bundle/RedactedCase.h"

#include "core/analysis/bugs/KnownBugs.h"
#include "core/base/Pattern.h"
#include "core/base/Shorten.h"
#include "core/base/Text.h"
#include "core/knowledge/Knowledge.h"
#include "core/model/LongEvidence.h"
#include "core/rules/Diagnosis.h"

namespace gs {

namespace {

constexpr std::size_t longestPinnedQuote = 4000;

Result<> requireRunning(const Job& job)
{
    return job.stopped() ? fail(Message::tr("The export was stopped.")) : Result<>();
}

/// A rule shortens a long message anywhere, and half of a name cannot be recognised.
std::string withoutCutWords(std::string_view whole)
{
    static const Pattern cut(R"((?<!\S)\S*…(?:\S*\w)?)");
    std::string text(whole);
    for (const Pattern::Match& match : cut.findAll(whole))
        text = replaced(text, match[0], "…");
    return text;
}

void addSymptoms(const Finding& finding, Findings& symptoms)
{
    for (const Finding& symptom : finding.explains) {
        symptoms.push_back(&symptom);
        addSymptoms(symptom, symptoms);
    }
}

std::set<const Signature*> usersSignaturesIn(const Snapshot& snapshot)
{
    std::set<const Signature*> heard;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Finding* finding : cluster.derived<Diagnosis>().flattened()) {
            const Signature* signature = snapshot.knowledge()->find(finding->signature);
            if (signature && signature->fromUser)
                heard.insert(signature);
        }
    }
    return heard;
}

} // namespace

RedactedCase::RedactedCase(const Snapshot& original, const EvidenceWish& wish, const RedactionChoice& choice,
                           AliasMap earlier, const Job& job)
    : m_original(original)
    , m_wish(wish)
    , m_plan(sufficientEvidence(original, wish, job))
    , m_redactor(original, choice, std::move(earlier), job)
{
}

Result<std::shared_ptr<RedactedCase>> RedactedCase::make(const Snapshot& original, const EvidenceWish& wish,
                                                         const std::string& notes, const RedactionChoice& choice,
                                                         const Job& job)
{
    auto earlier = choice.enabled ? AliasMap::read(choice.aliasMap) : AliasMap();
    if (!earlier)
        return fail(earlier.error());
    auto made = std::make_shared<RedactedCase>(original, wish, choice, std::move(*earlier), job);
    auto excerpt = made->learn(notes, job).and_then([&] { return made->redactedExcerpt(made->m_plan, job); });
    if (!excerpt)
        return fail(excerpt.error());
    made->m_excerpt = std::move(*excerpt);
    made->m_snapshot = made->m_excerpt.load();
    return made;
}

Result<> RedactedCase::learn(const std::string& notes, const Job& job)
{
    const auto excerpt = CaseExcerpt::of(m_plan);
    if (!excerpt)
        return fail(excerpt.error());
    for (const ExcerptFile& file : excerpt->files) {
        const auto text = requireRunning(job).and_then([&] { return file.content->text(); });
        if (!text)
            return fail(text.error());
        m_redactor.learnFrom(*text);
        m_redactor.learnFrom(replaced(file.path, "/", "\n"));
    }
    m_redactor.learnFrom(notes, Voice::Engineer);
    for (const Pin& pin : m_wish.pins)
        m_redactor.learnFrom(pin.note, Voice::Engineer);
    // An engineer wrote these too, and their words reach the report as the program's own.
    for (const Signature* signature : usersSignaturesIn(m_original)) {
        for (const Template* text : signature->texts())
            m_redactor.learnFrom(text->text(), Voice::Engineer);
    }
    return {};
}

Result<CaseExcerpt> RedactedCase::redactedExcerpt(const EvidencePlan& narrower, const Job& job)
{
    auto excerpt = CaseExcerpt::of(narrower);
    if (!excerpt)
        return excerpt;
    std::uint64_t done = 0;
    for (ExcerptFile& file : excerpt->files) {
        const auto text = requireRunning(job).and_then([&] { return file.content->text(); });
        if (!text)
            return fail(text.error());
        file.content = memoryContent(m_redactor.redacted(*text));
        for (std::string* path : {&file.path, &file.originPath}) {
            // Each name by itself, as it stands in its object: a whole path can look like a URL or like base64.
            std::vector<std::string> names;
            for (const std::string_view name : split(*path, "/"))
                names.push_back(replaced(m_redactor.redactedName(name), "/", "_"));
            *path = join(names, "/");
        }
        job.progress(++done, excerpt->files.size());
    }
    return excerpt;
}

ObjectRef RedactedCase::renamed(const ObjectRef& ref)
{
    return {m_redactor.redactedName(ref.group), m_redactor.redactedName(ref.kind), m_redactor.redactedName(ref.ns),
            m_redactor.redactedName(ref.name)};
}

std::set<std::string> RedactedCase::differingRules(const Snapshot& excerpt)
{
    const auto renaming = [this](const ObjectRef& ref) { return renamed(ref); };
    return Agreement(m_original, m_wish.findings, Agreement::Depth::Chains, renaming).differingRules(excerpt);
}

const Finding* RedactedCase::counterpartOf(const Finding& finding)
{
    // One rule can speak twice of one object, or of objects of the same name in two clusters.
    const ObjectRef subject = renamed(finding.subject);
    const Finding* best = nullptr;
    int bestLikeness = -1;
    for (const Cluster& cluster : m_snapshot->clusters()) {
        for (const Finding* other : cluster.derived<Diagnosis>().flattened()) {
            if (other->rule != finding.rule || other->subject != subject)
                continue;
            const int likeness = 2 * (other->title.english() == m_redactor.redacted(finding.title.english()))
                + (other->since == finding.since);
            if (likeness > bestLikeness)
                std::tie(best, bestLikeness) = std::pair(other, likeness);
        }
    }
    return best;
}

ReportFinding RedactedCase::describe(const Finding& finding, const Snapshot& snapshot, std::size_t cluster)
{
    // Even the words of a redacted case go through again: the engineer may have hidden a word that a rule uses.
    const bool isRedacted = &snapshot == m_snapshot.get();
    const auto clean = [&](std::string_view text) {
        return isRedacted ? m_redactor.withoutKnownValues(text) : m_redactor.redacted(withoutCutWords(text));
    };
    const auto words = [&](const Message& message) { return clean(message.english()); };
    const auto named = [&](const ObjectRef& ref) { return isRedacted ? ref : renamed(ref); };
    ReportFinding described{.rule = m_redactor.withoutKnownValues(finding.rule),
                            .cluster = cluster,
                            .severity = finding.severity,
                            .certainty = finding.certainty,
                            .title = words(finding.title),
                            .detail = words(finding.detail),
                            .since = finding.since,
                            .subject = named(finding.subject),
                            .remedy = words(finding.remedy),
                            .nextStep = words(finding.nextStep)};
    for (const ObjectRef& step : finding.chain)
        described.chain.push_back(named(step));
    for (const Fact& fact : finding.facts) {
        if (const std::string figure = figureInWords(fact.value); !figure.empty())
            described.facts.push_back(clean(concat(fact.key, " ", figure)));
    }
    for (const Message& alternative : finding.alternatives)
        described.alternatives.push_back(words(alternative));
    const std::string& version = snapshot.clusters()[finding.cluster].derived<ClusterSummary>().version;
    for (const KnownBug* bug : knownBugsOf(finding.rule))
        described.knownBugs.push_back(m_redactor.withoutKnownValues(
            concat(bug->id, ": ", bug->title, " (", bug->link, "). ", bug->verdictFor(version).english())));
    described.impact = clean(impactOf(finding, m_original.clusters()[cluster].derived<ClusterSummary>()));
    Findings sources{&finding};
    addSymptoms(finding, sources);
    for (const Finding* symptom : std::span(sources).subspan(1))
        described.symptoms.push_back(words(symptom->title));

    // A quote from the original could have lost the key that marks it as a credential.
    if (!isRedacted)
        return described;
    for (const Evidence& evidence : finding.evidence) {
        const auto quoted = evidence.source.valid() ? quote(snapshot, evidence.source) : fail({});
        if (!quoted)
            continue;
        std::string text = evidence.decoded.empty() ? quoted->text : evidence.decoded;
        if (evidence.decoded.empty() && evidence.source.length > longestQuote)
            text = shortened(validUtf8(snapshot.text(evidence.source).value_or(text)), longestQuote);
        described.quotes.push_back(cited(evidence.source, words(evidence.note), std::move(text)));
    }
    return described;
}

ReportQuote RedactedCase::cited(const SourceRef& place, std::string note, std::string text) const
{
    const ExcerptFile& file = m_excerpt.files[std::size_t(place.file)];
    const std::uint64_t line = file.content->lineAt(place.offset).value_or(1);
    return {std::move(note),        concat(evidenceFolder, file.path), line, std::move(text), file.origin,
            file.originalLine(line)};
}

SourceRef RedactedCase::counterpartOf(const SourceRef& place) const
{
    const Content& original = *m_original.file(place.file).content;
    const std::uint64_t first = original.lineAt(place.offset).value_or(0);
    const std::uint64_t last = original.lineAt(place.offset + std::max(place.length, 1U) - 1).value_or(0);
    const auto found = m_excerpt.placeOf(place.file, first);
    if (!found)
        return {};
    const Content& content = *found->file->content;
    return sourceRange(FileId(found->file - m_excerpt.files.data()), content.offsetOfLine(found->line).value_or(0),
                       content.offsetOfLine(found->line + last - first + 1).value_or(0));
}

/// A pin's own title is not used: it is in the window's language, and may hold a name that was cut or masked in part.
std::string RedactedCase::titleOf(const Pin& pin)
{
    for (const Cluster& cluster : m_original.clusters()) {
        for (const Finding* finding : cluster.derived<Diagnosis>().flattened()) {
            if (const Finding* counterpart = finding->key() == pin.finding ? counterpartOf(*finding) : nullptr)
                return m_redactor.withoutKnownValues(counterpart->title.english());
        }
    }
    if (!pin.object.empty())
        return renamed(pin.object).display();
    return pin.places.empty() ? "a time range" : "lines";
}

CaseReport RedactedCase::report(const std::string& notes, const DraftWords& draft)
{
    CaseReport report{.notes = m_redactor.redacted(trimmed(notes), Voice::Engineer),
                      .redacted = m_redactor.enabled(),
                      .constructed = std::ranges::any_of(m_original.inputs(), &Input::constructed)};
    for (const auto part : draftParts)
        report.draft.*part = m_redactor.redacted(trimmed(draft.*part), Voice::Engineer);
    for (const Cluster& cluster : m_original.clusters()) {
        ClusterSummary summary = cluster.derived<ClusterSummary>();
        for (std::string* text : {&summary.id, &summary.version, &summary.previousVersion, &summary.platform})
            *text = m_redactor.redacted(*text);
        report.clusters.push_back(std::move(summary));
        for (const Undetermined& open : cluster.derived<Diagnosis>().undetermined) {
            if (std::string needs = m_redactor.redacted(open.needs.english());
                std::ranges::count(report.missingData, needs) == 0)
                report.missingData.push_back(std::move(needs));
        }
    }
    for (const Finding* finding : m_wish.findings) {
        const Finding* counterpart = counterpartOf(*finding);
        report.findings.push_back(counterpart ? describe(*counterpart, *m_snapshot, finding->cluster)
                                              : describe(*finding, m_original, finding->cluster));
    }
    // Of two that are as severe, the one that holds something up leads.
    std::ranges::stable_sort(report.findings, std::greater(), [](const ReportFinding& finding) {
        return std::pair(finding.severity, !finding.impact.empty());
    });
    for (const Pin& pin : m_wish.pins) {
        report.pins.push_back({titleOf(pin), m_redactor.redacted(pin.note, Voice::Engineer), pin.time});
        for (const Evidence& evidence : evidenceOf(m_original, pin)) {
            if (const SourceRef place = counterpartOf(evidence.source); place.valid()) {
                std::string text = m_snapshot->text(place).value_or("");
                text.erase(text.find_last_not_of("\r\n") + 1);
                report.pins.back().quotes.push_back(cited(place, {}, std::string(leftBytes(text, longestPinnedQuote))));
            }
        }
    }
    return report;
}

} // namespace gs
