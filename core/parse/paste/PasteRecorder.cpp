#include "core/parse/paste/PasteRecorder.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/catalog/BundleTable.h"
#include "core/parse/catalog/CatalogFormats.h"
#include "core/parse/paste/CleanText.h"
#include "core/parse/paste/Incidents.h"
#include "core/parse/paste/ObjectRecorder.h"
#include "core/parse/paste/PasteStatements.h"

namespace gs::paste {

namespace {

/// A longer log was not picked line by line, and is scanned like that of a capture.
constexpr std::uint32_t longestStatedLog = 1 << 20;

class Recorder {
public:
    Recorder(FileIndex& index, std::string_view original, std::size_t mostVersions)
        : m_index(index)
        , m_clean(original)
        , m_objects(index, m_clean, mostVersions)
        , m_spans(std::make_shared<PasteSpans>())
    {
    }

    void record()
    {
        const std::vector<Piece> pieces = findPieces(m_clean.text());
        const Incidents incidents = Incidents::find(m_clean.text(), pieces);
        std::size_t covered = 0;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (std::exchange(m_part, incidents.ofPiece[i]) != m_part)
                m_objects.startIncident(m_part);
            addProse({covered, pieces[i].span.begin});
            add(pieces[i], incidents.logTimes[i]);
            covered = std::max(covered, pieces[i].span.end);
        }
        addProse({covered, m_clean.text().size()});
        m_statements.addTo(m_index);
        if (m_index.objects.empty() && m_index.logs.empty() && m_index.records.empty())
            return;
        for (std::uint16_t part = 0; part <= m_part; ++part)
            m_index.parts.push_back({m_part > 0 ? std::to_string(part) : "", std::nullopt});
        m_spans->file = m_index.file.id;
        m_spans->part = !m_index.objects.empty() ? m_index.objects[0].part
            : !m_index.logs.empty()              ? m_index.logs[0].part
                                                 : m_index.records[0]->part;
        m_index.records.push_back(m_spans);
    }

private:
    SourceRef sourceOf(Span span) const { return m_objects.sourceOf(span); }

    void addProse(Span span)
    {
        std::string_view rest
            = span.begin < span.end ? trimmed(m_clean.text().substr(span.begin, span.end - span.begin)) : "";
        if (rest.empty() || rest == "---" || rest == "...")
            return;
        addStatements(span, {});
        // Paragraphs of a person's words and of a program's are told apart.
        std::optional<bool> previous;
        for (const std::string_view paragraph : split(rest, "\n\n")) {
            const std::string_view words = trimmed(paragraph);
            if (words.empty())
                continue;
            const bool spoken = std::ranges::any_of(
                split(words, "\n"), [](std::string_view line) { return isProgramSpeaking(trimmed(line)); });
            const auto begin = std::size_t(words.data() - m_clean.text().data());
            const SourceRef source = sourceOf({begin, begin + words.size()});
            if (std::exchange(previous, spoken) == spoken)
                m_spans->entries.back().source
                    = sourceRange(source.file, m_spans->entries.back().source.offset, source.end());
            else
                m_spans->entries.push_back({source, PasteForm::NotUnderstood, {}, m_part, {}, spoken});
        }
    }

    void addStatements(Span span, const Statement& like, std::optional<Time> near = std::nullopt)
    {
        m_statements.addLines(m_clean.text(), span, m_part, like, near, [this](Span line) { return sourceOf(line); });
    }

    void addStatements(const Piece& piece, const PasteSpans::Entry& entry, std::optional<Time> logTime)
    {
        if (entry.form == PasteForm::Command || entry.form == PasteForm::Json || entry.form == PasteForm::Yaml
            || entry.form == PasteForm::Catalog)
            return;
        Statement like;
        if (entry.form == PasteForm::Log) {
            const Log& log = m_index.logs.back();
            if (!log.stated)
                return;
            like.kind = StatementKind::LogLine;
            if (!log.pod.empty()) {
                like.object = ObjectRef::of(kinds::Pod, log.ns, log.pod);
                like.speaker = concat(log.ns, "/", log.pod, "/", log.container);
            } else if (piece.command.verb == "logs" && !piece.command.target.name.empty()) {
                like.object = piece.command.target;
            }
        } else if ((entry.objects.size() == 1 || (entry.form == PasteForm::Description && !entry.objects.empty()))
                   && !entry.objects[0].is(kinds::Event)) {
            like.object = entry.objects[0];
        }
        addStatements(piece.span, like, logTime);
    }

    void add(const Piece& piece, std::optional<Time> logTime)
    {
        PasteSpans::Entry entry{sourceOf(piece.span), piece.form, {}, m_part, {}};
        const std::vector<Span> looseMessages = m_objects.add(piece, entry);
        for (const Span message :
             entry.form == PasteForm::Json || entry.form == PasteForm::Yaml ? looseMessages : std::vector<Span>())
            addStatements(message, {.object = entry.objects.empty() ? ObjectRef() : entry.objects[0]});
        if (piece.form == PasteForm::Log)
            addLog(piece, logTime, entry);
        if (piece.form == PasteForm::Catalog
            && readBundleTable(m_index, entry.source.offset, entry.source.end(), m_part) == entry.source.offset
            && !readCatalogDocuments(m_index, entry.source.offset, entry.source.end(), m_part))
            entry.form = PasteForm::NotUnderstood;
        addStatements(piece, entry, logTime);
        m_spans->entries.push_back(std::move(entry));
    }

    void addLog(const Piece& piece, std::optional<Time> time, PasteSpans::Entry& entry)
    {
        const ShellCommand none;
        const ShellCommand& command = piece.command.verb == "logs" ? piece.command : none;
        const bool ofPod = command.target.is(kinds::Pod);
        m_index.logs.push_back(
            {.file = m_index.file.id,
             .begin = entry.source.offset,
             .end = entry.source.end(),
             .ns = command.target.ns,
             .pod = ofPod ? command.target.name : "",
             .container = command.container.empty() && !ofPod ? command.target.name : command.container,
             .role = command.previous ? LogRole::Previous : LogRole::Other,
             .filtered = piece.command.filtered || piece.elided,
             .runTogether = true,
             .near = time,
             .part = m_part,
             .stated = entry.source.length <= longestStatedLog});
        std::string_view start = m_clean.text().substr(piece.span.begin);
        if (!time)
            entry.remark = Message::tr("Nothing in the paste gives the year, so the lines have only an order.");
        else if (!takeTime(start) && !start.starts_with("time=") && !start.starts_with('{'))
            entry.remark = Message::tr("The year %1 is inferred from the nearest date.").arg(yearOf(*time));
    }

    FileIndex& m_index;
    CleanText m_clean;
    ObjectRecorder m_objects;
    std::shared_ptr<PasteSpans> m_spans;
    StatementRecorder m_statements;
    std::uint16_t m_part = 0;
};

} // namespace

void recordPaste(FileIndex& index, std::string_view original, std::size_t mostVersions)
{
    Recorder(index, original, mostVersions).record();
}

} // namespace gs::paste
