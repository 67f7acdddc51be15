#include "core/document/JsonParser.h"
#include "core/document/YamlParser.h"
#include "tests/input/Digest.h"

#include <QStringEncoder>

namespace gs::test {
namespace {

const std::string yamlList = R"(---
apiVersion: v1
items:
- apiVersion: v1
  data:
    embedded: |
      apiVersion: v1
      kind: Decoy
      metadata:
        name: decoy
    folded: 'é, and a line that looks
      kind: like syntax'
    version: "4.10"
  kind: ConfigMap
  metadata:
    name: system:first
    namespace: a
    ownerReferences:
    - kind: Decoy
      name: owner
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: "sec\x6fnd", namespace: a}
- kind: ConfigMap
  apiVersion: v1
  metadata:
    name: third
    namespace: a
  data:
    after: ünïcode
    sought: here
kind: ConfigMapList
metadata:
  resourceVersion: "7"
)";

std::string asUtf16(const std::string& text, QStringConverter::Encoding encoding)
{
    return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(toQString(text))).toStdString();
}

std::map<std::string, std::string> savedForms(const std::string& text)
{
    return {{"BOM", "\xEF\xBB\xBF" + text},
            {"CRLF", replaced(text, "\n", "\r\n")},
            {"PowerShell", asUtf16(replaced(text, "\n", "\r\n"), QStringConverter::Utf16LE)},
            {"UTF-16 BE", asUtf16(text, QStringConverter::Utf16BE)},
            {"no final newline", std::string(trimmed(text))},
            {"warning above", "Warning: apps.openshift.io/v1 DeploymentConfig is deprecated in v4.14+\n" + text},
            {"klog above", "W0310 12:00:00.000000   123 loader.go:221] Config not found: /x\n" + text},
            {"colours",
             replaced(replaced(text, "third", "\x1b[32mthird\x1b[0m"), "\"\x1b[32mthird\x1b[0m\"",
                      "\x1b[32m\"third\"\x1b[0m")},
            {"non-breaking spaces", replaced(text, "  ", "\xC2\xA0\xC2\xA0")}};
}

TEST(ObjectReading, IdentityComesFromStructureAndNotFromLookAlikes)
{
    const SnapshotPtr snapshot = loadText(yamlList, "list.yaml");
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_THAT(objectDigest(*snapshot),
                ElementsAre(testing::StartsWith("ConfigMap a/second"), testing::StartsWith("ConfigMap a/system:first"),
                            testing::StartsWith("ConfigMap a/third")));
    EXPECT_EQ(cluster.find(kinds::ConfigMap, "a", "system:first")->body().at("data.version").text(), "4.10");
    const Quote cited
        = *quote(*snapshot, cluster.find(kinds::ConfigMap, "a", "third")->body().at("data.sought").source());
    EXPECT_EQ(std::tuple(cited.line, cited.column, cited.text), std::tuple(31U, 5U, "sought: here"));
}

TEST(ObjectReading, TextAsSavedGivesTheResultOfTheCleanFile)
{
    for (const auto& [name, clean] :
         {std::pair("list.yaml", yamlList), std::pair("list.json", toJson(parsed(yamlList)->root()))}) {
        const std::vector<std::string> wanted = objectDigest(*loadText(clean, name));
        ASSERT_EQ(wanted.size(), 3U);
        for (const auto& [form, bytes] : savedForms(clean)) {
            for (const std::string fileName : {name, "saved.txt"}) {
                const SnapshotPtr snapshot = load({writeFile(scratchFolder() + '/' + fileName, bytes)});
                EXPECT_EQ(objectDigest(*snapshot), wanted) << name << " as " << fileName << ", " << form;
                EXPECT_THAT(problemList(*snapshot), IsEmpty()) << name << ", " << form;
            }
        }
    }
}

TEST(ObjectReading, InvalidUtf8CostsOnlyThatCharacter)
{
    for (const std::string& text : {yamlList, toJson(parsed(yamlList)->root())})
        EXPECT_THAT(objectDigest(*loadText(replaced(text, "here", "he\xFFre"), "a.yaml")),
                    Contains(HasSubstr("he?re")));
}

TEST(ObjectReading, AListCutShortKeepsItsWholeItems)
{
    for (const std::string& text : {yamlList, toJson(parsed(yamlList)->root())}) {
        const SnapshotPtr snapshot = loadText(text.substr(0, text.find("sought") + 3), "cut.yaml");
        EXPECT_EQ(snapshot->objectCount(), 2U);
        EXPECT_THAT(problemList(*snapshot), ElementsAre(HasSubstr("cut short")));
    }
}

TEST(ObjectReading, DamageInsideAnObjectIsNamedAndGivesNoFinding)
{
    const SnapshotPtr snapshot
        = GatherBuilder()
              .file(
                  "cluster-scoped-resources/config.openshift.io/clusteroperators/dns.yaml",
                  "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: dns\nstatus:\n  conditions:\n  - message: \"never closed\n    type: Available\n")
              .snapshot();
    EXPECT_THAT(alarmsIn(*snapshot), IsEmpty());
    EXPECT_THAT(problemList(*snapshot),
                ElementsAre(HasSubstr("dns.yaml: ClusterOperator dns cannot be read: it is not valid YAML")));
}

TEST(ObjectReading, WatchStreamsGiveVersionsInOrder)
{
    const auto node = [](int version) {
        return concat(R"({"apiVersion":"v1","kind":"Node","metadata":{"name":"n","resourceVersion":")",
                      std::to_string(version), "\"}}");
    };
    const std::string events
        = concat(R"({"type":"ADDED","object":)", node(1), "}\n", R"({"type":"MODIFIED","object":{"apiVer)", "\n",
                 R"({"type":"DELETED","object":)", node(3), "}\n");
    const SnapshotPtr json = loadText(events, "watch.json");
    const Object& deleted = json->clusters().at(0).objects().at(0);
    EXPECT_EQ(deleted.versions().size(), 2U);
    EXPECT_FALSE(deleted.present());
    EXPECT_EQ(json->problems().size(), 1U);

    const SnapshotPtr yaml = loadText(toYaml(parsed(concat("{\"object\":", node(1), ",\"type\":\"ADDED\"}"))->root())
                                          + "---\n" + toYaml(parsed(node(2))->root()),
                                      "watch.yaml");
    const Object& twice = yaml->clusters().at(0).objects().at(0);
    ASSERT_EQ(twice.versions().size(), 2U);
    EXPECT_EQ(toJson(yaml->parse(*twice.versions()[0])->root(), 0), node(1));
}

TEST(ObjectReading, WrittenYamlKeepsEveryType)
{
    const std::string json
        = R"({"a":"4.10","b":4.10,"c":"true","d":true,"e":"","f":null,"g":"two\nlines\n","h":[],"i":{},"j":"2026-01-01T00:00:00Z","k":"- x: y"})";
    EXPECT_EQ(toJson((*parseYaml(toYaml((*parseJson(json))->root())))->root(), 0), json);
}

} // namespace
} // namespace gs::test
