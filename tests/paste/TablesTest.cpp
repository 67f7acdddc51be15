// The objects and lists that tables of `oc get` give.

#include "core/model/Kinds.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

std::string squeezed(std::string text)
{
    while (contains(text, "  "))
        text = replaced(text, "  ", " ");
    return text;
}

/// Paths are separated by "|", and a number in one is an index.
void expectFields(const std::string& table, Kind kind, std::string_view name,
                  const std::map<std::string, std::string>& fields)
{
    for (const std::string& text : {table, squeezed(table)}) {
        const SnapshotPtr snapshot = loadText(text);
        ASSERT_FALSE(snapshot->clusters().empty()) << text;
        const Object* object = snapshot->clusters()[0].find(kind, "", name);
        ASSERT_TRUE(object) << text;
        for (const auto& [path, expected] : fields) {
            Value value = object->body();
            for (const std::string_view step : split(path, "|"))
                value = isDigit(step[0]) ? value.item(std::size_t(step[0] - '0')) : value[step];
            EXPECT_EQ(value.text(), expected) << path << " in\n" << text;
        }
    }
}

TEST(PastedTables, StorageAndQuotas)
{
    const std::string claims = "NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE\n"
                               "data   Pending                                      fast           5m\n"
                               "logs   Bound     pv-1     1Gi        RWO                           5m\n";
    expectFields(claims, kinds::PersistentVolumeClaim, "data",
                 {{"spec|storageClassName", "fast"}, {"spec|volumeName", ""}});
    expectFields(claims, kinds::PersistentVolumeClaim, "logs",
                 {{"spec|accessModes|0", "ReadWriteOnce"}, {"spec|storageClassName", ""}});
    expectFields(
        "NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS     CLAIM       STORAGECLASS   REASON   AGE\n"
        "pv-1   1Gi        RWO,ROX        Retain           Released   shop/logs                           5m\n",
        kinds::PersistentVolume, "pv-1", {{"spec|claimRef|name", "logs"}, {"status|phase", "Released"}});
    expectFields(
        "NAME             PROVISIONER       RECLAIMPOLICY   AGE\nfast (default)   csi.example.com   Delete          9d\n",
        kinds::StorageClass, "fast",
        {{"provisioner", "csi.example.com"},
         {"metadata|annotations|storageclass.kubernetes.io/is-default-class", "true"}});
    expectFields(
        "NAME   AGE   REQUEST                          LIMIT\ncaps   9d    pods: 9/10, requests.cpu: 1/2    limits.cpu: 3/4\n",
        kinds::ResourceQuota, "caps", {{"status|used|pods", "9"}, {"status|hard|limits.cpu", "4"}});
}

TEST(PastedTables, GetAll)
{
    const std::string all = R"($ oc get all
NAME          TYPE       CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE   SELECTOR
service/web   NodePort   192.0.2.9    <none>        80:30080/TCP   9d    app=web

NAME                   DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
daemonset.apps/agent   3         3         2       3            2           disk=ssd        9d

NAME                    DESIRED   CURRENT   READY   AGE
replicaset.apps/web-1   2         0         0       9d

NAME                  READY   AGE
statefulset.apps/db   1/3     9d

NAME             STATUS   COMPLETIONS   DURATION   AGE
job.batch/load   Failed   0/1           9d         9d

NAME                           HOST/PORT         PATH   SERVICES   PORT   TERMINATION     WILDCARD
route.route.openshift.io/web   web.example.com          web        http   edge/Redirect   None
)";
    expectFields(all, kinds::Service, "web", {{"spec|ports|0|nodePort", "30080"}, {"spec|selector|app", "web"}});
    expectFields(all, kinds::DaemonSet, "agent",
                 {{"status|numberReady", "2"}, {"spec|template|spec|nodeSelector|disk", "ssd"}});
    expectFields(all, kinds::ReplicaSet, "web-1", {{"spec|replicas", "2"}, {"status|replicas", "0"}});
    expectFields(all, kinds::StatefulSet, "db", {{"spec|replicas", "3"}, {"status|readyReplicas", "1"}});
    expectFields(all, kinds::Job, "load", {{"status|conditions|0|type", "Failed"}});
    expectFields(all, kinds::Route, "web",
                 {{"spec|to|name", "web"}, {"spec|port|targetPort", "http"}, {"spec|tls|termination", "edge"}});
}

