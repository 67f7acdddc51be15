// Runs of the real operator-controller, each with the states that its API server reported.

#include "core/analysis/graph/Graphs.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

const Extension* extensionNamed(const Snapshot& snapshot, std::string_view name)
{
    const auto& all = snapshot.clusters().at(0).derived<Extensions>().all;
    const auto found = std::ranges::find(all, name, [](const Extension& e) { return std::string_view(e.ref.name); });
    return found == all.end() ? nullptr : &*found;
}

void expectState(const Extension& extension, Value expected, bool knowsPastReleases)
{
    EXPECT_EQ(extension.wanted.value_or(""), expected["wanted"].text());
    EXPECT_EQ(extension.installed, expected["installed"].text());
    EXPECT_EQ(extension.rollingOut(), expected["rolling"].item(0).text());
    std::vector<std::string> want;
    for (const Value revision : expected[extension.usesHelm() ? "helmReleases" : "revisions"]) {
        const std::string_view state = revision["state"].text();
        want.push_back(concat(revision["name"].text(), " ", revision["uid"].text(), " ", revision["number"].text(), " ",
                              state == "superseded" && !knowsPastReleases ? "" : revision["version"].text(), " ",
                              state == "superseded"     ? "archived"
                                  : state == "deployed" ? "installed"
                                                        : state));
    }
    std::vector<std::string> got;
    for (const ExtensionRevision& revision : extension.revisions) {
        if (revision.state != RevisionState::Deleted)
            got.push_back(concat(revision.ref.name, " ", revision.uid, " ", std::to_string(revision.number.value()),
                                 " ", revision.version, " ",
                                 revision.isUnfinished() ? "rolling" : revisionStateId(revision.state)));
    }
    EXPECT_EQ(got, want);
}

void expectCause(const Snapshot& snapshot, const Extension& extension, Value cause)
{
    std::map<std::string_view, const Finding*> top;
    for (const Finding& finding : snapshot.clusters().at(0).derived<Diagnosis>().findings) {
        if (finding.subject == extension.ref)
            top[finding.rule] = &finding;
    }
    if (!cause) {
        EXPECT_TRUE(top.empty());
        return;
    }
    const std::string_view kind = cause["class"].text();
    const std::string_view rule = cause["revision"]
        ? (cause["blocksWantedVersion"].isTrue() ? "extension-stuck-revision" : "extension-rollout-failing")
        : (kind == "resolution-failed" ? "extension-resolution-failed" : "extension-workload-failing");
    ASSERT_TRUE(top.contains(rule)) << rule;
    const Finding& finding = *top[rule];
    EXPECT_NE(finding.severity, Severity::Info);
    if (cause["revision"]) {
        EXPECT_EQ(top.size(), 1);
        EXPECT_EQ(std::get<std::string>(finding.fact("revisionUid")), cause["revisionUid"].text());
        EXPECT_EQ(std::get<std::string>(finding.fact("cause")), kind.starts_with("object-") ? kind : "workload");
        EXPECT_EQ(std::get<bool>(finding.fact("cameBack")), cause["recreatedAfterDeletion"].isTrue());
    }
    // A revision of the wanted version that collides has nothing to do with the pod of the version before it.
    if (cause["object"] && (kind != "object-collision" || cause["blocksWantedVersion"].isTrue())) {
        const Finding* reaching = kind == "resolution-failed" ? top["extension-workload-failing"] : &finding;
        ASSERT_TRUE(reaching);
        EXPECT_EQ(reaching->chain.back().name, cause.at("object.name").text());
    }
}

class ExtensionRecording : public testing::TestWithParam<const char*> {
protected:
    std::string path(std::string_view inside) const
    {
        return concat(recording(concat("extension-", GetParam())), "/", inside);
    }
};

TEST_P(ExtensionRecording, EachSnapshotGivesItsRevisionsAndCause)
{
    REQUIRE_DATA();
    const DocumentPtr expected = parsed(readFile(path("expected.json")));
    ASSERT_FALSE(expected->root()["snapshots"].empty());
    for (const Value step : expected->root()["snapshots"]) {
        for (const bool gatherOnly : {true, false}) {
            const std::string folder = path(step["snapshot"].text());
            const auto snapshot = gatherOnly ? load({folder + "/inspect"}) : load({folder, path("catalog.jsonl")});
            bool healthy = true;
            for (const Value wanted : step["extensions"]) {
                SCOPED_TRACE(concat(folder, gatherOnly ? "/inspect " : " ", wanted["name"].text()));
                const Extension* extension = extensionNamed(*snapshot, wanted["name"].text());
                ASSERT_EQ(extension != nullptr, bool(wanted["wanted"]));
                if (!extension)
                    continue;
                expectState(*extension, wanted, !gatherOnly);
                expectCause(*snapshot, *extension, wanted["rootCause"]);
                healthy = healthy && !wanted["rootCause"];
            }
            if (healthy) {
                EXPECT_THAT(alarmsIn(*snapshot), IsEmpty()) << folder;
            }
        }
    }
}

