#include "core/base/Text.h"
#include "tests/causes/Fixtures.h"

namespace gs::test::causes {

namespace {

Yaml terminating(std::string_view type, std::string_view message)
{
    return object("v1", "Namespace", "shop",
                  concat("spec: {finalizers: [kubernetes]}, status: {phase: Terminating, conditions: [",
                         condition(type, "True", 2h, "", message), "]}"),
                  "deletionTimestamp: " + ago(2h));
}

Yaml csv(std::string_view name, std::string_view phase, std::string_view crd)
{
    return object(
        "operators.coreos.com/v1alpha1", "ClusterServiceVersion", name,
        concat("spec: {customresourcedefinitions: {owned: [{name: ", crd, "}]}}, status: {phase: ", phase, "}"));
}

std::vector<Yaml> heldNamespace()
{
    return {
        terminating(
            "NamespaceFinalizersRemaining",
            "Some content in the namespace has finalizers remaining: kiln.example.com/cool in 1 resource instances"),
        object("kiln.example.com/v1", "Pot", "shop/vase", "",
               "finalizers: [kiln.example.com/cool], deletionTimestamp: " + ago(2h)),
        object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "pots.kiln.example.com", "",
               "labels: {operators.coreos.com/kiln.ops: ''}")};
}

TEST(CausesDeletion, TheTitleSaysWhetherTheFinalizersOwnerExists)
{
    const auto titleWith = [](std::vector<Yaml> objects) {
        std::ranges::copy(heldNamespace(), std::back_inserter(objects));
        const auto snapshot = gatherOf(objects).snapshot();
        EXPECT_EQ(causesIn(snapshot).size(), 1U);
        EXPECT_EQ(findingsOf(*snapshot, "object-stuck-terminating").size(), 1U);
        return findingsOf(*snapshot, "namespace-stuck-terminating").at(0)->title.english();
    };
    EXPECT_EQ(titleWith({}), "Namespace shop is stuck terminating: finalizer kiln.example.com/cool holds it");
    EXPECT_THAT(titleWith({csv("ops/kiln.v1", "Succeeded", "pots.kiln.example.com")}),
                HasSubstr("though its controller ops/kiln.v1 runs"));
    EXPECT_THAT(titleWith({csv("ops/kiln.v1", "Failed", "pots.kiln.example.com")}),
                HasSubstr("ops/kiln.v1 does not run"));
    EXPECT_THAT(
        titleWith({csv("openshift-operator-lifecycle-manager/packageserver", "Succeeded", "a.b"),
                   object("operators.coreos.com/v1", "OperatorGroup", "openshift-operators/global-operators", "")}),
        HasSubstr("its operator kiln is no longer installed"));
}

TEST(CausesDeletion, AFieldManagerLeadsToItsDeployment)
{
    const auto snapshot
        = gatherOf(
              {object(
                   "v1", "Service", "shop/web", "",
                   concat(
                       "finalizers: [example.com/dns], deletionTimestamp: ", ago(1h),
                       R"(, managedFields: [{manager: namer, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"example.com/dns"': {}}}}}])")),
               object("apps/v1", "Deployment", "ops/namer", "spec: {replicas: 0}, status: {}")})
              .snapshot();
    EXPECT_THAT(findingsOf(*snapshot, "object-stuck-terminating").at(0)->title.english(),
                HasSubstr("ops/namer does not run"));
}

TEST(CausesDeletion, ANamespaceThatIsShownAloneIsOfUnknownAge)
{
    EXPECT_THAT(alarmsIn(*loadText(
                    "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: shop\n  finalizers: [example.com/sweep]\n"
                    "  deletionTimestamp: '2026-01-01T00:00:00Z'\n",
                    "ns.yaml")),
                ElementsAre(HasSubstr("example.com/sweep holds it")));
}

TEST(CausesDeletion, ADeadApiOrPlainContentIsNamed)
{
    const auto alarmsFor = [](std::string_view type, std::string_view message) {
        return alarmsIn(*gatherOf({terminating(type, message)}).snapshot());
    };
    EXPECT_THAT(
        alarmsFor("NamespaceDeletionDiscoveryFailure",
                  "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: "
                  "gauges.example.com/v1beta1: stale GroupVersion discovery: gauges.example.com/v1beta1"),
        Contains(HasSubstr("the API v1beta1.gauges.example.com does not answer")));
    EXPECT_THAT(alarmsFor("NamespaceContentRemaining", "Some resources are remaining: pods. has 2 resource instances"),
                ElementsAre(testing::EndsWith("it still holds pods")));
}

} // namespace

} // namespace gs::test::causes