TEST(PastedTables, OldHeadingsAndCustomColumns)
{
    expectFields(
        "NAME   DESIRED   CURRENT   UP-TO-DATE   AVAILABLE   AGE\nweb    2         2         2            0           9d\n",
        kinds::Deployment, "web", {{"spec|replicas", "2"}, {"status|availableReplicas", "0"}});
    expectFields(
        "NAME   ENDPOINTS                                 AGE\nweb    192.0.2.1:80,192.0.2.2:80 + 2 more...     9d\n",
        kinds::Endpoints, "web", {{"subsets|1|addresses|0|ip", "192.0.2.2"}});
    expectFields(
        "$ oc get pvc -o custom-columns=CLAIM_NAME:.metadata.name,STATE:.status.phase\nCLAIM_NAME   STATE\ndata-0       Lost\n",
        kinds::PersistentVolumeClaim, "data-0", {{"status|phase", "Lost"}});
}

TEST(PastedTables, AMessageKeepsItsWrappedEnd)
{
    const SnapshotPtr snapshot
        = loadText("NAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\n"
                   "dns    4.17.3    True        False         True       9h      It fails. So we wait for\n"
                   "the upstream server\n"
                   "etcd   4.17.3    True        False         False      9h\n");
    const Objects operators = snapshot->clusters().at(0).all(kinds::ClusterOperator);
    ASSERT_EQ(operators.size(), 2U);
    EXPECT_EQ(conditionOf(*operators[0], "Degraded").message, "It fails. So we wait for the upstream server");
}

TEST(PastedTables, OnlyAWholeTableIsAList)
{
    const std::string table = "\nNAME   ENDPOINTS   AGE\nweb    <none>      9d\n";
    const auto listed
        = [](const std::string& text) { return loadText(text)->clusters().at(0).listed(kinds::Endpoints, "shop"); };
    for (const std::string& text : {"$ oc get ep -n shop" + table, "$ oc get ep -n shop" + table + "$ oc get pods\n",
                                    std::string("$ oc get ep\nNo resources found in shop namespace.\n"),
                                    std::string("$ oc get svc,ep -A\nNo resources found\n")})
        EXPECT_TRUE(listed(text)) << text;
    for (const std::string& text :
         {"$ oc get ep" + table, "$ oc get ep web -n shop" + table, "$ oc get ep -n shop -l a=b" + table,
          "$ oc get ep -n shop | head -2" + table, "$ oc get ep -n shop" + table + "...\n", table})
        EXPECT_FALSE(listed(text)) << text;
}

TEST(PastedTables, ATableCanBeEnough)
{
    const auto alarmsOf = [](const std::string& text) { return alarmsIn(*loadText(text)); };
    const std::string machines
        = "NAME   PHASE         TYPE    REGION   ZONE   AGE\nw-1    Provisioned                           ";
    EXPECT_THAT(alarmsOf(machines + "5h"), ElementsAre(HasSubstr("Machine w-1 has an instance but no node")));
    EXPECT_THAT(alarmsOf(machines + "9m"), IsEmpty());
    EXPECT_THAT(alarmsOf("$ oc get og -n ops\nNAME   AGE\nnew    5m\nold    9d\n"),
                ElementsAre(HasSubstr("more than one OperatorGroup")));
    EXPECT_THAT(alarmsOf("$ oc get og -A\nNAMESPACE   NAME   AGE\nops         new    5m\nshop        old    9d\n"),
                IsEmpty());
}

} // namespace
} // namespace gs::test
