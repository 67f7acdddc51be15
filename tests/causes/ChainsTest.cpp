#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/query/compare/Comparison.h"
#include "tests/causes/Fixtures.h"

namespace gs::test::causes {

namespace {

using testing::UnorderedElementsAre;

Yaml failingOn(std::string_view message)
{
    return clusterVersion(condition("Failing", "True", 20min, "Reason", message));
}

Yaml crashing(std::string_view name)
{
    return waitingPod(name, "CrashLoopBackOff", "", 1h, "restartCount: 20");
}

TEST(CausesChains, ANodeThatIsDownExplainsTheOperatorsWithPodsOnIt)
{
    const auto snapshot
        = gatherOf({failingOn("Cluster operators dns, network are degraded"), degradedOperator("dns", 1h, "No"),
                    degradedOperator("network", 1h, "DaemonSet \"ovn\" rollout is not making progress"),
                    deployment("openshift-dns/dns", ""), crashing("openshift-dns/dns-abc-1"),
                    node("worker-0", condition("Ready", "Unknown", 65min))})
              .snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("node-not-ready"));
    const Finding& cause = causesIn(snapshot).front();
    EXPECT_EQ(cause.severity, Severity::Error) << "the worst of what it explains";
    EXPECT_THAT(rulesOf(cause.explains),
                ElementsAre("operator-degraded", "operator-degraded", "cluster-version-failing"));
    EXPECT_THAT(chainOf(cause),
                ElementsAre("ClusterVersion version", "ClusterOperator dns", "Deployment dns", "Pod dns-abc-1",
                            "Node worker-0"));
}

TEST(CausesChains, IndependentFaultsStaySeparateAndBothChainsStartAtTheirSymptom)
{
    const auto snapshot
        = gatherOf({failingOn("* deployment a/one is Progressing=False\n* deployment b/two is Progressing=False"),
                    stalledDeployment("a/one"), stalledDeployment("b/two"), crashing("a/one-abc-1"),
                    waitingPod("b/two-abc-1", "ErrImagePull", ""), crashing("shop/web-abc-1"),
                    node("worker-0", "", cordon(9h))})
              .snapshot();
    const auto& causes = causesIn(snapshot);
    ASSERT_THAT(rulesOf(causes),
                ElementsAre("pod-crash-loop", "pod-image-pull-failed", "pod-crash-loop", "node-cordoned"));
    EXPECT_THAT(chainOf(causes[1]), ElementsAre("ClusterVersion version", "Deployment two", "Pod two-abc-1"));
    EXPECT_EQ(causes[3].severity, Severity::Info) << "a cordon does not explain the pods that run on the node";
}

TEST(CausesChains, AMuchYoungerFaultInTheSameNamespaceExplainsNothing)
{
    const auto causesWhenDegradedFor = [](Duration age) {
        const auto snapshot
            = gatherOf({degradedOperator("dns", age, "No"), stalledDeployment("openshift-dns/dns")}).snapshot();
        return rulesOf(causesIn(snapshot));
    };
    EXPECT_THAT(causesWhenDegradedFor(45min), ElementsAre("deployment-stalled"));
    EXPECT_THAT(causesWhenDegradedFor(200h), ElementsAre("operator-degraded", "deployment-stalled"));
}

TEST(CausesChains, ANodeThatWentDownLongBeforeExplainsOnlyOperatorsThatPointAtNodes)
{
    const auto causesWhenItSays = [](std::string_view message) {
        const auto snapshot
            = gatherOf({degradedOperator("image-registry", 1h, message), deployment("openshift-image-registry/ca", ""),
                        pod("openshift-image-registry/ca-abc-1", "phase: Running"),
                        node("worker-0", condition("Ready", "Unknown", 72h))})
                  .snapshot();
        return rulesOf(causesIn(snapshot));
    };
    EXPECT_THAT(causesWhenItSays("The bucket is gone"), ElementsAre("operator-degraded", "node-not-ready"));
    EXPECT_THAT(causesWhenItSays("daemonset node-ca is not ready"), ElementsAre("node-not-ready"));
}

TEST(CausesChains, AHarmlessBlipDoesNotExplainAnOldFault)
{
    const auto snapshot
        = gatherOf({degradedOperator("console", 72h, "RouteHealthDegraded"), degradedOperator("ingress", 1min, "No")})
              .snapshot();
    ASSERT_EQ(causesIn(snapshot).size(), 2U);
    EXPECT_EQ(causesIn(snapshot)[0].subject.name, "console");
}

TEST(CausesChains, NodesLostTogetherAreOneOutage)
{
    const auto down
        = [](std::string_view name, Duration age) { return node(name, condition("Ready", "Unknown", age)); };
    const auto snapshot = gatherOf({down("worker-0", 61min), down("worker-1", 60min), down("master-2", 59min),
                                    down("worker-3", 9h), down("worker-4", 9h)})
                              .snapshot();
    ASSERT_EQ(causesIn(snapshot).size(), 3U);
    EXPECT_EQ(causesIn(snapshot)[0].title.english(),
              "Control-plane node master-2 is not ready: its kubelet has stopped reporting (and 2 more like it)");
}

TEST(CausesChains, AComparisonListsAlikeFindingsOnceUnlessTheyFaredOtherwise)
{
    const auto web = [](int crashes) {
        std::vector<Yaml> pods;
        for (int i = 1; i <= 3; ++i) {
            const std::string name = concat("shop/web-abc-", std::to_string(i));
            pods.push_back(i <= crashes ? crashing(name) : pod(name, "phase: Running"));
        }
        return gatherOf(pods).snapshot();
    };
    const auto compared = [&](int before, int after) {
        std::vector<std::string> lines;
        const Comparison comparison = Comparison::of(web(before), web(after));
        for (const FindingDifference& difference : comparison.findings)
            lines.push_back(concat(inWords(difference).english(), " ", difference.finding->subject.name));
        return lines;
    };
    EXPECT_THAT(compared(0, 3), ElementsAre("Appeared web-abc-1"));
    EXPECT_THAT(compared(3, 0), ElementsAre("Went away web-abc-1"));
    EXPECT_THAT(compared(2, 3), ElementsAre("Appeared web-abc-3", "Remains web-abc-1"));
}

TEST(CausesChains, ADaemonThatWaitsForItsControllerIsNoFaultEarlyInAnInstall)
{
    const auto alarms = [](Duration age, const std::string& reason) {
        return alarmsIn(
            *gatherOf({clusterVersion("", "", concat("{state: Partial, version: 4.16.3, startedTime: ", ago(age), "}")),
                       node("master-0", "", "", {{"state", "Degraded"}, {"reason", reason}}),
                       pool("master", condition("Degraded", "True", 1min))})
                 .snapshot());
    };
    EXPECT_THAT(alarms(6min, "could not get ControllerConfig"), IsEmpty());
    EXPECT_THAT(alarms(2h, "could not get ControllerConfig"), Contains(HasSubstr("node-config-degraded")));
    EXPECT_THAT(alarms(6min, "unexpected on-disk state"), Contains(HasSubstr("node-config-drift")));
    EXPECT_THAT(alarms(6min, "bootstrap generated MC differs"), Contains(HasSubstr("machine-config-invalid")));
}

TEST(CausesChains, ThePodsOfOneWorkloadAreOneFinding)
{
    const auto snapshot
        = gatherOf({crashing("shop/web-abc-1"), crashing("shop/web-abc-2"), crashing("shop/web-abc-3")}).snapshot();
    ASSERT_EQ(causesIn(snapshot).size(), 1U);
    EXPECT_THAT(causesIn(snapshot)[0].title.english(), HasSubstr("2 more"));
    EXPECT_THAT(rulesOf(causesIn(snapshot)[0].explains), ElementsAre("pod-crash-loop", "pod-crash-loop"));
}

GatherBuilder failedDrain()
{
    return gatherOf({failingOn("Cluster operator machine-config is degraded"),
                     degradedOperator("machine-config", 1h, "error MachineConfigPool worker is not ready, retrying."),
                     pool("worker", condition("NodeDegraded", "True", 1h)),
                     node("worker-0", "", cordon(2h),
                          {{"state", "Degraded"}, {"reason", "failed to drain node: worker-0 after 1 hour."}})});
}

TEST(CausesChains, AFailedDrainLeadsToTheBudgetThatTheLogImplies)
{
    GatherBuilder gather = failedDrain();
    gather.log(
        "openshift-machine-config-operator", "machine-config-controller-1", "machine-config-controller",
        "I0310 11:57:00.000000 1 drain_controller.go:1] node worker-0: initiating drain\n"
        "E0310 11:58:00.000000 1 drain_controller.go:2] error when evicting pods/\"db-0\" -n \"shop\" (will retry after 5s): "
        "Cannot evict pod as it would violate the pod's disruption budget.\n");
    const auto withoutBudget = gather.snapshot();
    EXPECT_EQ(chainOf(causesIn(withoutBudget).at(0)).back(), "Pod db-0");
    EXPECT_THAT(causesIn(withoutBudget)[0].nextStep.english(), HasSubstr("oc adm inspect ns/shop"));

    const auto snapshot = gather.object(budget("shop/db", 0)).object(budget("shop/web", 1)).snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("pdb-blocks-drain"));
    EXPECT_THAT(chainOf(causesIn(snapshot)[0]),
                ElementsAre("ClusterVersion version", "ClusterOperator machine-config", "MachineConfigPool worker",
                            "Node worker-0", "PodDisruptionBudget db"));
    EXPECT_THAT(quotedEvidence(*snapshot, causesIn(snapshot)[0]), HasSubstr("error when evicting"));
}

