#include "core/model/Kinds.h"
#include "tests/causes/WorkloadFixtures.h"

namespace gs::test::causes {

namespace {

using testing::AllOf;

Yaml refused(std::string_view podSpec, std::string_view answer, Duration age = 1h)
{
    return workload("Deployment", "web", 1, podSpec,
                    concat("conditions: [", condition("ReplicaFailure", "True", age, "FailedCreate", answer), "]"));
}

TEST(CausesAdmission, AQuotaIsNamedWithWhatIsNeededAndWhatIsLeft)
{
    const char* spec
        = "initContainers: [{name: setup, resources: {requests: {memory: 1Gi}}}], containers: [{name: main}]";
    const Yaml defaults = object("v1", "LimitRange", "shop/defaults",
                                 "spec: {limits: [{type: Container, defaultRequest: {memory: 256Mi}}]}");
    const SnapshotPtr snapshot
        = gatherOf({refused(spec, R"(pods "web-abc-x2k4q" is forbidden: exceeded quota: budget)"), defaults,
                    quota("requests.memory: 2Gi, pods: '9'", "requests.memory: 1536Mi, pods: '3'")})
              .snapshot();
    ASSERT_THAT(
        alarmTitles(snapshot),
        ElementsAre(
            "Deployment shop/web cannot create pods: each needs 1Gi of requests.memory, and ResourceQuota budget has 512Mi left"));
    EXPECT_EQ(causesIn(snapshot)[0].insight, Insight::Computed);
    EXPECT_THAT(quotedEvidence(*snapshot, causesIn(snapshot)[0]),
                AllOf(HasSubstr("memory: 1Gi"), HasSubstr("2Gi"), HasSubstr("1536Mi")));
}

TEST(CausesAdmission, TablesAloneShowAQuotaOfPods)
{
    const std::string quotas
        = "$ oc get resourcequota -n shop\nNAME     AGE   REQUEST     LIMIT\nbudget   3h    pods: 4/4\n";
    const std::string heading = "$ oc get deployments -n shop\nNAME   READY   UP-TO-DATE   AVAILABLE   AGE\n";
    EXPECT_THAT(alarmTitles(loadText(heading + "web    0/1     0            0           3h\n" + quotas)),
                ElementsAre(HasSubstr("budget allows 4, and there are 4")));
    EXPECT_THAT(alarmTitles(loadText(heading + "web    1/1     1            1           3h\n" + quotas)), IsEmpty());
}

TEST(CausesAdmission, AServiceThatAFullQuotaKeptOutExplainsTheAddressThatNamesIt)
{
    std::vector<Yaml> objects{servingPod("web", "ports: [{containerPort: 80}]"),
                              service("cart", "app: cart", "{port: 80}"), quota("services: '1'", "services: '1'"),
                              servingPod("cart", "")};
    EXPECT_THAT(alarmTitles(objects), IsEmpty());
    objects.back() = servingPod("cart", "env: [{name: WEB_URL, value: 'http://web/api'}]", crashing("Error", 1, 2s));
    EXPECT_THAT(alarmTitles(objects),
                ElementsAre(HasSubstr("Deployment shop/web has no Service, and ResourceQuota budget")));
}

TEST(CausesAdmission, TheLatestRefusalCountsAndOneThatIsOverIsHistory)
{
    const Yaml noAccount = eventAbout(
        "StatefulSet", "db", "FailedCreate",
        R"(pods "db-0" is forbidden: error looking up service account shop/db: serviceaccount "db" not found)", 9min);
    const Yaml overQuota
        = eventAbout("StatefulSet", "db", "FailedCreate", R"(pods "db-0" is forbidden: exceeded quota: budget)");
    const Yaml waiting = workload("StatefulSet", "db", 1, "serviceAccountName: db", "replicas: 0");
    EXPECT_THAT(alarmTitles({waiting, noAccount}), ElementsAre(HasSubstr("ServiceAccount db does not exist")));
    EXPECT_THAT(alarmTitles({waiting, noAccount, overQuota}), ElementsAre(HasSubstr("ResourceQuota budget")));
    EXPECT_THAT(alarmTitles({workload("StatefulSet", "db", 1, "", "replicas: 1"), noAccount, overQuota}), IsEmpty());
}

TEST(CausesAdmission, AConstraintIsShownWithTheFieldThatItRefuses)
{
    const Yaml ns = object(
        "v1", "Namespace", "shop", "",
        "annotations: {openshift.io/sa.scc.uid-range: 1000650000/10000}, labels: {pod-security.kubernetes.io/enforce: baseline}");
    const char* spec = "containers: [{name: main}, {name: helper, securityContext: {runAsUser: 0, privileged: true}}]";
    for (
        const auto& [answer, title, own, allowed] : std::vector<std::array<const char*, 4>>{
            {"unable to validate against any security context constraint: [provider \"anyuid\": Forbidden: not usable by user or serviceaccount, "
             "provider restricted-v2: .containers[1].runAsUser: Invalid value: 0: must be in the ranges: [1000650000, 1000659999]]",
             "allows .containers[1].runAsUser", "runAsUser: 0", "1000650000/10000"},
            {R"(pods "web-abc-x2k4q" is forbidden: violates PodSecurity "baseline:latest": privileged (container "helper" must not set it))",
             "by privileged", "privileged: true", "enforce: baseline"}}) {
        const SnapshotPtr snapshot = gatherOf({ns, refused(spec, answer)}).snapshot();
        ASSERT_THAT(alarmTitles(snapshot), ElementsAre(HasSubstr(title)));
        EXPECT_THAT(quotedEvidence(*snapshot, causesIn(snapshot)[0]), AllOf(HasSubstr(own), HasSubstr(allowed)));
    }
}

TEST(CausesAdmission, AMissingSecretOrKeyIsNamedOnlyWhereTheInputShowsIt)
{
    const auto needing = [](std::string_view optional) {
        return servingPod(
            "web",
            concat("env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password, optional: ", optional,
                   "}}}]"),
            "state: {waiting: {reason: ContainerCreating}}");
    };
    const auto secret
        = [](std::string_view key) { return object("v1", "Secret", "shop/db", concat("data: {", key, ": c2VzYW1l}")); };
    EXPECT_THAT(alarmTitles({needing("false")}), IsEmpty());
    EXPECT_THAT(alarmTitles(gatherOf({needing("false")}).listed(kinds::Secret, "shop").snapshot()),
                ElementsAre("Pod shop/web-abc-1 cannot start: Secret db does not exist"));
    EXPECT_THAT(alarmTitles(gatherOf({needing("true")}).listed(kinds::Secret, "shop").snapshot()), IsEmpty());
    const SnapshotPtr snapshot = gatherOf({needing("false"), secret("pass")}).snapshot();
    ASSERT_THAT(alarmTitles(snapshot), ElementsAre(HasSubstr("Secret db has no key password")));
    EXPECT_THAT(quotedEvidence(*snapshot, causesIn(snapshot)[0]), Not(HasSubstr("c2VzYW1l")));
    EXPECT_THAT(alarmTitles({needing("false"), secret("password"),
                             eventAbout("Pod", "web-abc-1", "Failed", R"(Error: secret "db" not found)")}),
                IsEmpty());
}

TEST(CausesAdmission, AWebhookWithNoBackendIsFoundBeforeAnyoneComplains)
{
    const auto webhook = [](std::string_view policy, std::string_view group) {
        return object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "guard",
                      concat("webhooks: [{name: guard.example.com, failurePolicy: ", policy, ", rules: [{apiGroups: [",
                             group, "]}], clientConfig: {service: {namespace: shop, name: guard}}}]"));
    };
    const Yaml other = service("web", "app: web", "{port: 80}");
    EXPECT_THAT(alarmTitles({webhook("Fail", "apps"), other}),
                ElementsAre(HasSubstr("its Service shop/guard does not exist")));
    EXPECT_THAT(
        alarmTitles({webhook("Fail", "apps"), service("guard", "app: guard", "{port: 443}"), servingPod("web", "")}),
        ElementsAre(HasSubstr("its Service shop/guard has no pods")));
    EXPECT_THAT(alarmTitles({webhook("Fail", "apps")}), IsEmpty());
    EXPECT_THAT(alarmTitles({webhook("Ignore", "apps"), other}), IsEmpty());
    EXPECT_THAT(alarmTitles({webhook("Fail", "guard.example.com"), other}), IsEmpty());
}

} // namespace

} // namespace gs::test::causes
