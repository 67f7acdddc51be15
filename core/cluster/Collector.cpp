#include "core/cluster/Collector.h"

#include "core/base/Text.h"
#include "core/cluster/Recorder.h"
#include "core/cluster/Storable.h"
#include "core/document/DocumentText.h"
#include "core/model/Kinds.h"
#include "core/parse/GatherPath.h"

#include <condition_variable>
#include <thread>

namespace gs::live {

namespace {

/// Enough to hide latency, and gentle on an API server that is in trouble.
constexpr int parallelRequests = 4;
/// So many requests in a row with no answer mean that the server is gone, not that one of its parts is.
constexpr int mostUnanswered = 2 * parallelRequests;
constexpr std::size_t placesNamed = 8;

struct LogTarget {
    ContainerName name;
    std::string node;
    bool previous = false;
};

Message describePlaces(const std::set<std::string>& places)
{
    std::vector<Message> named;
    for (const std::string& place : places) {
        if (named.size() < placesNamed)
            named.push_back(place.empty() ? Message::tr("the whole cluster") : Message::verbatim(place));
    }
    if (places.size() > placesNamed)
        named.push_back(Message::tr("%1 more").arg(places.size() - placesNamed));
    return Message::joined(named, ", ");
}

class Collector {
public:
    Collector(const Survey& survey, const CollectOptions& options, GatherFolder& folder, const Job& job)
        : m_survey(survey)
        , m_options(options)
        , m_folder(folder)
        , m_job(job)
        , m_journal(folder, Journal::Use::Collection)
    {
    }

    Answer<Collection> run(const ConnectionPtr& connection)
    {
        for (const Target& target : m_survey.targets)
            target.scoped ? planEachNamespace(target) : plan(target);
        {
            const std::stop_callback onStop(m_job.stop, [this] { m_stop.request_stop(); });
            std::vector<std::jthread> workers;
            for (int i = 0; i < parallelRequests; ++i)
                workers.emplace_back([&] { work(connection); });
        }
        const Collection collection{m_objects, m_logs, notes(), m_survey.partial || !m_misses.empty()};
        for (const Message& note : collection.notes)
            m_journal.addNote(note);
        if (!m_stop.stop_requested())
            m_journal.addEnd();
        m_folder.stamp();
        if (const Message problem = m_folder.failure(); !problem.empty())
            return failure(Fault::Other, problem);
        if (m_stop.stop_requested())
            return m_fatal ? tl::unexpected(*m_fatal) : stoppedByUser();
        return collection;
    }

private:
    using Task = std::function<void(ApiClient&)>;

    /// Failures of one resource for one reason.
    struct Miss {
        ApiError error;
        std::set<std::string> places;
    };

    void enqueue(Task task)
    {
        const std::lock_guard lock(m_mutex);
        m_tasks.push_back(std::move(task));
        ++m_planned;
        m_changed.notify_one();
    }

    void work(const ConnectionPtr& connection)
    {
        ApiClient client(connection, m_stop.get_token());
        std::unique_lock lock(m_mutex);
        // A task that is running can still add others.
        while (m_changed.wait(lock, m_stop.get_token(), [&] { return !m_tasks.empty() || m_done == m_planned; })
               && !m_tasks.empty() && !m_stop.stop_requested()) {
            const Task task = std::move(m_tasks.front());
            m_tasks.pop_front();
            lock.unlock();
            task(client);
            if (!m_folder.failure().empty())
                m_stop.request_stop();
            lock.lock();
            m_job.progress(++m_done, m_planned);
            m_changed.notify_all();
        }
    }

    void plan(const Target& target)
    {
        enqueue([this, target](ApiClient& client) {
            target.name.empty() ? fetchList(client, target) : fetchObject(client, target);
        });
    }

    void planEachNamespace(Target target)
    {
        const bool areNamespaces = target.resource.type() == kinds::Namespace;
        for (const std::string& ns : m_survey.scope->names()) {
            (areNamespaces ? target.name : target.ns) = ns;
            plan(target);
        }
    }