TEST_P(ExtensionRecording, AllOfItTogetherEndsInTheLastSnapshot)
{
    REQUIRE_DATA();
    const DocumentPtr expected = parsed(readFile(path("expected.json")));
    const Value steps = expected->root()["snapshots"];
    std::vector<std::string> gathers;
    for (const Value step : steps)
        gathers.push_back(path(step["snapshot"].string() + "/inspect"));
    for (const auto& snapshot : {load({path("")}), load(gathers)}) {
        for (const Value wanted : steps.item(steps.size() - 1)["extensions"]) {
            SCOPED_TRACE(concat(wanted["name"].text(), " in ", snapshot->inputs()[0].name));
            const Extension* extension = extensionNamed(*snapshot, wanted["name"].text());
            ASSERT_TRUE(extension);
            expectState(*extension, wanted, true);
            expectCause(*snapshot, *extension, wanted["rootCause"]);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Extension, ExtensionRecording,
                         testing::Values("healthy", "healthy-queued", "helm-healthy", "helm-stuck", "objectset-healthy",
                                         "objectset-stuck", "objectset-stuck-recreated", "objectset-ways-out",
                                         "recovered", "recovered-rollback", "stuck", "stuck-deadline",
                                         "stuck-recreated", "stuck-recreated-as-2", "ways-out"));

TEST(ExtensionHistory, AWatchShowsEditsDeletionsAndReturnsInOrder)
{
    REQUIRE_DATA();
    const auto snapshot = load({recording("extension-stuck-recreated") + "/watch"});
    const Extension& extension = *extensionNamed(*snapshot, "widget-operator");
    std::string story;
    for (const ExtensionMoment& moment : extension.history)
        story += moment.change.english() + " ";
    EXPECT_THAT(story,
                testing::ContainsRegex("asks for 1.0.2.*-2 .1.0.2. starts.*asks for 1.0.3.*-2 .1.0.2. is deleted"
                                       ".*-2 .1.0.2. comes back.*asks for 1.0.1.*-1 .1.0.1. is deleted"
                                       ".*-1 .1.0.2. comes back"));
    EXPECT_TRUE(extension.history.front().time);
    EXPECT_TRUE(std::ranges::is_sorted(extension.history, {}, &ExtensionMoment::time));
    EXPECT_EQ(extension.revisions.size(), 4);
    EXPECT_TRUE(extension.isStuck());
}

TEST(ExtensionManifests, ComeFromSecretsWhereThoseAreReadable)
{
    REQUIRE_DATA();
    for (const std::string& folder : {recording("extension-objectset-stuck") + "/03-asked-1.0.3",
                                      recording("extension-helm-stuck") + "/02-upgrade-pod-failing"}) {
        const auto secondRevision = [](const SnapshotPtr& snapshot) {
            const ExtensionRevision& revision = extensionNamed(*snapshot, "widget-operator")->revisions.at(1);
            const auto text
                = manifestsAsText(revision, snapshot->clusters()[0].derived<RevisionManifests>().of(revision));
            return text ? *text : text.error().english();
        };
        EXPECT_THAT(secondRevision(load({folder})), testing::ContainsRegex("# Deployment .*image: [^ ]*1.0.2"));
        EXPECT_THAT(secondRevision(load({folder + "/inspect"})), HasSubstr("oc get secrets"));
    }
}

TEST(ExtensionRevisions, AnEarlyRevisionWithoutItsOwnerIsShownWithANote)
{
    REQUIRE_DATA();
    const auto snapshot = realCase("real/olmv1-objects/clusterextensionrevision.yaml");
    const Extension& extension = *extensionNamed(*snapshot, "clusterextension-h8284vg7");
    EXPECT_EQ(extension.rollingOut(), "1.2.0");
    EXPECT_EQ(extension.trail.workload.name, "test-operator");
    EXPECT_THAT(extension.problems.at(0).english(), HasSubstr("but not the extension"));
    EXPECT_THAT(alarmsIn(*snapshot), IsEmpty());
}

} // namespace
} // namespace gs::test
