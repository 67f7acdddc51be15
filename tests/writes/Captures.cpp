#include "tests/writes/Captures.h"

#include "core/base/JsonWriter.h"
#include "core/document/DocumentText.h"
#include "core/report/writes/WritesReport.h"

namespace gs::test {

using enum CaptureForm;

std::string fileNameOf(CaptureForm form)
{
    return std::array{"bodies.log",   "fields.txt",   "simple.txt",  "etcd.jsonl",  "objects.json",
                      "events.jsonl", "objects.yaml", "events.yaml", "metadata.log"}[std::size_t(form)];
}

std::string CapturingServer::Stored::json(bool withResourceVersion) const
{
    return fill(
        R"({"apiVersion":"$api","kind":"$kind","metadata":{"creationTimestamp":"$created","managedFields":[{"manager":"$manager","time":"$written"}],)"
        R"("name":"$name","namespace":"$ns",$version"uid":"uid-$uid"}$content)",
        {{"api", ref.group.empty() ? "v1" : ref.group + "/v1"},
         {"kind", ref.kind},
         {"created", createdAt},
         {"manager", manager},
         {"written", writtenAt},
         {"name", ref.name},
         {"ns", ref.ns},
         {"version", withResourceVersion ? concat(R"("resourceVersion":")", std::to_string(revision), "\",") : ""},
         {"uid", std::to_string(createRevision)},
         {"content", content == "{}" ? "}" : concat(",", content.substr(1))}});
}

std::string CapturingServer::now() const
{
    return formatTime(std::chrono::floor<std::chrono::seconds>(m_now));
}

void CapturingServer::put(const ObjectRef& ref, std::string_view content, const Writer& writer, bool toStatus)
{
    const auto [entry, isNew] = m_objects.try_emplace(ref, Stored{ref, "", "", now(), "", m_revision + 1});
    Stored& stored = entry->second;
    const int sent = stored.revision;
    if (stored.content != content) {
        stored.content = content;
        stored.manager = writer.name();
        stored.writtenAt = now();
        stored.revision = ++m_revision;
        ++stored.version;
    }
    m_requests.push_back(
        {isNew ? "create" : "update", writer, m_now += 1ms, sent, isNew ? 201 : 200, toStatus && !isNew, stored});
}

void CapturingServer::conflict(const ObjectRef& ref, const Writer& writer)
{
    Stored stale = m_objects.at(ref);
    --stale.revision;
    m_requests.push_back({"update", writer, m_now += 1ms, stale.revision, 409, true, stale});
}

void CapturingServer::remove(const ObjectRef& ref, const Writer& writer)
{
    Stored last = m_objects.extract(ref).mapped();
    last.revision = ++m_revision;
    m_requests.push_back({"delete", writer, m_now += 1ms, 0, 200, false, last});
}

void CapturingServer::beginCapture()
{
    m_requests.clear();
    m_baseline = m_objects;
}

std::string CapturingServer::auditEvent(const Request& request, std::size_t id, bool withBody)
{
    const ObjectRef& ref = request.result.ref;
    const std::string response = request.code == 409 || request.verb == "delete"
        ? R"({"kind":"Status","apiVersion":"v1","metadata":{}})"
        : request.result.json();
    return fill(
        R"({"kind":"Event","apiVersion":"audit.k8s.io/v1","auditID":"id-$id","stage":"ResponseComplete","requestURI":"/","verb":"$verb",)"
        R"("user":{"username":"$user"},"userAgent":"$agent","objectRef":{"resource":"$plural","namespace":"$ns","name":"$name","apiGroup":"$group"$sent$part},)"
        R"("responseStatus":{"code":$code},$body"requestReceivedTimestamp":"$time","stageTimestamp":"$time"})"
        "\n",
        {{"id", std::to_string(id)},
         {"verb", request.verb},
         {"user", request.writer.user},
         {"agent", request.writer.agent},
         {"plural", pluralOf(ref.kind)},
         {"ns", ref.ns},
         {"name", ref.name},
         {"group", ref.group},
         {"sent",
          request.sentRevision > 0 ? concat(R"(,"resourceVersion":")", std::to_string(request.sentRevision), "\"")
                                   : ""},
         {"part", request.toStatus ? R"(,"subresource":"status")" : ""},
         {"code", std::to_string(request.code)},
         {"body", withBody ? concat(R"("responseObject":)", response, ",") : ""},
         {"time", formatTime(request.time)}});
}

