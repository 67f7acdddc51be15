#include "core/analysis/writes/WriteSteps.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/analysis/writes/VersionBody.h"
#include "core/model/Snapshot.h"

namespace gs {

namespace {

constexpr std::uint16_t httpCreated = 201;
constexpr std::uint16_t httpConflict = 409;
constexpr std::uint16_t httpGatewayTimeout = 504;
/// Times inside objects are cut to whole seconds.
constexpr std::chrono::seconds clockResolution(1);

bool isAccepted(const WriteRecord& request)
{
    return request.code / 100 == 2;
}

/// A request that timed out, or whose answer was not logged, may have been stored all the same.
WriteClass classOfFailure(const WriteRecord& request)
{
    if (request.code == httpConflict)
        return WriteClass::Conflict;
    return request.code == 0 || request.code == httpGatewayTimeout ? WriteClass::Undecided : WriteClass::Refused;
}

void absorb(WriteStep& step, const WriteStep& other)
{
    if (!step.source.valid() || (other.witnessed && !step.witnessed))
        step.source = other.source;
    step.witnessed |= other.witnessed;
    step.created |= other.created;
    step.added |= other.added;
    step.deleted |= other.deleted;
    step.body = step.body ? step.body : other.body;
    step.valueHash = step.valueHash ? step.valueHash : other.valueHash;
    step.arrived = step.arrived ? step.arrived : other.arrived;
    if (other.seenFrom)
        step.seenFrom = std::min(step.seenFrom.value_or(Time::max()), *other.seenFrom);
    step.seenUntil = std::max(step.seenUntil, other.seenUntil);
}

class Merger {
public:
    explicit Merger(const Snapshot& snapshot)
        : m_snapshot(snapshot)
    {
    }

    void addVersion(const ObjectVersion& version, Baselines::Role role)
    {
        const bool witnessed = role != Baselines::Role::Listed;
        const auto collected = witnessed || version.time ? std::nullopt : m_snapshot.captureOf(version).collected;
        // What was recorded after etcd was restored has no number, and follows all that has.
        const bool restored
            = !version.resourceVersion && version.time && m_snapshot.index(version.source.file).format == "recording";
        add(restored ? ++m_afterRestore : version.resourceVersion.value_or(0),
            {.witnessed = witnessed,
             .added = role == Baselines::Role::Added,
             .deleted = version.change == Change::Deleted,
             .body = &version,
             .source = version.source,
             .arrived = witnessed ? version.time : std::nullopt,
             .seenFrom = collected ? std::optional(collected->end) : std::nullopt,
             .seenUntil = collected ? std::optional(collected->begin) : std::nullopt});
    }

    void addEtcdEvent(LoggedWrite event) { add(event.record->resultVersion, stepOf(event)); }

    void addRequests(std::vector<LoggedWrite> requests)
    {
        // Two logs can hold the same request, and then the one with a body counts.
        std::ranges::stable_sort(requests, {}, [](const LoggedWrite& request) {
            return std::tuple(request.record->id, request.record->resultVersion == 0);
        });
        const auto repeats
            = std::ranges::unique(requests, {}, [](const LoggedWrite& request) { return request.record->id; });
        requests.erase(repeats.begin(), repeats.end());
        std::ranges::stable_sort(requests, {}, [](const LoggedWrite& request) { return request.record->time; });

        // A version that an accepted request names has existed, whether or not any source shows it.
        for (const LoggedWrite& request : requests) {
            if (isAccepted(*request.record) && request.record->sentVersion > 0)
                m_steps.try_emplace({request.record->sentVersion}, WriteStep{.numbered = true});
        }
        for (auto request = requests.begin(); request != requests.end(); ++request) {
            const WriteRecord& record = *request->record;
            std::optional<WriteClass> unstored = classOfFailure(record);
            if (isAccepted(record)) {
                const auto next = std::find_if(request + 1, requests.end(),
                                               [](const LoggedWrite& later) { return isAccepted(*later.record); });
                unstored = place(*request, next == requests.end() ? nullptr : next->record);
            }
            if (unstored)
                m_result.unstored.push_back({*request, *unstored});
        }
    }

