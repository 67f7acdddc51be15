#include "core/base/Text.h"
#include "core/sample/SampleCase.h"
#include "tests/bench/Bench.h"

#include <archive.h>
#include <archive_entry.h>

namespace gs::bench {

using namespace std::chrono_literals;

namespace {

constexpr std::uint64_t megabyte = 1'000'000;

class TarOutput {
public:
    TarOutput()
    {
        archive_write_set_format_gnutar(m_archive.get());
        archive_write_open_fd(m_archive.get(), 1);
    }

    void add(const std::string& path, std::string_view bytes)
    {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), ("must-gather.local.1/image/" + path).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_mtime(entry.get(), 1'700'000'000, 0);
        archive_entry_set_size(entry.get(), la_int64_t(bytes.size()));
        if (archive_write_header(m_archive.get(), entry.get()) != ARCHIVE_OK
            || archive_write_data(m_archive.get(), bytes.data(), bytes.size()) != la_ssize_t(bytes.size()))
            throw std::runtime_error("Cannot write " + path);
    }

private:
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_write_new(), archive_write_free};
};

void addWorkloads(TarOutput& tar, Dice& dice, const GatherShape& shape, Time now)
{
    constexpr std::size_t podsPerNamespace = 12;
    for (std::size_t n = 0; n < shape.namespacesWithPods; ++n) {
        const std::string ns = "team-" + std::to_string(n);
        std::vector<std::string> pods(podsPerNamespace);
        for (std::string& pod : pods)
            pod = dice.name().append("-").append(dice.hex(5));
        tar.add(concat("namespaces/", ns, "/core/configmaps.yaml"), configMapList(dice, ns, now - 240h));
        tar.add(concat("namespaces/", ns, "/core/events.yaml"), eventList(dice, ns, pods, now));
        tar.add(concat("namespaces/", ns, "/core/pods.yaml"), podList(dice, ns, pods, now - 240h));
        for (std::size_t i = 0; i < pods.size(); ++i) {
            // Each pod logs twice as much as the one before.
            const std::uint64_t bytes
                = (shape.podLogMegabytes * megabyte / shape.namespacesWithPods << i) >> podsPerNamespace;
            std::string log;
            writePodLog(dice, bytes, now, [&log](std::string_view text) { log += text; });
            tar.add(concat("namespaces/", ns, "/pods/", pods[i], "/main/main/logs/current.log"), log);
        }
    }
}

void addOperatorLogs(TarOutput& tar, Dice& dice, std::uint64_t megabytes, Time now)
{
    constexpr std::uint64_t largestFile = 500;
    constexpr Duration timePerMegabyte = 12min;
    Time time = now - 24h - timePerMegabyte * megabytes;
    for (std::uint64_t done = 0; done < megabytes; done += largestFile) {
        std::string log;
        writeOperatorLog(dice, std::min(largestFile, megabytes - done) * megabyte, time,
                         [&log](std::string_view text) { log += text; });
        tar.add(concat("namespaces/openshift-cluster-version/pods/cluster-version-operator-", dice.hex(5),
                       "/cluster-version-operator/cluster-version-operator/logs/current.log"),
                log);
    }
}

void addOperators(TarOutput& tar, Dice& dice, std::size_t namespaces, Time now)
{
    std::map<std::string, std::string> patterns;
    for (int i = 0; i < 10; ++i) {
        const std::string name = concat(dice.name(), std::to_string(i), ".v1.0.0");
        patterns[name] = csvPattern(dice, name, now - 240h);
    }
    for (std::size_t n = 0; n <= namespaces; ++n) {
        const std::string ns = n == 0 ? "bench-operators" : "tenant-" + std::to_string(n);
        for (const auto& [name, pattern] : patterns) {
            tar.add(concat("namespaces/", ns, "/operators.coreos.com/clusterserviceversions/", name, ".yaml"),
                    fill(pattern,
                         {{"ns", ns},
                          {"uid", dice.uid()},
                          {"version", std::to_string(dice.below(9'000'000))},
                          {"labels", n == 0 ? "app: operator" : "olm.copiedFrom: bench-operators"},
                          {"reason", n == 0 ? "InstallSucceeded" : "Copied"}}));
        }
    }
}

} // namespace

void writeGather(const GatherShape& shape, std::uint64_t seed)
{
    TarOutput tar;
    Dice dice(seed);
    const GatherBuilder cluster = sampleGather();
    for (const auto& [path, text] : cluster.files())
        tar.add(path, text);
    addOperatorLogs(tar, dice, shape.operatorLogMegabytes, cluster.capturedAt());
    addWorkloads(tar, dice, shape, cluster.capturedAt());
    addOperators(tar, dice, shape.namespacesWithCopies, cluster.capturedAt());
}

} // namespace gs::bench
