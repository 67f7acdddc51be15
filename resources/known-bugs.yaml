# Upstream bugs that rules can recognise. The file is compiled into the program.
#   rules:      the rules whose findings the bug can cause
#   since:      the first affected release; absent if all earlier ones are
#   fixedIn:    the first release from which all later ones have the fix; absent if there is none
#   backports:  older minor releases with the fix. `from` is the first fixed patch; where only the day of the
#               merge is known, `merged` gives that
- id: "1905599"
  title: OLM stamps every copied CSV with the time, and so rewrites all copies without end
  link: https://bugzilla.redhat.com/show_bug.cgi?id=1905599
  rules: [copied-csv-timestamp-loop]
  fixedIn: "4.7.0"
  backports:
  - {from: "4.6.9"}
  - {minor: "4.5", merged: "2021-01-08"}
- id: OCPBUGS-37982
  title: OLM sends two writes that change nothing for every copied CSV at each sync
  link: https://github.com/operator-framework/operator-lifecycle-manager/pull/3597
  rules: [copied-csv-noop-writes]
  since: "4.14"
  fixedIn: "4.20.0"
  backports:
  - {minor: "4.19", merged: "2025-07-08"}
  - {minor: "4.18", merged: "2025-07-11"}
  - {minor: "4.17", merged: "2025-07-22"}
  - {minor: "4.16", merged: "2025-09-10"}
- id: OCPBUGS-77829
  title: A ClusterExtension ignores its spec while a revision is rolling out
  link: https://github.com/operator-framework/operator-controller/pull/2566
  rules: [extension-stuck-revision]
# cvo-late-failure-report picks one of these two by what failed, so they name no rule.
- id: "2062568"
  title: The cluster-version operator waits out its attempt after a release download has failed
  link: https://bugzilla.redhat.com/show_bug.cgi?id=2062568
  rules: []
  fixedIn: "4.11.0"
  backports:
  - {minor: "4.10", merged: "2022-04"}
  - {minor: "4.9", merged: "2022-08"}
- id: cluster-version-operator#577
  title: The cluster-version operator retries an unhealthy Deployment or operator until its attempt times out
  link: https://github.com/openshift/cluster-version-operator/pull/577
  rules: []
  fixedIn: "4.12.0"
- id: cluster-api-provider-aws#141
  title: The AWS machine controller loses the log lines of its reconcile loop
  link: https://github.com/openshift/cluster-api-provider-aws/pull/141
  rules: [machine-controller-logging-lost]
  fixedIn: "4.1.0"