    WriteSteps finish()
    {
        m_result.steps.reserve(m_steps.size());
        for (const auto& [key, step] : m_steps)
            m_result.steps.push_back(step);
        for (auto& [file, stream] : m_unnumbered) {
            std::ranges::stable_sort(stream, {}, [](const WriteStep& step) {
                return step.body ? step.body->source.offset : step.source.offset;
            });
            weave(stream);
        }
        settleByTime();
        return std::move(m_result);
    }

private:
    /// A step that has no resourceVersion follows the last that has, in its `turn`.
    struct Key {
        std::int64_t version = 0;
        std::size_t turn = 0;
        auto operator<=>(const Key&) const = default;
    };
    using Steps = std::map<Key, WriteStep>;

    WriteStep stepOf(LoggedWrite write) const
    {
        const WriteRecord& record = *write.record;
        const bool hasBody = record.body != WriteRecord::noBody;
        const bool isEtcd = write.log->origin == WriteLog::Origin::Etcd;
        return {.witnessed = true,
                .created = record.verb == WriteVerb::Create || record.code == httpCreated,
                .deleted = record.verb == WriteVerb::Delete && (isEtcd || record.resultVersion == 0),
                .body = hasBody ? &m_snapshot.index(write.log->file).objects[record.body] : nullptr,
                .source = record.source,
                .valueHash = isEtcd && !hasBody ? record.id : 0};
    }

    void add(std::int64_t version, const WriteStep& sighting)
    {
        if (version == 0)
            return m_unnumbered[sighting.source.file].push_back(sighting);
        // Older servers announce a deletion with the object's last version.
        WriteStep& step = m_steps[{version, sighting.deleted ? SIZE_MAX : 0}];
        step.numbered = true;
        absorb(step, sighting);
    }

    std::optional<WriteClass> claim(Steps::iterator step, LoggedWrite request)
    {
        if (step->second.request.record)
            return request.record->resultVersion > 0 ? WriteClass::NoOp : WriteClass::Undecided;
        const WriteStep sighting = stepOf(request);
        absorb(step->second, sighting);
        step->second.request = request;
        step->second.source = sighting.source;
        step->second.body = sighting.body ? sighting.body : step->second.body;
        m_reached = std::max(m_reached, step->first);
        return std::nullopt;
    }

    /// Ties an accepted request to the step that it stored, or says why there is none.
    std::optional<WriteClass> place(LoggedWrite request, const WriteRecord* next)
    {
        const WriteRecord& record = *request.record;
        m_reached = std::max(m_reached, Key{record.sentVersion});
        auto following = m_steps.upper_bound(m_reached);
        for (; following != m_steps.end() && following->second.seenFrom.value_or(Time::max()) < record.time;
             ++following)
            m_reached = following->first;

        if (record.resultVersion > 0) {
            const auto step = m_steps.try_emplace({record.resultVersion}, WriteStep{.numbered = true}).first;
            // A patch sends no version, so only an earlier sighting of its result shows that it stored nothing.
            const bool wasThere = record.sentVersion == 0 && step->second.seenFrom.value_or(Time::max()) < record.time;
            return wasThere || record.resultVersion == record.sentVersion ? WriteClass::NoOp : claim(step, request);
        }
        const WriteStep own = stepOf(request);
        if (!own.created && !own.deleted)
            return placeUpdate(request, next);

        const bool diesUntouched = own.created && next && next->verb == WriteVerb::Delete;
        const bool fits = following != m_steps.end() && following->second.deleted == own.deleted
            && (!diesUntouched || following->second.created || following->second.added);
        if (!fits || following->second.request.record)
            following = m_steps.try_emplace({m_reached.version + (m_reached.turn == SIZE_MAX), ++m_turns}).first;
        return claim(following, request);
    }

    /// Without a response, the version that the next update sends shows whether this one stored anything.
    std::optional<WriteClass> placeUpdate(LoggedWrite request, const WriteRecord* next)
    {
        const WriteRecord& record = *request.record;
        if (record.sentVersion == 0)
            return WriteClass::Undecided;
        if (next && next->sentVersion == record.sentVersion)
            return WriteClass::NoOp;
        const auto sent = m_steps.find({record.sentVersion});
        const auto result = std::next(sent);
        const bool isOnlyCandidate = !next || next->verb == WriteVerb::Delete || next->sentVersion > record.sentVersion;
        if (sent->second.seenUntil > record.time)
            return WriteClass::NoOp;
        if (isOnlyCandidate && result != m_steps.end() && !result->second.deleted && !result->second.created)
            return claim(result, request);
        return WriteClass::Undecided;
    }