TEST(CausesChains, AFailedDrainLeadsToAPodThatWillNotGoOrElseListsBothCauses)
{
    const auto bare = failedDrain().snapshot();
    EXPECT_EQ(causesIn(bare).at(0).alternatives.size(), 2U);
    const auto snapshot
        = failedDrain()
              .object(pod("shop/db-abc-1", "phase: Running", "nodeName: worker-0", "deletionTimestamp: " + ago(100min)))
              .snapshot();
    EXPECT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("pod-stuck-terminating"));
}

TEST(CausesChains, ADrainNamesThePodThatDoesNotTerminateThoughItWasNotCollected)
{
    const auto snapshot
        = failedDrain()
              .log(
                  "openshift-machine-config-operator", "machine-config-controller-1", "machine-config-controller",
                  "I0310 11:58:00.000000 1 drain_controller.go:1] node worker-0: Drain failed. Error message from drain: error when waiting "
                  "for pod \"db-0\" in namespace \"shop\" to terminate: global timeout reached: 1m30s\n")
              .snapshot();
    EXPECT_EQ(causesIn(snapshot).at(0).title.english(),
              "Node worker-0 cannot be drained: pod shop/db-0 does not terminate");
    EXPECT_EQ(chainOf(causesIn(snapshot)[0]).back(), "Pod db-0");
}