std::string CapturingServer::etcdEvent(const Request& request, CaptureForm form)
{
    const Stored& stored = request.result;
    const ObjectRef& ref = stored.ref;
    const bool isDelete = request.verb == "delete";
    const std::string type = isDelete ? "DELETE" : "PUT";
    const std::string key = concat("/kubernetes.io/", ref.group, ref.group.empty() ? "" : "/", pluralOf(ref.kind), "/",
                                   ref.ns, "/", ref.name);
    const std::string value = isDelete ? "" : stored.json(false) + '\n';
    const std::string revision = std::to_string(stored.revision);
    const std::string version = std::to_string(isDelete ? 0 : stored.version);
    if (form == EtcdSimple)
        return concat(type, "\n", key, "\n", value, "\n");
    if (form == EtcdFields) {
        return concat("\"ClusterID\" : 1\n\"MemberID\" : 2\n\"Revision\" : ", revision,
                      "\n\"RaftTerm\" : 2\n\"Type\" : ", type, "\n\"Key\" : ", jsonQuoted(key),
                      "\n\"CreateRevision\" : 1\n\"ModRevision\" : ", revision, "\n\"Version\" : ", version,
                      "\n\"Value\" : ", jsonQuoted(value), "\n\"Lease\" : 0\n");
    }
    const auto base64
        = [](const std::string& text) { return QByteArray::fromStdString(text).toBase64().toStdString(); };
    return concat(R"({"Header":{"cluster_id":1,"revision":)", revision, R"(},"Events":[{)",
                  isDelete ? R"("type":1,)" : "", R"("kv":{"key":")", base64(key), R"(","mod_revision":)", revision,
                  isDelete ? "" : concat(R"(,"version":)", version, R"(,"value":")", base64(value), "\""),
                  "}}],\"Canceled\":false}\n");
}

std::string CapturingServer::watchEvent(const Stored& object, std::string_view verb, CaptureForm form)
{
    const std::string_view type = verb == "create" ? "ADDED" : verb == "delete" ? "DELETED" : "MODIFIED";
    if (form == WatchJsonEvents)
        return concat(R"({"type":")", type, R"(","object":)", object.json(), "}\n");
    if (form == WatchJson)
        return concat(trimmed(toJson(parsed(object.json())->root(), 4)), "\n");
    const std::string json
        = form == WatchYaml ? object.json() : concat(R"({"object":)", object.json(), R"(,"type":")", type, "\"}");
    return "---\n" + toYaml(parsed(json)->root());
}

std::string CapturingServer::capture(CaptureForm form) const
{
    const bool isAudit = form == AuditWithBodies || form == AuditWithoutBodies;
    const bool isWatch = !isAudit && form >= WatchJson;
    std::string text;
    for (const auto& [ref, object] : m_baseline)
        text += isWatch ? watchEvent(object, "create", form) : "";
    for (std::size_t id = 0; id < m_requests.size(); ++id) {
        const Request& request = m_requests[id];
        if (isAudit)
            text += auditEvent(request, id, form == AuditWithBodies);
        else if (request.isStored())
            text += isWatch ? watchEvent(request.result, request.verb, form) : etcdEvent(request, form);
    }
    return text.starts_with("---\n") ? text.substr(4) : text;
}

SnapshotPtr CapturingServer::snapshot(const std::vector<CaptureForm>& forms) const
{
    const std::string folder = scratchFolder();
    std::vector<std::string> paths;
    for (const CaptureForm form : forms)
        paths.push_back(
            writeFile(concat(folder, "/", std::to_string(paths.size()), "-", fileNameOf(form)), capture(form)));
    return load(paths);
}

GatherBuilder CapturingServer::gather() const
{
    GatherBuilder gather(now());
    for (const auto& [ref, object] : m_objects)
        gather.object(object.json());
    return gather;
}

const WriteHistory& historyOf(const SnapshotPtr& snapshot)
{
    EXPECT_EQ(snapshot->clusters().size(), 1U);
    return snapshot->clusters().at(0).derived<WriteHistory>();
}

DocumentPtr writesJson(const SnapshotPtr& snapshot)
{
    std::string json;
    printWritesJson(*snapshot, {kinds::ClusterServiceVersion}, [&](std::string_view piece) { json += piece; });
    return parsed(json);
}

} // namespace gs::test
