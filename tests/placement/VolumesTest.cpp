#include "core/model/Kinds.h"
#include "tests/placement/Objects.h"

namespace gs::test::causes {

namespace {

const std::string manual = "storageClassName: manual";
const Yaml manualClass = storageClass("manual", "kubernetes.io/no-provisioner");

TEST(Volumes, SaysWhatTheNearestVolumeLacks)
{
    const auto with = [](const Yaml& offered, const std::string& asked = manual) {
        return alarmTitles({manualClass, claim(asked, "Pending", 10s), offered,
                            volume("storageClassName: other, claimRef: {name: x}", "Bound", "busy")});
    };
    const Yaml fitting = volume(manual);
    EXPECT_THAT(with(fitting), IsEmpty());
    EXPECT_THAT(with(replaced(fitting, "5Gi", "5G")), isOnly("it asks for 5Gi, and volume disk is too small at 5G"));
    EXPECT_THAT(with(replaced(fitting, "ReadWriteOnce", "ReadOnlyMany")),
                isOnly("access mode ReadWriteOnce, and volume disk offers ReadOnlyMany"));
    EXPECT_THAT(with(fitting, manual + ", volumeMode: Block"), isOnly("volume mode Block"));
    EXPECT_THAT(with(fitting, manual + ", selector: {matchLabels: {tier: gold}}"), isOnly("selector tier=gold"));
    EXPECT_THAT(with(volume(manual + ", claimRef: {namespace: shop, name: logs}", "Bound")),
                isOnly("taken by claim shop/logs"));
    EXPECT_THAT(with(volume(manual + ", claimRef: {namespace: shop, name: data}", "Released")),
                isOnly("released by an earlier claim"));
    EXPECT_THAT(with(volume("")), isOnly("storage class manual, and the free volume disk has \"\""));
    EXPECT_THAT(with(fitting, "storageClassName: manuel"), isOnly("storage class manuel does not exist"));
    EXPECT_THAT(with(fitting, "volumeName: gone"), isOnly("gone, does not exist"));
}

TEST(Volumes, ThePodIsFoldedUnderItsClaimWithBothSidesQuoted)
{
    const SnapshotPtr snapshot = gatherOf({manualClass, claim(manual), replaced(volume(manual), "5Gi", "1Gi"),
                                           host("worker-0"), refusedPod(mounting("data"), "", 1min)})
                                     .snapshot();
    ASSERT_THAT(rulesOf(causesIn(snapshot)), ElementsAre("claim-unbound"));
    const Finding& finding = causesIn(snapshot).at(0);
    EXPECT_THAT(rulesOf(finding.explains), ElementsAre("pod-unschedulable"));
    EXPECT_THAT(chainOf(finding), ElementsAre("Deployment web", "Pod web-abc-1", "PersistentVolumeClaim data"));
    EXPECT_THAT(quotedEvidence(*snapshot, finding), testing::AllOf(HasSubstr("5Gi"), HasSubstr("1Gi")));
}

TEST(Volumes, AClaimIsMissingOnlyIfItsNamespaceWasListed)
{
    GatherBuilder gather = gatherOf({refusedPod(mounting("data"))});
    EXPECT_THAT(alarmTitles(gather.snapshot()), isOnly("no node fits it"));
    EXPECT_THAT(alarmTitles(gather.listed(kinds::PersistentVolumeClaim, "shop").snapshot()),
                isOnly("its claim data does not exist"));
}

TEST(Volumes, WaitingForAPodOrAProvisionerIsNoAlarmAtFirst)
{
    const std::string fast = "storageClassName: fast";
    EXPECT_THAT(alarmTitles({storageClass("fast", "disk.csi.example.com", "WaitForFirstConsumer"), claim(fast)}),
                IsEmpty());
    EXPECT_THAT(alarmTitles({storageClass("manual", "kubernetes.io/no-provisioner", "WaitForFirstConsumer"),
                             claim(manual), replaced(volume(manual), "5Gi", "1Gi")}),
                IsEmpty());
    EXPECT_THAT(alarmTitles({claim(fast)}), IsEmpty()) << "its class is not known";
    const Yaml immediate = storageClass("fast", "disk.csi.example.com");
    EXPECT_THAT(alarmTitles({immediate, claim(fast, "Pending", 1min)}), IsEmpty());
    EXPECT_THAT(alarmTitles({immediate, claim(fast)}), isOnly("its provisioner has made no volume"));
    EXPECT_THAT(alarmTitles({immediate, claim(fast),
                             object("storage.k8s.io/v1", "CSINode", "worker-0", "spec: {drivers: []}")}),
                isOnly("registered on no node"));
}

TEST(Volumes, TheNodesOfItsVolumeAreTheOnesThatAPodIsMeantFor)
{
    const Yaml tied = volume(
        "nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}",
        "Bound");
    const auto with = [&](const Yaml& node) {
        return alarmTitles({tied, claim("volumeName: disk", "Bound"), node, host("worker-1", "", "zone: b"),
                            refusedPod(mounting("data"))});
    };
    EXPECT_THAT(with(host("master-0", masterTaint, "zone: a")), isOnly("cannot use (disk: zone=a)"));
    EXPECT_THAT(with(host("worker-0", cordon(2h), "zone: a")), isOnly("worker-0 is cordoned"));
}

TEST(Volumes, SaysWhyAVolumeDoesNotReachItsNode)
{
    const auto with = [](std::vector<Yaml> objects, Duration age = 1h) {
        objects.insert(objects.end(),
                       {claim("volumeName: disk", "Bound"), volume("csi: {driver: disk.csi.example.com}", "Bound"),
                        creatingPod(age)});
        return alarmTitles(objects);
    };
    EXPECT_THAT(with({attachment("worker-1", "attached: true")}), isOnly("it is for one node, and worker-1 has it"));
    EXPECT_THAT(with({attachment("worker-1", "attached: true")}, 2min), IsEmpty());
    EXPECT_THAT(with({attachment("worker-0", "attachError: {message: the disk is locked}")}),
                isOnly("the disk is locked"));
    EXPECT_THAT(with({object("storage.k8s.io/v1", "CSINode", "worker-0", "spec: {drivers: []}")}),
                isOnly("is not registered on worker-0"));
    EXPECT_THAT(with({runningPod("shop/db-abc-1", "worker-1", mounting("data"))}),
                isOnly("cannot start its containers"));
}

TEST(Volumes, SaysWhatHoldsADeletedVolumeOrClaim)
{
    const std::string deleted = "finalizers: [example.com/backup], deletionTimestamp: " + ago(1h);
    const Yaml bound
        = replaced(volume("claimRef: {namespace: shop, name: data}", "Bound"), "name: disk", "name: disk, " + deleted);
    EXPECT_THAT(alarmTitles({bound}), isOnly("still bound to claim shop/data"));
    EXPECT_THAT(alarmTitles({bound, claim("", "Bound", 9h, deleted)}),
                isOnly("the finalizer example.com/backup holds it"));
}

TEST(Volumes, ADescriptionOfAClaimGivesNoMoreThanItShows)
{
    const auto with = [](std::string_view volumeState) {
        return alarmTitles(loadText(concat(
            "$ oc describe pvc data\nName: data\nNamespace: shop\nStorageClass:\nStatus: Pending\nVolume:\nLabels: <none>\nAnnotations: <none>\nCapacity:\nAccess Modes:\nVolumeMode: Filesystem\nUsed By: <none>\n"
            "Events:\n  Type    Reason         Age  From                         Message\n  Normal  FailedBinding  2s   persistentvolume-controller  no persistent volumes available for this claim and no storage class is set\n"
            "$ oc describe pv disk\nName: disk\nLabels: <none>\nAnnotations: <none>\nStorageClass:\n",
            volumeState,
            "\nReclaim Policy: Retain\nAccess Modes: RWO\nVolumeMode: Filesystem\nCapacity: 1Gi\nEvents: <none>\n")));
    };
    EXPECT_THAT(with("Status: Bound\nClaim: shop/logs"), isOnly("taken by claim shop/logs"));
    EXPECT_THAT(with("Status: Available\nClaim:"),
                isOnly("(1Gi, ReadWriteOnce) does not meet its size, access mode or selector"));
}

} // namespace

} // namespace gs::test::causes