TEST(CausesChains, ADrainByTheDaemonOfAnOldReleaseIsStuckOnlyIfItsLogSaysSo)
{
    GatherBuilder gather = gatherOf({node("worker-0", "", cordon(40min), {{"state", "Working"}}),
                                     pod("shop/db-abc-1", "phase: Running"), budget("shop/db", 0)});
    EXPECT_THAT(alarmsIn(*gather.snapshot()), IsEmpty());
    const auto snapshot
        = gather
              .log(
                  "openshift-machine-config-operator", "machine-config-daemon-1", "machine-config-daemon",
                  "E0310 11:58:00.000000 1 daemon.go:1] error when evicting pods/\"db-abc-1\" -n \"shop\" (will retry after 5s): "
                  "Cannot evict pod as it would violate the pod's disruption budget.\n")
              .snapshot();
    EXPECT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("pdb-blocks-drain"));
}

TEST(CausesChains, ARefusedManifestLeadsThroughTheLogToTheWebhooksBackend)
{
    const auto snapshot
        = gatherOf(
              {failingOn("Could not update role \"a/b\" (7 of 9): the server is reporting an internal error"),
               object(
                   "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "policy",
                   "webhooks: [{name: check.example.com, clientConfig: {service: {namespace: policy, name: hook}}}]"),
               object("v1", "Service", "policy/hook", "spec: {selector: {app: hook}}"), crashing("policy/hook-abc-1")})
              .log(
                  "openshift-cluster-version", "cluster-version-operator-1", "cluster-version-operator",
                  "E0310 11:58:00.000000 1 task.go:1] error running apply for role \"a/b\" (7 of 9): Internal error occurred: "
                  "failed calling webhook \"check.example.com\": no endpoints available\n")
              .snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("pod-crash-loop"));
    EXPECT_THAT(chainOf(causesIn(snapshot)[0]),
                ElementsAre("ClusterVersion version", "ValidatingWebhookConfiguration policy", "Service hook",
                            "Pod hook-abc-1"));
}

