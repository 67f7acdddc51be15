#include "core/export/bundle/RedactedCase.h"

#include "core/analysis/bugs/KnownBugs.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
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
    static const Pattern cut(R"((?<!\S)\S+?(?=…))");
    std::string text(whole);
    for (const Pattern::Match& match : cut.findAll(whole))
        text = replaced(text, concat(match[0], "…"), "…");
    return text;
}

void addSymptoms(const Finding& finding, Findings& symptoms)
{
    for (const Finding& symptom : finding.explains) {
        symptoms.push_back(&symptom);
        addSymptoms(symptom, symptoms);
    }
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
        m_redactor.learnFrom(file.path);
    }
    m_redactor.learnFrom(notes);
    for (const Pin& pin : m_wish.pins)
        m_redactor.learnFrom(pin.note);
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
                names.push_back(replaced(m_redactor.redacted(name), "/", "_"));
            *path = join(names, "/");
        }
        job.progress(++done, excerpt->files.size());
    }
    return excerpt;
}

ObjectRef RedactedCase::renamed(const ObjectRef& ref)
{
    return {m_redactor.redacted(ref.group), m_redactor.redacted(ref.kind), m_redactor.redacted(ref.ns),
            m_redactor.redacted(ref.name)};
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

ReportFinding RedactedCase::describe(const Finding& finding, const Snapshot& snapshot)
{
    // Even the words of a redacted case go through again: the engineer may have hidden a word that a rule uses.
    const auto words = [&](const Message& message) {
        return m_redactor.redacted(&snapshot == m_snapshot.get() ? message.english()
                                                                 : withoutCutWords(message.english()));
    };
    ReportFinding described{.rule = m_redactor.redacted(finding.rule),
                            .severity = finding.severity,
                            .certainty = finding.certainty,
                            .title = words(finding.title),
                            .detail = words(finding.detail),
                            .since = finding.since,
                            .subject = renamed(finding.subject),
                            .remedy = words(finding.remedy),
                            .nextStep = words(finding.nextStep)};
    for (const ObjectRef& step : finding.chain)
        described.chain.push_back(renamed(step));
    for (const Fact& fact : finding.facts) {
        if (const std::string figure = figureInWords(fact.value); !figure.empty())
            described.facts.push_back(m_redactor.redacted(concat(fact.key, " ", figure)));
    }
    for (const Message& alternative : finding.alternatives)
        described.alternatives.push_back(words(alternative));
    const std::string& version = snapshot.clusters()[finding.cluster].derived<ClusterSummary>().version;
    for (const KnownBug* bug : knownBugsOf(finding.rule))
        described.knownBugs.push_back(m_redactor.redacted(
            concat(bug->id, ": ", bug->title, " (", bug->link, "). ", bug->verdictFor(version).english())));
    Findings sources{&finding};
    addSymptoms(finding, sources);
    for (const Finding* symptom : std::span(sources).subspan(1))
        described.symptoms.push_back(words(symptom->title));

    // A quote from the original could have lost the key that marks it as a credential.
    if (&snapshot != m_snapshot.get())
        return described;
    for (const Evidence& evidence : finding.evidence) {
        if (const auto quoted = evidence.source.valid() ? quote(snapshot, evidence.source) : fail({}))
            described.quotes.push_back(cited(evidence.source, words(evidence.note),
                                             evidence.decoded.empty() ? quoted->text : evidence.decoded));
    }
    return described;
}

ReportQuote RedactedCase::cited(const SourceRef& place, std::string note, std::string text) const
{
    const ExcerptFile& file = m_excerpt.files[std::size_t(place.file)];
    return {std::move(note), file.originPath, file.originalLine(file.content->lineAt(place.offset).value_or(1)),
            std::move(text)};
}

SourceRef RedactedCase::counterpartOf(const SourceRef& place) const
{
    const Content& original = *m_original.file(place.file).content;
    const std::uint64_t first = original.lineAt(place.offset).value_or(0);
    const std::uint64_t last = original.lineAt(place.offset + std::max(place.length, 1U) - 1).value_or(0);
    for (const ExcerptFile& file : m_excerpt.files) {
        if (file.origin != place.file)
            continue;
        for (const LineRun& run : file.runs.empty() ? std::vector{LineRun{1, 1, last}} : file.runs) {
            if (first < run.originalLine || first >= run.originalLine + run.count)
                continue;
            const std::uint64_t line = run.line + first - run.originalLine;
            return sourceRange(FileId(&file - m_excerpt.files.data()), file.content->offsetOfLine(line).value_or(0),
                               file.content->offsetOfLine(line + last - first + 1).value_or(0));
        }
    }
    return {};
}

/// A pin's own title is not used: it is in the window's language, and may hold a name that was cut or masked in part.
std::string RedactedCase::titleOf(const Pin& pin)
{
    for (const Cluster& cluster : m_original.clusters()) {
        for (const Finding* finding : cluster.derived<Diagnosis>().flattened()) {
            if (const Finding* counterpart = finding->key() == pin.finding ? counterpartOf(*finding) : nullptr)
                return m_redactor.redacted(counterpart->title.english());
        }
    }
    if (!pin.object.empty())
        return renamed(pin.object).display();
    return pin.places.empty() ? "a time range" : "lines";
}

CaseReport RedactedCase::report(const std::string& notes)
{
    CaseReport report{.notes = m_redactor.redacted(trimmed(notes)),
                      .redacted = m_redactor.enabled(),
                      .constructed = std::ranges::any_of(m_original.inputs(), &Input::constructed)};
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
        report.findings.push_back(counterpart ? describe(*counterpart, *m_snapshot) : describe(*finding, m_original));
        report.findings.back().cluster = finding->cluster;
    }
    for (const Pin& pin : m_wish.pins) {
        report.pins.push_back({titleOf(pin), m_redactor.redacted(pin.note), pin.time});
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