    /// Ties requests that versions leave undecided, such as patches, to writes that a watch saw at the same time.
    void settleByTime()
    {
        std::vector<UnstoredRequest>& unstored = m_result.unstored;
        const auto isOpen = [](const UnstoredRequest& entry) { return entry.type == WriteClass::Undecided; };
        auto open = std::ranges::find_if(unstored, isOpen);
        std::set<const WriteRecord*> settled;
        for (WriteStep& step : m_result.steps) {
            if (open == unstored.end() || !step.witnessed || step.request.record || !step.body || step.deleted)
                continue;
            const auto time = step.arrived ? step.arrived : VersionBody(m_snapshot, *step.body).innerTime();
            while (open != unstored.end() && open->request.record->time + clockResolution < time)
                open = std::find_if(open + 1, unstored.end(), isOpen);
            if (open == unstored.end() || open->request.record->time - clockResolution > time)
                continue;
            step.request = open->request;
            settled.insert(step.request.record);
            open = std::find_if(open + 1, unstored.end(), isOpen);
        }
        std::erase_if(unstored, [&](const UnstoredRequest& entry) { return settled.contains(entry.request.record); });
    }

    std::size_t contentOf(const WriteStep& step) const
    {
        if (step.deleted)
            return 1;
        return step.body ? fingerprintOf(m_snapshot.parse(*step.body)->root()) : step.valueHash;
    }

    /// Merges the sightings of one file that has no resourceVersions, by their content or failing that by their time.
    void weave(const std::vector<WriteStep>& stream)
    {
        std::vector<WriteStep>& steps = m_result.steps;
        if (steps.empty()) {
            steps = stream;
            return;
        }
        std::set<std::pair<std::size_t, std::size_t>> byContent;
        std::vector<std::size_t> blind; // stored requests whose content no source has shown
        for (std::size_t at = 0; at < steps.size(); ++at) {
            if (const std::size_t content = contentOf(steps[at]))
                byContent.emplace(content, at);
            else if (steps[at].request.record)
                blind.push_back(at);
        }
        std::vector<WriteStep> woven;
        std::vector<WriteStep> unmatched;
        std::size_t taken = 0;
        const auto takeUpTo = [&](std::size_t end) {
            woven.insert(woven.end(), steps.begin() + std::ptrdiff_t(taken), steps.begin() + std::ptrdiff_t(end));
            std::ranges::move(std::exchange(unmatched, {}), std::back_inserter(woven));
            taken = end;
        };
        for (const WriteStep& sighting : stream) {
            const std::size_t content = contentOf(sighting);
            std::size_t match = steps.size();
            if (const auto same = byContent.lower_bound({content, taken});
                same != byContent.end() && same->first == content) {
                match = same->second;
            } else if (sighting.witnessed && !blind.empty()) {
                const auto time = sighting.body ? VersionBody(m_snapshot, *sighting.body).innerTime() : std::nullopt;
                const auto request
                    = std::find_if(std::ranges::lower_bound(blind, taken), blind.end(), [&](std::size_t at) {
                          return steps[at].request.record->time + clockResolution >= time;
                      });
                match = request == blind.end() ? match : *request;
            }
            if (match == steps.size()) {
                unmatched.push_back(sighting);
                continue;
            }
            takeUpTo(match);
            absorb(woven.emplace_back(steps[taken++]), sighting);
        }
        takeUpTo(steps.size());
        steps = std::move(woven);
    }

    const Snapshot& m_snapshot;
    Steps m_steps;
    std::map<FileId, std::vector<WriteStep>> m_unnumbered;
    Key m_reached; // the object is known to have got this far by the time of the request in hand
    std::size_t m_turns = 0;
    std::int64_t m_afterRestore = INT64_MAX / 2;
    WriteSteps m_result;
};

} // namespace

WriteSteps mergeSightings(const Snapshot& snapshot, const Baselines& baselines, ObjectSightings sightings)
{
    Merger merger(snapshot);
    for (const LoggedWrite& event : sightings.etcdEvents)
        merger.addEtcdEvent(event);
    for (const ObjectVersion* version : sightings.versions)
        merger.addVersion(*version, baselines.roleOf(*version));
    merger.addRequests(std::move(sightings.requests));
    return merger.finish();
}

} // namespace gs
