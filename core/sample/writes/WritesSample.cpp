#include "core/base/Text.h"
#include "core/sample/SampleCase.h"

// Someone has installed an old upstream OLM beside the cluster's own, and it stamps the copies of one operator.
namespace gs {

namespace {

using namespace std::chrono_literals;

constexpr std::string_view home = "beacon-system";
constexpr std::string_view csvName = "beacon-operator.v1.4.2";
constexpr std::array<std::string_view, 8> tenants{"billing", "checkout", "inventory", "payments",
                                                  "reports", "search",   "shipping",  "storefront"};
constexpr int rounds = 18;
constexpr auto roundLength = 30s;

/// The sample's API server: it stores versions and logs each write with its response.
class AuditedServer {
public:
    explicit AuditedServer(GatherBuilder& gather)
        : m_gather(gather)
    {
    }

    std::string log;

    /// Without a `stamp`, the status is sent as it is stored.
    void updateStatus(std::string_view ns, Duration age, std::optional<Duration> stamp)
    {
        Stored& stored = m_stored.try_emplace(ns, Stored{++m_revision, installed}).first->second;
        const int sent = stored.version;
        if (stamp)
            stored = {++m_revision, *stamp};
        const std::string target = fill(
            R"("resource":"clusterserviceversions","namespace":"$ns","name":"$name","apiGroup":"operators.coreos.com","resourceVersion":"$sent","subresource":"status")",
            {{"ns", ns}, {"name", csvName}, {"sent", std::to_string(sent)}});
        add("system:serviceaccount:olm:olm-operator-serviceaccount", "olm/v0.0.0", target,
            concat(R"("responseObject":)", csvIn(ns), ","), age);
    }

    void renewLease(Duration age)
    {
        add("system:kube-scheduler", "kube-scheduler/v1.33.4",
            concat(
                R"("resource":"leases","namespace":"kube-system","name":"kube-scheduler","apiGroup":"coordination.k8s.io","resourceVersion":")",
                std::to_string(++m_revision), "\""),
            "", age);
    }

    std::string csvIn(std::string_view ns) const
    {
        const Stored& stored = m_stored.at(ns);
        const bool isCopy = ns != home;
        return fill(
            R"({"apiVersion":"operators.coreos.com/v1alpha1","kind":"ClusterServiceVersion","metadata":{"name":"$name","namespace":"$ns",)"
            R"("resourceVersion":"$version","creationTimestamp":"$pending","labels":{$labels},"annotations":{"olm.operatorGroup":"beacon","olm.operatorNamespace":"$home"}},)"
            R"("spec":{"displayName":"Beacon","version":"1.4.2","installModes":[{"type":"AllNamespaces","supported":true}]},)"
            R"("status":{"phase":"Succeeded","reason":"$reason","message":"$message","lastTransitionTime":"$installed","lastUpdateTime":"$stamp","conditions":[)"
            R"({"phase":"Pending","reason":"RequirementsUnknown","lastUpdateTime":"$pending"},)"
            R"({"phase":"Installing","reason":"InstallWaiting","lastUpdateTime":"$installing"},)"
            R"({"phase":"Succeeded","reason":"InstallSucceeded","lastUpdateTime":"$installed"}]}})",
            {{"name", csvName},
             {"ns", ns},
             {"home", home},
             {"version", std::to_string(stored.version)},
             {"labels", isCopy ? concat(R"("olm.copiedFrom":")", home, "\"") : ""},
             {"reason", isCopy ? "Copied" : "InstallSucceeded"},
             {"message",
              isCopy ? concat("The operator is running in ", home, " but is managing this namespace")
                     : "install strategy completed with no errors"},
             {"pending", m_gather.ago(installed + 50s)},
             {"installing", m_gather.ago(installed + 40s)},
             {"installed", m_gather.ago(installed)},
             {"stamp", m_gather.ago(stored.stamp)}});
    }

private:
    static constexpr Duration installed = 26h;

    struct Stored {
        int version;
        Duration stamp; // its age
    };

    void add(std::string_view user, std::string_view agent, std::string_view target, std::string_view response,
             Duration age)
    {
        log += fill(
            R"({"kind":"Event","apiVersion":"audit.k8s.io/v1","level":"$level","auditID":"sample-$id","stage":"ResponseComplete","verb":"update",)"
            R"("user":{"username":"$user"},"userAgent":"$agent","objectRef":{$target},"responseStatus":{"code":200},$response)"
            R"("requestReceivedTimestamp":"$time","stageTimestamp":"$time"})"
            "\n",
            {{"level", response.empty() ? "Metadata" : "RequestResponse"},
             {"id", std::to_string(++m_requests)},
             {"user", user},
             {"agent", agent},
             {"target", target},
             {"response", response},
             {"time", m_gather.ago(age)}});
    }

    GatherBuilder& m_gather;
    std::map<std::string_view, Stored> m_stored;
    int m_revision = 4'200'000;
    int m_requests = 0;
};

} // namespace

void addWritesSample(GatherBuilder& gather)
{
    AuditedServer server(gather);
    for (int round = rounds; round > 0; --round) {
        Duration age = round * roundLength;
        server.updateStatus(home, age, std::nullopt);
        for (const std::string_view tenant : tenants) {
            age -= 1s;
            server.updateStatus(tenant, age, age);
        }
        for (int renewal = 0; renewal < 4; ++renewal)
            server.renewLease(age -= 5s);
    }
    gather.file("audit_logs/kube-apiserver/master-0-audit.log", server.log);
    gather.object(server.csvIn(home));
    for (const std::string_view tenant : tenants)
        gather.object(server.csvIn(tenant));
}

} // namespace gs