    void fetchObject(ApiClient& client, const Target& target)
    {
        const auto object = client.get(target.resource.path(target.ns, target.name));
        if (object) {
            writeObject(target.resource, (*object)->root());
            ++m_objects;
        } else if (object.error().fault != Fault::NotFound) { // operators also name objects that they have not made
            miss(target, object.error());
        }
    }

    /// As in a must-gather, a namespace's workloads are kept as lists, and everything else one object to a file.
    void fetchList(ApiClient& client, const Target& target)
    {
        const Resource& resource = target.resource;
        const std::string file
            = gatherListPath(resource.group, resource.plural, target.ns.empty() ? "" : fileNameFor(target.ns));
        const std::string heading = concat("apiVersion: ", resource.apiVersion(), "\nitems:");
        std::size_t count = 0;
        const auto listed = client.list(resource, target.ns, [&](Value items, bool first) {
            count = first ? 0 : count;
            if (target.scoped && !items.empty()) {
                if (count == 0)
                    m_folder.write(file, heading + '\n');
                m_folder.append(file, listItems(resource, items));
            }
            count += items.size();
            for (const Value item : items) {
                if (!target.scoped || resource.type() == kinds::Pod)
                    writeObject(resource, item);
                if (resource.type() == kinds::Pod && m_options.logs)
                    planLogs(item);
            }
        });
        if (!listed) {
            m_folder.remove(file);
            miss(target, listed.error());
            if (listed.error().fault == Fault::Forbidden && target.ns.empty()
                && (resource.namespaced || resource.type() == kinds::Namespace))
                planEachNamespace(target);
            return;
        }
        const std::string ending
            = concat("kind: ", resource.kind, "List\nmetadata:\n  resourceVersion: \"", *listed, "\"\n");
        if (count == 0)
            m_folder.write(file, concat(heading, " []\n", ending));
        else if (target.scoped)
            m_folder.append(file, ending);
        else
            m_journal.addComplete(resource.type(), target.ns);
        m_objects += count;
        m_unanswered = 0;
    }

    static std::string listItems(const Resource& resource, Value items)
    {
        DocumentBuilder list;
        list.open(ValueType::List);
        for (const Value item : items)
            addStorable(list, resource, item);
        return toYaml(list.finish()->root());
    }

    void writeObject(const Resource& resource, Value object)
    {
        const ObjectRef place = ObjectRef::of(
            resource.type(), resource.namespaced ? fileNameFor(object.at("metadata.namespace").text()) : "",
            fileNameFor(object.at("metadata.name").text()));
        m_folder.write(gatherPathOf(place, resource.plural), toYaml(storable(resource, object)->root()));
    }

    void planLogs(Value pod)
    {
        for (const char* statuses : {"status.initContainerStatuses", "status.containerStatuses"}) {
            for (const Value status : pod.at(statuses)) {
                LogTarget log{ContainerName::of(pod, status), pod.at("spec.nodeName").string()};
                if (hasRun(status) && !(m_options.record && log.name.isFollowed()))
                    enqueue([this, log](ApiClient& client) { fetchLog(client, log); });
                log.previous = true;
                if (status.at("lastState.terminated"))
                    enqueue([this, log](ApiClient& client) { fetchLog(client, log); });
            }
        }
    }

    void fetchLog(ApiClient& client, const LogTarget& log)
    {
        const std::string pod = concat(log.name.ns, "/", log.name.pod);
        const auto fetch = [&](Kubelet kubelet) {
            const auto append = [&](std::string_view piece) {
                m_folder.append(log.name.logFile(log.previous, kubelet), piece);
                return m_folder.failure().empty();
            };
            return client.stream(podLogPath(log.name.ns, log.name.pod), log.name.logQuery(log.previous, kubelet),
                                 {append});
        };
        std::unique_lock lock(m_mutex);
        // Every pod of a node that is down would take the whole time limit.
        const auto silent = m_silentNodes.find(log.node);
        Answer<> fetched = silent == m_silentNodes.end() ? Answer<>() : tl::unexpected(silent->second);
        lock.unlock();
        if (fetched)
            fetched = fetch(Kubelet::Verified);
        const bool unverified = !fetched && mayBeKubeletCertificate(fetched.error());
        if (unverified)
            fetched = fetch(Kubelet::Unverified);
        lock.lock();
        if (fetched) {
            ++m_logs;
            if (unverified)
                m_unverified.insert(pod);
            return;
        }
        if (fetched.error().fault == Fault::Silent)
            m_silentNodes.emplace(log.node, fetched.error());
        remember("pods/log", pod, fetched.error());
    }

