# Writes an audit log of about `megabytes` MB in which olm-operator stamps 5,000 copied CSVs, amid reads and lease
# renewals. With `bodies`, CSV writes are logged as at the WriteRequestBodies profile. One `seed` gives the same bytes.
function random(end) {
    seed = (seed * 16807) % 2147483647
    return seed % end
}

function clock(seconds) {
    return sprintf("2026-03-%02dT%02d:%02d:%02d", 10 + seconds / 86400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}

function csv(ns, name, version, stamp) {
    return "{\"apiVersion\":\"operators.coreos.com/v1alpha1\",\"kind\":\"ClusterServiceVersion\",\"metadata\":{\"labels\":{\"olm.copiedFrom\":\"openshift-operators\"},\"name\":\"" name "\",\"namespace\":\"" ns "\",\"resourceVersion\":\"" version "\"},\"spec\":" spec ",\"status\":{\"conditions\":[" conditions "],\"lastUpdateTime\":\"" stamp "Z\",\"message\":\"The operator is running in openshift-operators but is managing this namespace\",\"phase\":\"Succeeded\",\"reason\":\"Copied\"}}"
}

function event(verb, agent, group, resource, ns, name, ref, code, objects,    time, line) {
    time = clock(now) sprintf(".%06dZ", events % 200 * 5000)
    line = "{\"kind\":\"Event\",\"apiVersion\":\"audit.k8s.io/v1\",\"level\":\"" (objects ? "RequestResponse" : "Metadata") "\",\"auditID\":\"" sprintf("%08x-0000-4000-8000-%012d", random(2147483647), events) "\",\"stage\":\"ResponseComplete\",\"requestURI\":\"/apis/" group "/v1/namespaces/" ns "/" resource "/" name "\",\"verb\":\"" verb "\",\"user\":{\"username\":\"system:serviceaccount:" agent ":" agent "\",\"groups\":[\"system:serviceaccounts\",\"system:serviceaccounts:" agent "\",\"system:authenticated\"]},\"sourceIPs\":[\"192.0.2.10\"],\"userAgent\":\"" agent "/v0.0.0 (linux/amd64) kubernetes/$Format\",\"objectRef\":{\"resource\":\"" resource "\",\"namespace\":\"" ns "\",\"name\":\"" name "\",\"apiGroup\":\"" group "\",\"apiVersion\":\"v1\"" ref "},\"responseStatus\":{\"metadata\":{},\"code\":" code "}," objects "\"requestReceivedTimestamp\":\"" time "\",\"stageTimestamp\":\"" time "\",\"annotations\":{\"authorization.k8s.io/decision\":\"allow\",\"authorization.k8s.io/reason\":\"RBAC: allowed by ClusterRoleBinding \\\"" agent "\\\" of ClusterRole \\\"" agent "\\\" to ServiceAccount \\\"" agent "\\\"\"}}"
    print line
    written += length(line) + 1
    now = int(++events / 200)
}

function writeCsv(    ns, name, key, sent, code, objects) {
    ns = "tenant-" random(500)
    name = "operator-" random(10) ".v1.0.0"
    key = ns "/" name
    sent = key in versions ? versions[key] : ++revision
    code = random(50) ? 200 : 409
    versions[key] = code == 200 ? ++revision : sent
    if (bodies && code == 200)
        objects = "\"requestObject\":" csv(ns, name, sent, clock(now)) ",\"responseObject\":" csv(ns, name, revision, clock(now)) ","
    event("update", "olm", "operators.coreos.com", "clusterserviceversions", ns, name, ",\"resourceVersion\":\"" sent "\",\"subresource\":\"status\"", code, objects)
}

BEGIN {
    for (i = 0; i < 30; i++)
        rules = rules (i ? "," : "") "{\"apiGroups\":[\"example.com\"],\"resources\":[\"things" i "\"],\"verbs\":[\"get\",\"list\",\"watch\",\"update\"]}"
    spec = "{\"displayName\":\"Example\",\"install\":{\"spec\":{\"clusterPermissions\":[{\"rules\":[" rules "]}]},\"strategy\":\"deployment\"},\"version\":\"1.0.0\"}"
    for (i = 0; i < 5; i++)
        conditions = conditions (i ? "," : "") "{\"lastTransitionTime\":\"2026-03-09T00:00:0" i "Z\",\"lastUpdateTime\":\"2026-03-09T00:00:0" i "Z\",\"message\":\"waiting for install components to report healthy\",\"phase\":\"" (i < 4 ? "Installing" : "Succeeded") "\",\"reason\":\"InstallSucceeded\"}"
    while (written < megabytes * 1000000) {
        choice = random(10)
        if (choice < 3)
            writeCsv()
        else if (choice < 5)
            event("update", "kubelet", "coordination.k8s.io", "leases", "kube-node-lease", "worker-" random(100), ",\"resourceVersion\":\"" ++revision "\"", 200)
        else
            event("get", "console", "apps", "deployments", "tenant-" random(500), "web", "", 200)
    }
}
