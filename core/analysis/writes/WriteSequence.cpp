#include "core/analysis/writes/WriteSequence.h"

#include "core/analysis/writes/VersionBody.h"
#include "core/model/Snapshot.h"

namespace gs {

namespace {

bool isAnotherObject(const ObjectVersion* earlier, const ObjectVersion* later)
{
    return earlier && later && !earlier->uid.empty() && !later->uid.empty() && earlier->uid != later->uid;
}

class Sequence {
public:
    Sequence(const Snapshot& snapshot, const WriterLookup& writerOf)
        : m_snapshot(snapshot)
        , m_writerOf(writerOf)
    {
    }

    std::vector<Write> classify(const WriteSteps& all)
    {
        std::vector<Write> writes;
        auto unstored = all.unstored.begin();
        const auto addUnstoredBefore = [&](Time time) {
            for (; unstored != all.unstored.end() && unstored->request.record->time < time; ++unstored) {
                Write& write
                    = writes.emplace_back(Write{.type = unstored->type, .source = unstored->request.record->source});
                attribute(write, unstored->request);
            }
        };
        for (const WriteStep& step : all.steps) {
            auto body = step.body && !step.deleted ? std::make_unique<VersionBody>(m_snapshot, *step.body) : nullptr;
            if (auto write = writeOf(step, body.get())) {
                addUnstoredBefore(write->time.value_or(Time::min()));
                writes.push_back(std::move(*write));
            }
            m_previous = &step;
            m_previousBody = std::move(body);
        }
        addUnstoredBefore(Time::max());
        writes.shrink_to_fit();
        return writes;
    }

private:
    std::optional<Write> writeOf(const WriteStep& step, VersionBody* body)
    {
        if (!step.witnessed && (!m_previous || !body))
            return std::nullopt;
        Write write{.type = WriteClass::Uncompared,
                    .isNet = !step.witnessed,
                    .time = step.arrived,
                    .source = step.source,
                    .before = m_previousBody ? &m_previousBody->version() : nullptr,
                    .after = body ? step.body : nullptr};
        if (step.request.record)
            attribute(write, step.request);
        else if (body)
            estimate(write, *body);

        if (step.deleted) {
            write.type = WriteClass::Deleted;
        } else if (isCreation(step, body)) {
            write.type = WriteClass::Created;
            write.before = nullptr;
        } else if (body && m_previousBody) {
            auto [type, diff] = body->compareWith(*m_previousBody);
            if (!diff && !step.witnessed && !(step.numbered && m_previous->numbered))
                return std::nullopt;
            write.type = type;
            write.diff = std::move(diff);
        }
        return write;
    }

    bool isCreation(const WriteStep& step, VersionBody* body) const
    {
        if (m_previous)
            return step.created || m_previous->deleted || isAnotherObject(m_previous->body, step.body);
        return step.created || step.added || (!step.numbered && body && body->looksNew());
    }

    void attribute(Write& write, LoggedWrite request)
    {
        write.request = request.record;
        write.time = request.record->time;
        const Writer* logged = &request.log->writers[request.record->writer];
        if (std::exchange(m_lastLogged, logged) != logged)
            m_lastWriter = m_writerOf(*logged);
        write.writer = m_lastWriter;
    }

    void estimate(Write& write, VersionBody& body) const
    {
        if (const Value manager = body.lastManager()["manager"])
            write.writer = m_writerOf({.agent = manager.string()});
        if (write.time)
            return;
        // A time that the write left as it was belongs to an earlier one, unless a field manager vouches for it.
        const auto time = body.innerTime();
        if (write.writer || !m_previousBody || time > m_previousBody->innerTime()) {
            write.time = time;
            write.timeIsEstimate = time.has_value();
        }
    }

    const Snapshot& m_snapshot;
    const WriterLookup& m_writerOf;
    const WriteStep* m_previous = nullptr;
    std::unique_ptr<VersionBody> m_previousBody;
    const Writer* m_lastLogged = nullptr;
    const Writer* m_lastWriter = nullptr;
};

} // namespace

std::vector<Write> classifyWrites(const Snapshot& snapshot, const WriteSteps& steps, const WriterLookup& writerOf)
{
    return Sequence(snapshot, writerOf).classify(steps);
}

} // namespace gs
