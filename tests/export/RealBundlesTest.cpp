#include "core/base/Pattern.h"
#include "core/model/Kinds.h"
#include "tests/export/ExportSupport.h"

namespace gs::test::exports {

namespace {

/// Returns the bundle's path.
std::string expectSameWhenReopened(const Snapshot& original, const ExportChoice& choice)
{
    const std::string folder = scratchFolder();
    const Export made = exported(original, choice);
    const std::string bundle = writeFile(concat(folder, "/bundle", extensionOf(choice.format)), made.bytes);
    EXPECT_TRUE(made.aliases.write(folder + "/aliases.json", made.origins));
    EXPECT_LE(made.bytes.size(), 10 * megabyte);
    const SnapshotPtr reopened = load({bundle});
    EXPECT_EQ(outlinesOf(*reopened, folder + "/aliases.json"), outlinesOf(original));
    for (const Problem& problem : reopened->problems())
        ADD_FAILURE() << problem.file << ": " << problem.message.english();
    return bundle;
}

TEST(ExportWatch, EtcdsPlainFormKeepsEachValueUnderItsOwnKey)
{
    std::string watch;
    const auto put = [&](std::string_view ns, std::string_view name, std::string_view status) {
        watch += fill("PUT\n/kubernetes.io/operators.coreos.com/subscriptions/$ns/$name\n"
                      R"({"apiVersion":"operators.coreos.com/v1alpha1","kind":"Subscription",)"
                      R"("metadata":{"namespace":"$ns","name":"$name"},"status":{$status}})"
                      "\n\n",
                      {{"ns", ns}, {"name", name}, {"status", status}});
    };
    put("before", "one", "");
    put("wanted", "two", R"("conditions":[{"type":"ResolutionFailed","status":"True","message":"no way"}])");
    put("after", "three", "");
    const SnapshotPtr original = loadText(watch, "etcd-watch.txt");
    ASSERT_THAT(alarmsIn(*original), Not(IsEmpty()));
    EXPECT_EQ(load({expectSameWhenReopened(*original, allFindings(*original))})->objectCount(), 1U);
}

class ExportRealInput : public testing::TestWithParam<std::string> {};

TEST_P(ExportRealInput, TheReopenedBundleGivesTheSameRulesAndChains)
{
    REQUIRE_DATA();
    const SnapshotPtr original = GetParam().starts_with("real/") ? realCase(GetParam()) : load({dataPath(GetParam())});
    if (!GetParam().starts_with("real/")) {
        EXPECT_THAT(outlinesOf(*original), Not(IsEmpty()));
    }
    expectSameWhenReopened(*original, allFindings(*original));
}

std::vector<std::string> realInputs()
{
    std::vector<std::string> inputs{awsGather, azureGather, gcpGather,
                                    "real/gather-4.14-odf-plugin/must-gather-minimal.tar.xz"};
    for (const char* name : {"csv-flapping", "csv-noop-puts", "csv-stamping", "cvo-cordoned-deployment",
                             "cvo-cordoned-deployment-4.10", "cvo-payload-unreachable", "cvo-stuck-update",
                             "extension-objectset-stuck", "extension-objectset-stuck-recreated", "extension-stuck",
                             "extension-stuck-recreated", "extension-stuck-recreated-as-2"})
        inputs.push_back(concat("recorded/", name, ".tar.xz"));
    for (const char* name : {"copied-csv-storm", "cvo-late-failure", "extension-stuck", "machine-controller-logging",
                             "stale-failing-condition"})
        inputs.push_back(concat("bug-reports/", name, ".txt"));
    return inputs;
}

INSTANTIATE_TEST_SUITE_P(Export, ExportRealInput, testing::ValuesIn(realInputs()), [](const auto& input) {
    std::string name(replaced(baseName(input.param), ".", "_"));
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(ExportRealGather, ARecordingThatEndsWellGivesTheSameFindingsWhileItIsFaulty)
{
    REQUIRE_DATA();
    for (const char* stage :
         {"extension-stuck-deadline/01-deadline-exceeded", "extension-helm-stuck/04-asked-9.9.9",
          "extension-ways-out/01-all-stuck", "extension-objectset-ways-out/01-all-stuck",
          "extension-recovered/01-asked-1.0.3", "extension-recovered-rollback/02-downgrade-refused"}) {
        SCOPED_TRACE(stage);
        const SnapshotPtr original = load({concat(recording(std::string(before(stage, "/"))), "/", after(stage, "/"))});
        EXPECT_THAT(alarmsIn(*original), Not(IsEmpty()));
        expectSameWhenReopened(*original, allFindings(*original));
    }
}

TEST(ExportRealGather, TheTimelineOfAStuckUpdateHasItsSyncAttempts)
{
    REQUIRE_DATA();
    const SnapshotPtr original = load({recording("cvo-stuck-update") + "/must-gather"});
    const std::string report = unfolded(exported(*original, allFindings(*original, ExportFormat::Html)).bytes);
    EXPECT_TRUE(contains(report, "sync attempts"));
    EXPECT_FALSE(contains(report, "log was not collected"));
}

TEST(ExportRealGather, NothingThatIdentifiesTheAzureClusterIsInItsBundle)
{
    REQUIRE_DATA();
    const SnapshotPtr original = realCase(azureGather);
    const Cluster& cluster = original->clusters().at(0);
    // The findings alone touch little, so the files that say most about the cluster are pinned too.
    static const Pattern telling(
        R"(kube-system/core/configmaps|openshift-(?:console|config|authentication|machine-api)/(?:core|route|machine)|config\.openshift\.io/|oauthclients/)"
        R"(|/00-master\.yaml|openshift-etcd/core/|pods/(?:machine-api-controllers|ingress-operator)[^/]*/.*current\.log)");
    ExportChoice choice = allFindings(*original, ExportFormat::TarGz);
    for (const auto& index : original->files()) {
        if (telling.matches(index->file.path))
            choice.pins.push_back(pinOn(*original, index->file.id));
    }
    ASSERT_GT(choice.pins.size(), 30U);
    Files files = unpackedBundle(expectSameWhenReopened(*original, choice));
    const std::string all = unfolded(files);

    std::vector<std::string> values{cluster.id(), "devcluster", "k7vx6h2", "002ac-", "w7gjh", "d38f1e38-4bed"};
    for (const Object* node : cluster.all(kinds::Node)) {
        values.emplace_back(node->name());
        values.push_back(node->status()["nodeInfo"]["machineID"].string());
        for (const Value address : node->status()["addresses"])
            values.push_back(address["address"].string());
    }
    EXPECT_EQ(values.size(), 30U);
    for (const std::string& value : values)
        EXPECT_FALSE(contains(all, lowerCase(value))) << value;
    static const Pattern privateAddress(R"((?<![\w.])(?:10\.\d+|172\.30|192\.168)\.\d+\.\d+(?!\w))");
    EXPECT_EQ(privateAddress.find(all).value_or(Pattern::Match{""})[0], "");
    for (const char* kept : {"4.8.11", "quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:", "2021-09-13t"})
        EXPECT_TRUE(contains(all, kept)) << kept;
}

} // namespace

} // namespace gs::test::exports