TEST(CausesChains, AnInstallWithoutWorkersLeadsFromTheConsoleToPendingRequests)
{
    const auto snapshot
        = gatherOf({clusterVersion("", "", concat("{state: Partial, version: 4.16.3, startedTime: ", ago(3h), "}")),
                    degradedOperator("console", 2h, "RouteHealthDegraded: failed to GET route"),
                    degradedOperator("ingress", 2h, "Some pods are not scheduled"),
                    stalledDeployment("openshift-ingress/router-default"),
                    unschedulablePod("openshift-ingress/router-default-abc-1", 2h,
                                     "1 node(s) had untolerated taint {node-role.kubernetes.io/master: }"),
                    node("master-0", "", "taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]"),
                    object("certificates.k8s.io/v1", "CertificateSigningRequest", "csr-a",
                           "spec: {username: 'a:node-bootstrapper'}", "creationTimestamp: " + ago(2h))})
              .snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("csr-pending"));
    EXPECT_EQ(chainOf(causesIn(snapshot)[0]).front(), "ClusterOperator console");
    EXPECT_THAT(rulesOf(causesIn(snapshot)[0].explains), Contains("workers-missing"));
}

TEST(CausesChains, OperatorsThatMeetOneExpiredCertificateFoldUnderItsSecret)
{
    const char* error
        = "x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is after 2026-03-10T11:00:00Z";
    const auto secret = [](std::string_view name, Duration age) {
        return object("v1", "Secret", name, "",
                      concat("annotations: {auth.openshift.io/certificate-not-after: ", ago(age), "}"));
    };
    const auto snapshot = gatherOf({degradedOperator("console", 1h, error), degradedOperator("dns", 1h, error),
                                    secret("a/old-3", 900h), secret("a/serving", 1h)})
                              .snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("certificate-expired"));
    EXPECT_EQ(causesIn(snapshot)[0].subject.name, "serving");
}

TEST(CausesChains, ATrailThatLeavesTheDataEndsWithTheCommand)
{
    const auto snapshot = gatherOf({failingOn("deployment shop/web is Progressing=False")}).snapshot();
    EXPECT_THAT(chainOf(causesIn(snapshot).at(0)), ElementsAre("ClusterVersion version", "Deployment web"));
    EXPECT_THAT(causesIn(snapshot)[0].nextStep.english(), HasSubstr("oc adm inspect ns/shop"));
}

