#include "core/analysis/traffic/Addresses.h"
#include "tests/causes/WorkloadFixtures.h"

#include <random>

namespace gs::test::causes {

namespace {

Yaml web()
{
    return servingPod("web", "ports: [{name: http, containerPort: 8080}], readinessProbe: {tcpSocket: {port: http}}");
}

Yaml front()
{
    return service("web", "app: web", "{name: http, port: 80, targetPort: http}");
}

TEST(CausesTraffic, ASelectorThatJustMissesIsShownBesideTheLabel)
{
    for (const auto& [selector, title] : std::map<std::string, std::string>{
             {"app: Web", "selects app=Web, but the pods of Deployment shop/web have app=web"},
             {"name: web", "selects name=web, but the pods of Deployment shop/web have app=web"},
             {"app: web, stage: live", "selects stage=live, a label that the pods of Deployment shop/web lack"}})
        EXPECT_THAT(alarmTitles({web(), service("storefront", selector, "{port: 8080}")}),
                    ElementsAre(HasSubstr(title)));
}

TEST(CausesTraffic, AServiceMayHaveNoEndpoints)
{
    for (const char* selector : {"app: archive", "app: web, role: replica", ""})
        EXPECT_THAT(alarmTitles({web(), service("spare", selector, "{port: 8080}")}), IsEmpty()) << selector;
    EXPECT_THAT(alarmTitles({web(), service("web-metrics", "name: web", "{port: 8080}")}), IsEmpty());
    // Its own pods are on their way.
    EXPECT_THAT(alarmTitles({web(), workload("Deployment", "w-eb", 1), service("web", "app: w-eb", "{port: 8080}")}),
                IsEmpty());
}

TEST(CausesTraffic, ATargetPortIsHeldAgainstThePodsPorts)
{
    const auto with = [](std::string_view ports, std::string_view spec = {}) {
        return alarmTitles({web(), service("web", "app: web", ports, spec)});
    };
    EXPECT_THAT(with("{port: 80, targetPort: https}"), ElementsAre(HasSubstr("a port named https")));
    EXPECT_THAT(with("{port: 8080, targetPort: 8081}"), ElementsAre(HasSubstr("sends to port 8081")));
    EXPECT_THAT(with("{port: 8080, protocol: UDP}"),
                ElementsAre(HasSubstr("protocol UDP to port 8080, where its pods take TCP")));
    EXPECT_THAT(with("{port: 8080}, {port: 8080, protocol: UDP}"), IsEmpty());
    EXPECT_THAT(with("{port: 8080}, {port: 9090}, {port: 9091, targetPort: admin}"), IsEmpty());
    EXPECT_THAT(with("{port: 1}", "clusterIP: None"), IsEmpty());
}

TEST(CausesTraffic, ADeclaredPortAloneDoesNotShowWhereAContainerListens)
{
    const Yaml toOther = service("web", "app: web", "{port: 80, targetPort: 8080}");
    EXPECT_THAT(alarmTitles({servingPod("web", "ports: [{containerPort: 80}]"), toOther}), IsEmpty());
    EXPECT_THAT(alarmTitles({servingPod("web", "ports: [{containerPort: 80}], livenessProbe: {tcpSocket: {port: 80}}"),
                             toOther}),
                ElementsAre(HasSubstr("sends to port 8080")));
}

TEST(CausesTraffic, ARouteIsFollowedToItsServiceAndItsPods)
{
    EXPECT_THAT(alarmTitles({web(), front(), route("shop", "port: {targetPort: http}")}), IsEmpty());
    EXPECT_THAT(alarmTitles({route("shop", "")}), IsEmpty());
    EXPECT_THAT(alarmTitles({service("cart", "app: cart", "{port: 80}"), route("shop", "")}),
                ElementsAre("Route shop/shop leads to Service web, which does not exist"));
    EXPECT_THAT(
        alarmTitles({front(), route("old", ""), route("new", "", "status: 'False', reason: HostAlreadyClaimed")}),
        ElementsAre("The router rejects Route shop/new: Route shop/old already holds its host"));
    const SnapshotPtr snapshot
        = gatherOf({web(), service("web", "app: webb", "{port: 8080}"), route("shop", "")}).snapshot();
    EXPECT_THAT(chainOf(causesIn(snapshot).at(0)), ElementsAre("Route shop", "Service web"));
}

TEST(CausesTraffic, AnAddressIsBlamedOnlyIfSomethingSpeaksAgainstIt)
{
    const auto with = [](std::string_view variables, std::string_view spec = {}) {
        return alarmTitles({service("orders", "app: orders", "{port: 3306}"),
                            servingPod("cart", concat("env: [", variables, "]"), crashing("Error", 1, 2s), {}, spec)});
    };
    EXPECT_THAT(with("{name: DB, value: 'jdbc:mysql://ordrs:3306/shop'}"),
                ElementsAre(HasSubstr("names ordrs, which DNS cannot resolve")));
    EXPECT_THAT(with("{name: DB, value: 'mysql://shop:sesame@orders.shop.svc:3307'}"),
                ElementsAre("Variable DB of Pod shop/cart-abc-1 names port 3307, but Service orders has only 3306"));
    EXPECT_THAT(with("{name: DB_HOST, value: orders}, {name: DB_PORT, value: '3307'}"),
                ElementsAre(HasSubstr("port 3307")));
    EXPECT_THAT(with("{name: DB_HOST, value: orders}", "dnsPolicy: Default"), ElementsAre(HasSubstr("DNS policy")));
    for (const char* harmless :
         {"{name: DB_HOST, value: orders}", "{name: CHAT_ADDR, value: 'chat:80'}",
          "{name: SERVER_IMAGE, value: 'orders:8'}", "{name: DB_HOST, value: orders.example.com}",
          "{name: DB_HOST, value: ordrs.other.svc}"})
        EXPECT_THAT(with(harmless), ElementsAre(HasSubstr("keeps crashing"))) << harmless;
}

TEST(CausesTraffic, AnyOneSlipInANameIsRecognised)
{
    std::mt19937 random(18);
    for (int round = 0; round < 500; ++round) {
        std::string name(6 + random() % 12, 'a');
        std::ranges::generate(name, [&] { return char('a' + random() % 20); });
        std::string typed = name;
        const std::size_t at = random() % (name.size() - 1);
        if (round % 3 == 0)
            typed.erase(at, 1);
        else if (round % 3 == 1)
            typed.insert(at, "z");
        else
            std::swap(typed[at], typed[at + 1]);
        EXPECT_EQ(isMistyped(typed, name), typed != name) << typed << ' ' << name;
        EXPECT_FALSE(isMistyped(name + "-1", name + "-2"));
        EXPECT_FALSE(isMistyped("xyz" + name + "xyz", name));
    }
}

} // namespace

} // namespace gs::test::causes