    void miss(const Target& target, const ApiError& error)
    {
        const std::lock_guard lock(m_mutex);
        remember(target.resource.fullName(),
                 target.name.empty() ? target.ns : ObjectRef{"", "", target.ns, target.name}.qualifiedName(), error);
        const bool unanswered = error.fault == Fault::Unreachable || error.fault == Fault::Silent;
        if (needsUser(error.fault) || (unanswered && ++m_unanswered >= mostUnanswered)) {
            m_fatal = m_fatal.value_or(error);
            m_stop.request_stop();
        }
    }

    void remember(const std::string& resource, const std::string& place, const ApiError& error)
    {
        if (error.fault != Fault::Stopped)
            m_misses.try_emplace({resource, error.fault}, Miss{error}).first->second.places.insert(place);
    }

    std::vector<Message> notes() const
    {
        std::vector<Message> all = m_survey.notes;
        // A user with few rights is refused most resources in the same places.
        std::map<std::set<std::string>, std::vector<std::string>> forbidden;
        for (const auto& [key, miss] : m_misses) {
            if (miss.error.fault == Fault::Forbidden)
                forbidden[miss.places].push_back(key.first);
            else
                all.push_back(Message::tr("Not collected: %1 for %2. %3")
                                  .arg(key.first)
                                  .arg(describePlaces(miss.places))
                                  .arg(miss.error.message));
        }
        for (const auto& [places, resources] : forbidden)
            all.push_back(Message::tr("Reading these for %1 is forbidden to this user, so the case is partial: %2.")
                              .arg(describePlaces(places))
                              .arg(join(resources, ", ")));
        if (!m_unverified.empty())
            all.push_back(unverifiedLogsNote(describePlaces(m_unverified)));
        return all;
    }

    const Survey& m_survey;
    const CollectOptions& m_options;
    GatherFolder& m_folder;
    const Job& m_job;
    Journal m_journal;
    std::stop_source m_stop;
    std::atomic<std::size_t> m_objects = 0;
    std::atomic<std::size_t> m_logs = 0;
    std::atomic<int> m_unanswered = 0;

    std::mutex m_mutex; // for all that follows
    std::condition_variable_any m_changed;
    std::deque<Task> m_tasks;
    std::size_t m_planned = 0;
    std::size_t m_done = 0;
    std::map<std::pair<std::string, Fault>, Miss> m_misses;
    std::map<std::string, ApiError> m_silentNodes;
    std::set<std::string> m_unverified; // pods
    std::optional<ApiError> m_fatal;
};

} // namespace

Answer<Collection> collectCluster(const ConnectionPtr& connection, const CollectOptions& options, const Job& job)
{
    if (const auto unused = GatherFolder::checkUnused(options.folder); !unused)
        return failure(Fault::Other, unused.error());
    const auto survey = surveyCluster(connection, options, job.stop);
    if (!survey)
        return tl::unexpected(survey.error());
    const auto folder = std::make_shared<GatherFolder>(options.folder);
    Collector collector(*survey, options, *folder, job);
    // The watches start first, so that no write falls between the collection and the recording.
    const auto recorder = options.record ? std::make_shared<Recorder>(connection, *survey, folder) : nullptr;
    if (recorder)
        recorder->awaitBaseline(job.stop);
    auto collection = collector.run(connection);
    if (collection)
        collection->recorder = recorder;
    return collection;
}

} // namespace gs::live
