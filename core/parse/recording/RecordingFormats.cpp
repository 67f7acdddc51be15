#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/input/LineReader.h"
#include "core/parse/Format.h"
#include "core/parse/objects/ObjectSink.h"
#include "core/parse/recording/Recording.h"

namespace gs {

namespace {

std::optional<Change> recordedChange(std::string_view type)
{
    static const std::map<std::string_view, Change> changes{{"ADDED", Change::Added},
                                                            {"MODIFIED", Change::Modified},
                                                            {"DELETED", Change::Deleted},
                                                            {journal::listed, Change::State},
                                                            {journal::vanished, Change::Deleted}};
    const auto found = changes.find(type);
    return found == changes.end() ? std::nullopt : std::optional(found->second);
}

ObjectRef subjectOf(Value record)
{
    return {record["group"].string(), record["kind"].string(), record["namespace"].string(), record["name"].string()};
}

/// One restart of an API server breaks every watch, so gaps that overlap are told as one.
std::vector<Message> describeGaps(std::vector<RecordingGap> gaps)
{
    std::ranges::stable_sort(gaps, {}, [](const RecordingGap& gap) { return gap.time.begin; });
    std::vector<Message> messages;
    for (auto gap = gaps.begin(); gap != gaps.end();) {
        TimeRange time = gap->time;
        std::set<std::string> subjects;
        bool restored = false;
        for (; gap != gaps.end() && gap->time.begin <= time.end; ++gap) {
            time.end = std::max(time.end, gap->time.end);
            restored = restored || gap->restored;
            subjects.insert(gap->subject.name.empty() ? gap->subject.kind : gap->subject.qualifiedName() + " (log)");
        }
        messages.push_back(Message::tr("The recording has a gap from %1 to %2. Changes in it may be missing for: %3.")
                               .arg(time.begin)
                               .arg(time.end)
                               .arg(join({subjects.begin(), subjects.end()}, ", ")));
        if (restored)
            messages.push_back(
                Message::tr(
                    "By %1 the cluster had gone back to an earlier state, as when etcd is restored from a backup. Some of the writes recorded before then were undone.")
                    .arg(time.end));
    }
    return messages;
}

class JournalReader {
public:
    explicit JournalReader(FileIndex& index)
        : m_index(index)
        , m_sink(index)
    {
    }

    void read(const Job& job)
    {
        LineReader lines(*m_index.file.content);
        for (auto line = lines.next(); line && !job.stopped(); line = lines.next()) {
            if (trimmed(line->text).empty())
                continue;
            const std::uint64_t end = line->offset + line->text.size();
            const auto record = parseJson(line->text, sourceRange(m_index.file.id, line->offset, end));
            if (!record && end == m_index.file.content->size())
                m_index.problems.push_back(Message::tr("The last record is cut short: the recording was interrupted."));
            else if (!record)
                m_sink.addDamage(line->offset, record.error());
            else if (!take((*record)->root(), *line))
                return;
        }
        if (!lines.problem().empty())
            m_index.problems.push_back(lines.problem());
        if (m_awaitsEnd)
            m_index.problems.push_back(Message::tr("The collection did not finish, so this case is partial."));
        if (m_awaitsClosing && !job.stopped())
            addCut();
        std::ranges::copy(describeGaps(m_gaps->gaps), std::back_inserter(m_index.problems));
        if (!m_gaps->gaps.empty())
            m_index.records.push_back(m_gaps);
        m_sink.finish();
    }

private:
    /// False if the rest of the file cannot be understood. Unknown types of record are passed over, so that a later
    /// release can add some without a new version.
    bool take(Value record, const Line& line)
    {
        const std::string_view type = record["type"].text();
        m_lastTime = std::max(m_lastTime, record["time"].time());
        if (const Value version = record[journal::marker]) {
            if (version.integer() != journal::version) {
                m_index.problems.push_back(
                    Message::tr("This recording has format version %1, which needs a newer release of Gatherscope.")
                        .arg(version.text()));
                return false;
            }
            m_awaitsEnd = record["content"].text() == journal::collectionContent;
            m_awaitsClosing = record[journal::closes].isTrue();
        } else if (const auto change = recordedChange(type)) {
            addObject(record, *change, line);
        } else if (type == journal::gap) {
            addGap(record);
        } else if (type == journal::complete) {
            const ObjectRef subject = subjectOf(record);
            m_index.listings.push_back({subject.group, subject.kind, subject.ns});
        } else if (type == journal::note) {
            m_index.problems.push_back(Message::verbatim(record["text"].text()));
        } else if (type == journal::end || type == journal::continued) {
            m_awaitsEnd = m_awaitsClosing = false;
        }
        return true;
    }

    void addObject(Value record, Change change, const Line& line)
    {
        const Value object = record["object"];
        if (!object.isMap())
            return m_sink.addDamage(line.offset, Message::tr("the record holds no object"));
        // The source of a member starts at its key.
        const std::uint64_t begin = line.offset + line.text.find('{', object.source().offset - line.offset);
        const bool hasBody = record["type"].text() != journal::vanished;
        ObjectHead head = ObjectHead::of(object);
        // A version with no number takes its place by its time.
        if (record[journal::restored].isTrue())
            head.resourceVersion.clear();
        m_sink.addObject(std::move(head),
                         {.time = record["time"].time(),
                          .source = sourceRange(m_index.file.id, begin, hasBody ? object.source().end() : begin),
                          .encoding = Encoding::Json,
                          .change = change});
    }

    void addGap(Value record)
    {
        const auto from = record["from"].time();
        const auto to = record["time"].time();
        if (!from || !to)
            return m_sink.addDamage(record.source().offset, Message::tr("a gap is marked without its times"));
        m_gaps->gaps.push_back({subjectOf(record),
                                {std::min(*from, *to), *to},
                                parseInteger(record["afterVersion"].text()),
                                parseInteger(record["untilVersion"].text()),
                                record.source(),
                                record[journal::restored].isTrue()});
    }

    void addCut()
    {
        const auto cut = std::make_shared<RecordingCut>();
        cut->notice = Message::joined(
            {Message::tr(
                 "The recording was cut short, by a killed process, a crash or a full disk, unless it is still running."),
             m_lastTime ? Message::tr("Its last record is from %1.").arg(*m_lastTime) : Message()});
        m_index.records.push_back(cut);
    }

    FileIndex& m_index;
    ObjectSink m_sink;
    std::shared_ptr<RecordingGaps> m_gaps = std::make_shared<RecordingGaps>();
    std::optional<Time> m_lastTime;
    bool m_awaitsEnd = false;
    bool m_awaitsClosing = false;
};

bool isJournal(const FileStart& start)
{
    std::string_view text = start.text;
    return consumePrefix(text, "{\"") && text.starts_with(journal::marker);
}

} // namespace

std::vector<Format> recordingFormats()
{
    return {{"recording", isJournal, [](FileIndex& index, const Job& job) { JournalReader(index).read(job); }}};
}

} // namespace gs
