// The built-in packs, through the whole diagnosis.

#include "core/base/Text.h"
#include "tests/causes/Fixtures.h"

namespace gs::test::causes {

namespace {

std::string saidOf(const Finding& finding)
{
    return Message::joined({finding.title, finding.remedy}).english();
}

TEST(CausesPacks, TheNameOfAnImageDoesNotDecideWhyItCannotBePulled)
{
    for (const char* name : {"x509-certificate-exporter", "unauthorized-page", "access-denied", "timeout-proxy"}) {
        const std::string error = concat(
            "initializing source docker://images.example.org/tools/", name,
            ":3: pinging container registry images.example.org: Get \"https://images.example.org/v2/\": dial tcp: "
            "lookup images.example.org on 192.0.2.53:53: no such host");
        const SnapshotPtr snapshot = gatherOf({waitingPod("shop/web-abc-1", "ErrImagePull", error)}).snapshot();
        ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("pod-image-pull-failed")) << name;
        EXPECT_THAT(causesIn(snapshot)[0].title.english(), HasSubstr("DNS does not resolve images.example.org"));
        EXPECT_EQ(std::get<std::string>(causesIn(snapshot)[0].fact("problem")), "unreachable");
    }
}

TEST(CausesPacks, AMirrorsErrorLeadsThatOfTheSource)
{
    const SnapshotPtr snapshot
        = gatherOf(
              {waitingPod(
                  "shop/web-abc-1", "ErrImagePull",
                  "initializing source docker://images.example.org/a@sha256:0a: (Mirrors also failed: "
                  "[depot.example.net:8443/a@sha256:0a: pinging container registry depot.example.net:8443: Get "
                  "\"https://depot.example.net:8443/v2/\": x509: certificate signed by unknown authority]): "
                  "images.example.org/a@sha256:0a: reading manifest sha256:0a in images.example.org/a: unauthorized: access to "
                  "the requested resource is not authorized")})
              .snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("pod-image-pull-failed"));
    const Finding& finding = causesIn(snapshot)[0];
    EXPECT_THAT(finding.title.english(), HasSubstr("the certificate of mirror depot.example.net:8443 is not trusted"));
    EXPECT_THAT(finding.detail.english(), HasSubstr("refuses access"));
}

TEST(CausesPacks, TheNameOfADeploymentDoesNotDecideWhyItsPodsAreRefused)
{
    for (const char* name : {"quota-manager", "webhook-relay"}) {
        const Yaml refused
            = condition("ReplicaFailure", "True", 1h, "FailedCreate",
                        concat("pods \"", name,
                               "-5d8f7c-\" is forbidden: unable to validate against any security context "
                               "constraint: [provider restricted-v2: .containers[0].runAsUser: Invalid value: 0]"));
        const SnapshotPtr snapshot = gatherOf({deployment(concat("shop/", name), refused),
                                               object("apps/v1", "ReplicaSet", concat("shop/", name, "-5d8f7c"),
                                                      concat("status: {conditions: [", refused, "]}"))})
                                         .snapshot();
        ASSERT_THAT(alarmsIn(*snapshot), ElementsAre(HasSubstr("security context constraint"))) << name;
        EXPECT_THAT(saidOf(causesIn(snapshot)[0]), Not(HasSubstr("ResourceQuota")));
    }
}

TEST(CausesPacks, ABareSentenceIsFiledUnderTheRuleThatItsObjectWouldBe)
{
    const std::pair<const char*, const char*> cases[] = {
        {"Failed to pull image \"images.example.org/a:1\": reading manifest 1 in images.example.org/a: manifest unknown",
         "pod-image-pull-failed: A Pod cannot pull its image: the registry does not have it"},
        {"unexpected on-disk state validating against rendered-worker-0a1b: content mismatch for file \"/etc/a.conf\"",
         "node-config-drift: A Node is degraded: it was changed by hand"},
        {"validating upgrade for CRD \"as.example.com\": field removed",
         "extension-crd-unsafe: The CRD safety check stops the upgrade of a ClusterExtension"}};
    for (const auto& [sentence, alarm] : cases)
        EXPECT_THAT(alarmsIn(*loadText(concat(sentence, "\n"))), ElementsAre(alarm));
}

TEST(CausesPacks, EachNodeInOneMessageOfAPoolKeepsItsOwnFault)
{
    const char* message
        = "Node worker-0 is reporting: \"unexpected on-disk state validating against rendered-worker-1\", "
          "Node worker-1 is reporting: \"failed to update OS to a: exit status 1\"";
    const SnapshotPtr snapshot = gatherOf({pool("worker", condition("NodeDegraded", "True", 1h, "", message)),
                                           degradedOperator("machine-config", 1h, message)})
                                     .snapshot();
    for (const auto& [rule, name] :
         {std::pair("node-config-drift", "worker-0"), std::pair("node-os-update-failed", "worker-1")}) {
        const auto found = findingsOf(*snapshot, rule);
        ASSERT_EQ(found.size(), 1U) << rule;
        EXPECT_EQ(found[0]->subject.name, name);
    }
}

} // namespace

} // namespace gs::test::causes
