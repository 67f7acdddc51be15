#include "core/base/Text.h"
#include "core/sample/GatherBuilder.h"
#include "tests/bench/Bench.h"

namespace gs::bench {

namespace {

std::string listOf(std::string_view kind, const std::string& items)
{
    return concat("---\napiVersion: v1\nitems:\n", items, "kind: ", kind,
                  "List\nmetadata:\n  resourceVersion: \"9000000\"\n");
}

/// The start of a list's item, up to and including its metadata. `first` holds the members that sort before that.
std::string itemHead(Dice& dice, std::string_view first, const std::string& ns, const std::string& name, Time created)
{
    const std::string uid = dice.uid();
    return concat("- apiVersion: v1\n", first, "  metadata:\n    creationTimestamp: \"", formatTime(created),
                  "\"\n    labels:\n      app: ", before(name, "-"), "\n    name: ", name, "\n    namespace: ", ns,
                  "\n    resourceVersion: \"", std::to_string(dice.below(9'000'000)), "\"\n    uid: ", uid, "\n");
}

/// `count` lines of `pattern`, each with its own "$name" and "$hash".
std::string repeated(Dice& dice, int count, std::string_view pattern)
{
    std::string text;
    for (int i = 0; i < count; ++i)
        text += fill(pattern, {{"name", dice.name() + std::to_string(i)}, {"hash", dice.hex(16)}});
    return text;
}

} // namespace

std::string podList(Dice& dice, const std::string& ns, const std::vector<std::string>& names, Time created)
{
    std::string items;
    for (const std::string& name : names) {
        items += itemHead(dice, "  kind: Pod\n", ns, name, created);
        items += "  spec:\n    containers:\n    - env:\n";
        items += repeated(dice, 40, "      - name: $name\n        value: $hash\n");
        items += "      image: registry.example.com/app:1\n      name: main\n      volumeMounts:\n";
        items += repeated(dice, 30, "      - mountPath: /var/run/$name\n        name: $name\n        readOnly: true\n");
        items += fill(R"(  status:
    conditions:
    - lastTransitionTime: "$time"
      status: "True"
      type: Ready
    containerStatuses:
    - name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "$time"
    phase: Running
)",
                      {{"time", formatTime(created)}});
    }
    return listOf("Pod", items);
}

std::string eventList(Dice& dice, const std::string& ns, const std::vector<std::string>& pods, Time now)
{
    std::string items;
    for (int i = 0; i < 400; ++i) {
        const Time time = now - std::chrono::seconds(dice.below(10'000));
        const std::string& pod = pods[dice.below(pods.size())];
        const std::string first = fill(R"(  count: 1
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: $pod
    namespace: $ns
  kind: Event
  lastTimestamp: "$time"
  message: Container image "registry.example.com/app:1" already present on machine
)",
                                       {{"pod", pod}, {"ns", ns}, {"time", formatTime(time)}});
        items += itemHead(dice, first, ns, pod + '.' + dice.hex(16), time);
        items += "  reason: Pulled\n  source:\n    component: kubelet\n  type: Normal\n";
    }
    return listOf("Event", items);
}

std::string configMapList(Dice& dice, const std::string& ns, Time created)
{
    std::string items;
    for (int i = 0; i < 40; ++i) {
        const std::string data = repeated(dice, 150, "      $name: {enabled: true, retries: 3, timeout: 30s}\n");
        items += itemHead(dice, concat("  data:\n    config.yaml: |\n", data, "  kind: ConfigMap\n"), ns,
                          dice.name() + std::to_string(i), created);
    }
    return listOf("ConfigMap", items);
}

std::string csvPattern(Dice& dice, const std::string& name, Time created)
{
    const std::string examples = repeated(dice, 60, "      {\"kind\": \"$name\", \"spec\": {\"size\": 3}},\n");
    const std::string owned = repeated(
        dice, 150,
        "    - description: Holds the settings of $name, which the operator keeps as they are written here.\n"
        "      displayName: $name\n      kind: $name\n      name: $name.example.com\n      version: v1\n");
    return concat(
        R"(---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    alm-examples: |-
)",
        examples, "    olm.operatorNamespace: bench-operators\n  creationTimestamp: \"", formatTime(created),
        "\"\n  labels:\n    $labels\n  name: ", name,
        "\n  namespace: $ns\n  resourceVersion: \"$version\"\n  uid: $uid\nspec:\n  customresourcedefinitions:\n    owned:\n",
        owned, "  version: 1.0.0\nstatus:\n  lastUpdateTime: \"", formatTime(created),
        "\"\n  phase: Succeeded\n  reason: $reason\n");
}

} // namespace gs::bench
