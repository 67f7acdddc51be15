#include "tests/export/ExportSupport.h"

namespace gs::test::exports {

namespace {

TEST(ExportRedactor, RemovesCredentialsByTheirFormAlone)
{
    expectHidden({
        "password: «swordfish»",
        "bindPassword:\n  «folded-onto-the-next-line»\n",
        R"(msg="{\"client_secret\":\"«s3cr3t-in-a-log»\"}")",
        "postgres://app:«p%40ss-w0rd»@db:5432/shop",
        "GET /callback?code=«Zx81kQ»&state=1",
        "Authorization: Bearer «sha256~Yq0cWm3vT8xLr2nB5dKe7gHs»",
        "- name: DB_PASSWORD\n  value: «swordfish»\n",
        R"({"value":"«swordfish»","name":"DB_PASSWORD"})",
        "      DB_PASSWORD:  «swordfish»\n",
        "args:\n- --client-secret\n- «swordfish9»\n",
        "$ oc login -u «jdoe» -p «swordfish» https://api.«lima».«zebrabank».com:6443",
        "$ podman login -p '«two words»' quay.io",
        "$ htpasswd -c -B -b users.htpasswd admin «swordfish»",
        "$ skopeo inspect --creds bot:«swordfish» docker://quay.io/a/b",
        "$ oc create secret generic db --from-literal=password=«swordfish»",
        R"({"objectRef":{"resource":"secrets","name":"db"},"requestObject":{"data":{"x":"«c3dvcmRmaXNo»"}}})",
        "kind: Secret\nstringData:\n  anything: «swordfish»\n",
        "body: [«112 97 115 115» 119 111 114 100 58 32 115 119 111 114 100]",
    });
}

TEST(ExportRedactor, ReplacesIdentitiesByTheirFormAlone)
{
    expectHidden({
        "dial tcp «10.20.30.40»:443, [«fd2e:6f44:5dd8::17»]:6443 and «52:54:00:ab:cd:ef»",
        "mail «jane.doe»@«zebrabank».com",
        "Get \"https://«ledger».«zebrabank».fin/health\"",
        "no route to «nfs01».«zebrabank».co.id or «nas».«okapi».info",
        "connecting to «broker».«zebrabank».fin:9092 failed",
        "pulling «vault».«zebrabank».fin/core/teller:2.4.1",
        "noProxy: .cluster.local,.«zebrabank».fin,«okapi».zz,localhost",
        "mirrors:\n- «depot».«zebrabank».fin/ocp4\nsource: quay.io/openshift-release-dev/ocp-release\n",
        "x509: certificate is valid for *.«zebrabank».fin, «lb».«okapi».zz, not «shop».«tapir».zz",
        "Node:         «heron»/«10.1.2.3»\n",
        "nodes \"«heron»\" not found",
        "Successfully assigned shop/web-1 to «heron»",
        "$ oc debug node/«heron»",
        "publicZone:\n  id: «Z1ABCDEFGH2JKL»\n",
        "sshKey: ssh-ed25519 «AAAAC3NzaC1lZDI1NTE5AAAAIK» «jdoe»@«thinkpad»\n",
        "infrastructureName: lima-2fcpj5j6-x9k2m\nport: k8s-lima-«2fcpj»",
        "baseDomain: «zebrabank».fin\nlost «ledger».«osaka».zebrabank.fin again",
        "data:\n  «MTAuMC4wLjU»: 10.0.0.5\n",
        "no stopped instances found for machine «lima»-worker-us-east-2a",
        "$ ssh -i key «jdoe»@«bastion7»",
        "[«jdoe»@«bastion7» ~]$ oc get nodes",
        "Using context shop/api-«lima»-«zebrabank»-fin:6443/«jdoe»",
        "Logged into \"https://api.«lima».«zebrabank».fin:6443\" as \"«jdoe»\"\nnamespace «zebrabank»-shop",
        "bindDN: uid=«jdoe»,ou=people,dc=«zebrabank»,dc=com",
        R"("user":{"username":"«jdoe»"})",
        "arn:aws:iam::«123456789012»:user/«jdoe» on s3://«zebra-backups»/x",
        "projects/«zebra-prod-77»/zones/us-central1-b/disks/a",
        "https://«zebrastore».blob.core.windows.net/x",
    });
}

TEST(ExportRedactor, FindsBareNodeNamesWithNoNodeToLearnFrom)
{
    expectHidden({
        "NAME  STATUS  ROLES  AGE  VERSION\n«heron»  Unknown  master  4d  v1.29.6\n",
        "«OCPW02»   NotReady,SchedulingDisabled   worker   41d   v1.29.6",
        "NAME    READY   NODE    NOMINATED NODE\nweb-1   1/1     «heron»   <none>\n",
        "NAME     STATE         CONSUMER   ONLINE\n«rack4u12»  provisioned   x1   true\n",
        "Name:   «heron»\nRoles:  worker\n  Machine ID:  «5c1f0e7a9b2d4c6e8f0a1b2c3d4e5f60»\n",
        "$ oc adm drain «stint» --force; oc adm cordon «curlew»; oc describe node «godwit»",
        "node/«heron» cordoned",
        "error on node «heron»: BareMetalHost \"«trogon»\" is off\nvolume.kubernetes.io/selected-node: «hoopoe»\n",
        "Starting pod/«heron»-debug-x2k7q",
        "Node «heron» status is now: NodeNotReady, and on node «OCPM01»",
        "failed to drain node: «heron» after 1 hour",
        "&PodSpec{NodeName:«heron»,HostNetwork:false}",
        "2026-03-10T12:00:01+0000 «heron» kubenswrapper[2211]: started",
        "kubernetes.io/hostname=«heron»,kubernetes.io/os=linux",
        "- key: kubernetes.io/hostname\n  operator: In\n  values:\n  - «heron»\n",
        "pods etcd-«egret2» and installer-7-«heron» failed; 2 of 3 members are available, «ibis» is unhealthy",
    });
}

TEST(ExportRedactor, FindsHostsWithOddEndingsOrNone)
{
    expectHidden({
        "cannot reach «SQL01».«Tapir».Corp, «Ldap».«Ibex».Local or «ntp1».«eland».zz",
        "Get \"https://«3par».«nyala».fin/api\"",
        "console-openshift-console.apps.«altai».«argali».zz is down",
        "Get \"https://«esxvc»/sdk\": EOF; esxvc is slow, and so is «api-lb»:6443",
        "proxyconnect tcp: «squid01»:3128 refused",
        "Failed to connect to «gitsrv» port 443, and while mounting «filer»:/vol/ocp",
        "x509: certificate is valid for «vault01», not «vault03»",
        "noProxy: «intrasrv»,localhost,.«takin»",
        "search «goral».zz «tahr».zz\n10.0.0.9 «nas».«saiga».zz\n",
        "- name: DB_HOST\n  value: «pgprod»\n- name: NO_PROXY\n  value: .«bharal».zz\n",
        "baseDomain: «chiru».zz\nmetadata:\n  name: «pamir»\n",
        "«10-44-55-66».shop.pod.cluster.local, ::ffff:«a09:806» and «5254.00ab.cd01»",
    });
}

TEST(ExportRedactor, FindsUsersAndAccountsOfEveryPlatform)
{
    expectHidden({
        R"({"username":"oidc:«hsato»"} {"username":"«José Núñez»"} {"username":"CN=«Ann Berg»,O=«Serow»"})",
        R"("groups":["system:authenticated","«Okapi Admins»"])",
        "Cannot complete login for «OKAPI»\\«svc_ocp»",
        "NAME     UID    FULL NAME\n«mrossi»   9482b6ae   «Maria Rossi»\n",
        "$ oc whoami\n«gking»\n$ oc get pods --as=«efox»",
        "(venv) «ipark»@«mbp14» ~ % oc get co",
        "folder: /«FRADC»/vm/«Payments»\nnetworkName: «VLAN-210»\nvolumePath: '[«gold7»] kubevols/a.vmdk'\n",
        "providerID: vsphere://«4213b7c2-1b2c-3d4e-5f60-718293a4b5c7»",
        "gcr.io/«sable-prod»/app:1 and 'projects/«lechwe-16»' was not found",
        "arn:aws:sts::«345678901234»:assumed-role/«Duiker-Admin»/«pmueller» in account «456789012345»",
        "The client '«7c1d2e3f-1111-2222-3333-444455556666»' does not have authorization",
    });
}

TEST(ExportRedactor, RemovesPasswordsOfDatabasesAndDirectories)
{
    expectHidden({
        "- name: DB_PW\n  value: «swordfish»\n",
        "jdbc:oracle:thin:«scott»/«swordfish»@«oradb»:1521/X",
        "$ mysql -u root -p«swordfish»",
        "$ ldapsearch -x -w «swordfish»",
        "token «9f8e7d6c5b4a39281706» accepted",
        "<password>«swordfish»</password>",
        "the password is '«swordfish»'",
        "headers map[token:«gomap995abc»] and X-Auth-Token: «zzqqwweerrtt»",
    });
}

TEST(ExportRedactor, ANameThatIsAWordOfTheMarkupRefusesOnlyInText)
{
    const SnapshotPtr snapshot = customerGather().snapshot();
    ExportChoice choice = allFindings(*snapshot, ExportFormat::Html);
    choice.notes = "username: viewport";
    EXPECT_THAT(exported(*snapshot, choice).bytes, HasSubstr("username: anon-user-001"));

    Redactor redactor(*snapshot, {});
    redactor.learnFrom(choice.notes);
    EXPECT_FALSE(redactor.requireClean("<!DOCTYPE html><style></style><p>viewport</p>", "report.html"));
}

TEST(ExportRedactor, ADomainNamedLikeAWordOfTheManifestIsHiddenAndNotRefused)
{
    const SnapshotPtr snapshot = customerGather().snapshot();
    ExportChoice choice = allFindings(*snapshot, ExportFormat::Zip);
    choice.notes = "baseDomain: domain.lan\nappsDomain: report.corp\n";
    for (const ArchiveMember& file : exported(*snapshot, choice).files)
        EXPECT_FALSE(contains(file.bytes, "domain.lan") || contains(file.bytes, "report.corp")) << file.path;
}

TEST(ExportRedactor, HidesAddedWordsInEverySpelling)
{
    expectHidden({"«Zebra» Bank, «ZEBRA» BANK, «zebra»-bank-shop, «Zebra»BankApp",
                  "message: sent to «Zebra»\n  Bank today", "«Müller», «MÜLLER», M\\u00fc«ller»"},
                 {.words = {"Zebra Bank", "Müller"}});
}

TEST(ExportRedactor, FindsAKnownValueAtEveryDistanceFromBothEnds)
{
    const SnapshotPtr snapshot = customerGather().snapshot();
    Redactor redactor(*snapshot, {.words = {"Q"}});
    for (std::size_t lead = 0; lead < 70; ++lead) {
        for (const std::size_t tail : {0U, 1U, 15U, 31U, 64U}) {
            const auto padded
                = [&](std::string_view word) { return concat(std::string(lead, ' '), word, std::string(tail, ' ')); };
            EXPECT_EQ(redactor.redacted(padded("HERON")), padded("anon-node-001"));
            EXPECT_EQ(redactor.redacted(padded("q")), padded("anon-word-001"));
        }
    }
}

TEST(ExportRedactor, KeepsVersionsDigestsTimesAndPublicNames)
{
    for (
        const char* text : {
            "quay.io/openshift-release-dev/ocp-release@sha256:809751b18f4a979bfa6927d42d89514a25ab1e464f3b7ee206b55c7666baa0bd",
            "registry.redhat.io/redhat/redhat-operator-index:v4.16 and docker.io/library/nginx:1.27",
            "4.18.0-305.19.1.el8_4.x86_64, 4.8.0-0.nightly-2021-07-31-065602, v1.21.1+9807387, version 1.2.3.4",
            "I0310 12:00:01.123456       1 sync_worker.go:1002] at 2026-03-10T12:00:01Z and 12:34:56",
            "secretName: serving-cert\nautomountServiceAccountToken: true\ntokenFile: /var/run/secrets/token\n",
            "https://prometheus-k8s.openshift-monitoring.svc:9091 on 127.0.0.1 and 0.0.0.0",
            "clusterversions.config.openshift.io, spec.template.metadata.name, k8s.io/client-go/tools/cache/reflector.go:167",
            "User \"system:serviceaccount:openshift-dns:default\" cannot get secret: not found",
            "version: 4.18.0-0.ci.test-2024-10-24-124520 in openshift-monitoring.svc",
            "name: olm.og.global-operators.admin",
            "RHSA-2020:1234, kube-apiserver-operator, etcd-all-certs-3, time.Local and net.ipv4.conf.all",
            "oc get nodes shows that the node is down, and node IPv6 is off",
            "user: kube-controller-manager\nusers: []\nsubject: CN=Users\n",
            "gcr.io/kubebuilder/kube-rbac-proxy:v0.8.0 and io.k8s.api.apps.v1.Deployment",
            "source: redhat-operators\nname: etcdoperator.v0.9.4\n",
        })
        EXPECT_EQ(redactedAlone(text), text);
}

TEST(ExportRedactor, KeepsNamesThatTheEngineerCallsHarmless)
{
    EXPECT_EQ(redactedAlone("see docs.vendor.com", {.kept = {"vendor.com"}}), "see docs.vendor.com");
}

TEST(ExportRedactor, OneValueHasOneAliasAndTwoHaveTwo)
{
    EXPECT_EQ(redactedAlone("10.0.0.1 10.0.0.10 10.0.0.1"), "240.0.0.1 240.0.0.2 240.0.0.1");
}

TEST(ExportRedactor, TheScanFindsAKnownValueInAnyEncodingAndNamesIt)
{
    const SnapshotPtr snapshot = customerGather().snapshot();
    Redactor redactor(*snapshot, {});
    redactor.learnFrom("password: Xk29-mmq-7781");
    const std::string gzip = runProgram("gzip", {}, {}, "it runs on HERON today").out;
    for (const std::string& bytes :
         {std::string("on heron."), base64("it runs on heron today"), base64(gzip), std::string("on%20%68eron")})
        EXPECT_FALSE(redactor.requireClean(bytes, "draft.md")) << bytes;
    const auto refused = redactor.requireClean("Xk29-mmq-7781", "draft.md");
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().english(),
                testing::AllOf(HasSubstr("draft.md"), testing::ContainsRegex("\"Xk2?9?…\" .credential")));
}

} // namespace

} // namespace gs::test::exports
