#include "core/base/Text.h"
#include "tests/bench/Bench.h"

#include <array>
#include <vector>

namespace gs::bench {

using namespace std::chrono_literals;

namespace {

constexpr std::array<std::string_view, 32> words{
    "api",      "auth",  "broker",  "cache",  "catalog", "cloud",   "config",  "console", "control", "dns",    "driver",
    "gateway",  "image", "ingress", "kube",   "ledger",  "machine", "metrics", "mirror",  "network", "node",   "oauth",
    "operator", "proxy", "queue",   "router", "signer",  "storage", "sync",    "trust",   "volume",  "webhook"};

/// "@" stands for an object, "#" for a number and "$" for a hash.
constexpr std::array<std::string_view, 12> messages{
    "controller.go:218] \"Reconciling\" controller=\"deployment\" object=\"@\" generation=#",
    "request.go:668] Waited for 1.#s due to client-side throttling, not priority and fairness, request: GET:https://192.0.2.1:443/api/v1/namespaces/@",
    "reflector.go:255] Listing and watching *v1.ConfigMap from k8s.io/client-go/informers/factory.go:134",
    "leaderelection.go:273] successfully renewed lease @",
    "httplog.go:129] \"HTTP\" verb=\"GET\" URI=\"/healthz\" latency=\"#µs\" userAgent=\"kube-probe/1.29\" srcIP=\"192.0.2.7:#\" resp=200",
    "event.go:282] Event(v1.ObjectReference{Kind:\"Deployment\", Name:\"@\", APIVersion:\"apps/v1\", ResourceVersion:\"#\", FieldPath:\"\"}): type: 'Normal' reason: 'OperatorStatusChanged' Status is as expected",
    "trace.go:205] Trace[#]: \"List etcd3\" key:/pods/@,resourceVersion:,limit:500,continue: (total time: #ms)",
    "status_controller.go:211] clusteroperator diff {\"status\":{\"conditions\":[{\"message\":\"All is well\",\"reason\":\"AsExpected\",\"status\":\"False\",\"type\":\"Degraded\"}]}} for @",
    "sync.go:412] Finished syncing \"@\" (#µs)",
    "client.go:360] parsed scheme: \"passthrough\"",
    "pull.go:77] Image for @ resolved to sha256:$",
    "reflector.go:530] k8s.io/client-go/informers/factory.go:134: Watch close - *v1.Secret total # items received"};

/// Writes klog records as the container runtime stores them.
class LogText {
public:
    LogText(const TextSink& sink, Time start)
        : time(start)
        , m_sink(sink)
    {
    }
    ~LogText() { m_sink(m_text); }
    LogText(const LogText&) = delete;
    LogText& operator=(const LogText&) = delete;

    void add(Duration later, std::string_view message)
    {
        time += later;
        const auto second = std::chrono::floor<std::chrono::seconds>(time);
        if (second != m_second) {
            m_second = second;
            m_stamp = formatTime(m_second).substr(0, 19);
            m_header = concat("Z I", m_stamp.substr(5, 2), m_stamp.substr(8, 2), " ", m_stamp.substr(11), ".");
        }
        const std::string fraction = std::to_string((time - second + 1s).count()).substr(1);
        const std::size_t before = m_text.size();
        m_text.append(m_stamp).append(".").append(fraction).append(m_header).append(fraction, 0, 6);
        m_text.append("       1 ").append(message).append("\n");
        bytes += m_text.size() - before;
        if (m_text.size() > 1'000'000) {
            m_sink(m_text);
            m_text.clear();
        }
    }

    Time time;
    std::uint64_t bytes = 0;

private:
    const TextSink& m_sink;
    Time m_second;
    std::string m_stamp;
    std::string m_header;
    std::string m_text;
};

} // namespace

std::string Dice::hex(std::size_t digits)
{
    std::string text(digits, '0');
    for (char& digit : text)
        digit = "0123456789abcdef"[below(16)];
    return text;
}

std::string Dice::uid()
{
    std::string text = hex(36);
    text[8] = text[13] = text[18] = text[23] = '-';
    return text;
}

std::string Dice::name()
{
    std::string text(words[below(words.size())]);
    for (std::size_t more = 1 + below(2); more > 0; --more)
        text.append("-").append(words[below(words.size())]);
    return text;
}

void writePodLog(Dice& dice, std::uint64_t bytes, Time end, const TextSink& sink)
{
    std::vector<std::string> objects(24);
    for (std::string& object : objects)
        object = dice.name().append("/").append(dice.name());
    LogText log(sink, end - 100ms * (bytes / 150));
    std::string message;
    while (log.bytes < bytes) {
        message.clear();
        for (const char c : messages[dice.below(messages.size())]) {
            if (c == '@')
                message += objects[dice.below(objects.size())];
            else if (c == '#')
                message += std::to_string(dice.below(100'000));
            else if (c == '$')
                message += dice.hex(64);
            else
                message += c;
        }
        log.add(Duration(dice.below(200'000'000)), message);
    }
}

void writeOperatorLog(Dice& dice, std::uint64_t bytes, Time& time, const TextSink& sink)
{
    constexpr std::size_t manifestCount = 800;
    constexpr std::size_t runningAtOnce = 4;
    constexpr std::array<std::string_view, 6> kinds{"deployment",  "service",   "role",
                                                    "rolebinding", "configmap", "serviceaccount"};
    Dice release(0);
    std::vector<std::string> manifests;
    for (std::size_t i = 1; i <= manifestCount; ++i) {
        const std::string ns = release.name();
        manifests.push_back(concat(kinds[i % kinds.size()], " \"openshift-", ns, "/", release.name(), "\" (",
                                   std::to_string(i), " of ", std::to_string(manifestCount), ")"));
    }
    LogText log(sink, time);
    while (log.bytes < bytes) {
        log.add(
            3min,
            "sync_worker.go:541] Running sync 4.16.2 (force=false) on generation 2 in state Reconciling at attempt 0");
        for (std::size_t i = 0; i < manifestCount + runningAtOnce; ++i) {
            if (i >= runningAtOnce)
                log.add(Duration(dice.below(60'000'000)),
                        "sync_worker.go:764] Done syncing for " + manifests[i - runningAtOnce]);
            if (i < manifestCount)
                log.add(Duration(dice.below(90'000)), "sync_worker.go:752] Running sync for " + manifests[i]);
            if (dice.below(2) == 0)
                log.add(
                    1ms,
                    concat(
                        "request.go:600] Waited for ", std::to_string(dice.below(900)),
                        "ms due to client-side throttling, not priority and fairness, request: GET:https://192.0.2.1:6443/apis/apps/v1"));
        }
        log.add(1ms, "task_graph.go:555] Result of work: []");
    }
    time = log.time;
}

} // namespace gs::bench