TEST(CausesChains, RolesDecideWhatStaysOnTopAndCirclesLoseNothing)
{
    const auto snapshot = gatherOf({deployment("a/b", "")}).snapshot();
    const auto ref = [](std::string_view name) { return ObjectRef::of(kinds::Deployment, "a", name); };
    const auto link = [&](ChainRole first, ChainRole second) {
        return linkFindings(snapshot->clusters()[0],
                            {{.rule = "upper",
                              .subject = ref("upper"),
                              .role = first,
                              .suspects = {ref("lower")},
                              .chain = {ref("upper")}},
                             {.rule = "lower",
                              .subject = ref("lower"),
                              .role = second,
                              .suspects = {ref("upper")},
                              .chain = {ref("lower")}}});
    };
    EXPECT_THAT(rulesOf(link(ChainRole::Link, ChainRole::Link)), ElementsAre("lower"));
    EXPECT_THAT(rulesOf(link(ChainRole::Link, ChainRole::Aside)), ElementsAre("upper", "lower"));
    EXPECT_THAT(rulesOf(link(ChainRole::Headline, ChainRole::Headline)), ElementsAre("upper", "lower"));
    const auto headed = link(ChainRole::Headline, ChainRole::Link);
    ASSERT_THAT(rulesOf(headed), ElementsAre("upper"));
    EXPECT_THAT(rulesOf(headed[0].explains), ElementsAre("lower"));
    EXPECT_THAT(chainOf(headed[0]), ElementsAre("Deployment upper", "Deployment lower"));
}

TEST(CausesRelations, ASubscriptionReachesItsPodsAndACopyReachesNothing)
{
    const auto csv = [](std::string_view name, std::string_view reason) {
        return object("operators.coreos.com/v1alpha1", "ClusterServiceVersion", name,
                      concat("spec: {install: {spec: {deployments: [{name: web}]}}}, status: {reason: ", reason, "}"));
    };
    const auto snapshot
        = gatherOf(
              {object(
                   "operators.coreos.com/v1alpha1", "Subscription", "shop/web",
                   "spec: {source: index, sourceNamespace: market}, status: {currentCSV: web.v1, installPlanRef: {name: plan}}"),
               csv("shop/web.v1", "InstallWaiting"), csv("other/web.v1", "Copied"), crashing("shop/web-abc-1")})
              .snapshot();
    const Cluster& cluster = snapshot->clusters()[0];
    std::vector<std::string> targets;
    for (const Relation& relation :
         cluster.derived<Relations>().from(ObjectRef::of(kinds::Subscription, "shop", "web")))
        targets.push_back(relation.to.display());
    EXPECT_THAT(targets,
                UnorderedElementsAre("CatalogSource market/index", "InstallPlan shop/plan",
                                     "ClusterServiceVersion shop/web.v1"));
    EXPECT_EQ(podsBehind(cluster, ObjectRef::of(kinds::ClusterServiceVersion, "shop", "web.v1")).size(), 1U);
    EXPECT_TRUE(
        cluster.derived<Relations>().from(ObjectRef::of(kinds::ClusterServiceVersion, "other", "web.v1")).empty());
}

TEST(CausesRelations, EveryWordingOfWhatIsAwaitedIsRead)
{
    for (const auto& [message, expected] : std::map<std::string, std::string>{
             {"Cluster operator kube-apiserver is reporting a failure: no", "kube-apiserver"},
             {"Cluster operators etcd, dns are degraded", "etcd dns"},
             {"Some cluster operators are still updating: console, dns", "console dns"},
             {"Working towards 4.9.1: 5 of 9 done (55% complete), waiting up to 40 minutes on dns", "dns"},
             {"waiting on machine-config over 90 minutes which is longer than expected", "machine-config"},
             {"wait has exceeded 40 minutes for these operators: etcd, dns", "etcd dns"},
             {"the cluster operator dns has not yet successfully rolled out", "dns"},
             {"some cluster operators have not yet rolled out", ""},
             {"Could not update deployment \"a/b\" (5 of 9)", "a/b"}}) {
        std::vector<std::string> names;
        for (const ObjectRef& ref : awaitedIn(message))
            names.push_back(ref.qualifiedName());
        EXPECT_EQ(join(names, " "), expected) << message;
    }
}

} // namespace

} // namespace gs::test::causes
