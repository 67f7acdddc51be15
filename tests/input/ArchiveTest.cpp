#include "core/sample/SampleCase.h"
#include "tests/input/Digest.h"

#include <fstream>

namespace gs::test {
namespace {

/// Each script finds a gather in ./mg, and leaves the input as ./out or ./out.aa.
const std::vector<std::pair<std::string, std::string>> packings{
    {"GNU tar", "tar --format=gnu -cf out mg"},
    {"pax, gzip", "tar --format=pax -cf - mg | gzip -1 > out"},
    {"no top folder", "tar -C mg -cf - . | gzip -1 > out"},
    {"xz", "tar -cf - mg | xz -0 > out"},
    {"bzip2", "tar -cf - mg | bzip2 -1 > out"},
    {"zstd", "tar -cf - mg | zstd -q > out"},
    {"gzip twice", "tar -cf - mg | gzip -1 | gzip -1 > out"},
    {"gzip in members", "tar -cf - mg | split -b 100001 --filter='gzip -1' > out"},
    {"zip", "zip -1qr out.zip mg && mv out.zip out"},
    {"zip64", "zip -1qr -fz out.zip mg && mv out.zip out"},
    {"zip volumes", "mkdir out && zip -0qr -s 64k out/mg.zip mg && test -f out/mg.z02"},
    {"7z", "7z a -mx=1 -bso0 -bsp0 out.7z mg && mv out.7z out"},
    {"zip of tar.gz", "tar -cf - mg | gzip -1 > a.tgz && zip -0q out.zip a.tgz && mv out.zip out"},
    {"tar of zip", "zip -1qr a.zip mg && tar -cf out a.zip"},
    {"split pieces", "tar -cf - mg | gzip -1 > whole && split -n 3 whole out."},
    {"split pieces in a folder", "mkdir out && tar -cf whole mg && split -d -n 3 whole out/mg.tar.part"},
    {"backslashes", R"(tar -cf out --transform 's,/,\\,g' mg)"},
    {"macOS companions",
     R"(mkdir -p __MACOSX/mg/namespaces/a/core && printf '\0\5\26\7' > __MACOSX/mg/namespaces/a/core/._pods.yaml && tar -cf out mg __MACOSX)"},
};

std::vector<std::string> findingDigest(const Snapshot& snapshot)
{
    std::vector<std::string> digest;
    for (const Finding* finding : snapshot.clusters().at(0).derived<Diagnosis>().flattened())
        digest.push_back(finding->key() + finding->title.english());
    return digest;
}

void expectSameInEveryPacking(const std::string& gather)
{
    const SnapshotPtr plain = load({gather});
    ASSERT_THAT(findingDigest(*plain), Not(IsEmpty()));
    const std::string folder = scratchFolder();
    shell(folder, "cp -rl '" + gather + "' mg");
    for (const auto& [name, script] : packings) {
        SCOPED_TRACE(name);
        shell(folder, "rm -rf out* a.*; " + script);
        const SnapshotPtr packed = load({folder + (std::filesystem::exists(folder + "/out") ? "/out" : "/out.ab")});
        EXPECT_THAT(problemList(*packed), IsEmpty());
        EXPECT_EQ(packed->files().size(), plain->files().size());
        EXPECT_EQ(packed->objectCount(), plain->objectCount());
        EXPECT_EQ(packed->clusters().at(0).capturedAt(), plain->clusters()[0].capturedAt());
        EXPECT_EQ(findingDigest(*packed), findingDigest(*plain));
    }
    std::filesystem::remove_all(folder);
}

TEST(Archives, TheSampleGivesTheSameInEveryPacking)
{
    expectSameInEveryPacking(writeGather(
        sampleGather().log("a", std::string(200, 'p'), std::string(60, 'c'), "a path that needs a long name\n")));
}

TEST(Archives, ARealGatherGivesTheSameInEveryPacking)
{
    REQUIRE_DATA();
    expectSameInEveryPacking(unpacked(azureGather));
}

TEST(Archives, AnArchiveCutInHalfGivesWhatIsThereAndSaysSo)
{
    const std::string gather = writeGather(sampleGather());
    const std::vector<std::string> whole = objectDigest(*load({gather}));
    for (const std::string pack : {"tar -cf whole", "tar -czf whole", "zip -qr whole.zip"}) {
        SCOPED_TRACE(pack);
        const std::string folder = scratchFolder();
        shell(folder,
              concat("cp -r '", gather, "' mg; find mg -name '*.log' -delete; ", pack,
                     " mg; cat whole* | head -c $(($(cat whole* | wc -c) / 2)) > cut || true"));
        const SnapshotPtr cut = load({folder + "/cut"});
        EXPECT_THAT(objectDigest(*cut), testing::AllOf(Not(IsEmpty()), testing::IsSubsetOf(whole)));
        const Output output = gatherscope({"analyze", folder + "/cut"});
        EXPECT_EQ(output.status, 0);
        EXPECT_THAT(output.err, HasSubstr("cut is incomplete"));
    }
}

TEST(Archives, ARealGatherCutInHalfKeepsHalfItsFiles)
{
    REQUIRE_DATA();
    const std::string bytes = readFile(dataPath(azureGather));
    const SnapshotPtr cut = load({writeFile(scratchFolder() + "/cut.tar.gz", bytes.substr(0, bytes.size() / 2))});
    EXPECT_GT(cut->files().size(), 1000U);
    EXPECT_THAT(problemList(*cut), Contains("cut.tar.gz: The gzip data is cut short."));
}

TEST(Archives, PiecesNeedNoDotBeforeTheirCounter)
{
    const std::string folder = writeGather(sampleGather());
    const std::string pieces = scratchFolder();
    shell(pieces, concat("tar -C '", folder, "' -czf whole . && split -n 3 whole mg.tar.gz"));
    EXPECT_EQ(load({pieces + "/mg.tar.gzab"})->objectCount(), load({folder})->objectCount());
}

TEST(Archives, AWrongChecksumIsReported)
{
    const std::string folder = writeGather(sampleGather());
    shell(folder, "tar -czf ../crc.tgz .");
    std::string bytes = readFile(folder + "/../crc.tgz");
    bytes[bytes.size() - 6] ^= 1;
    EXPECT_THAT(problemList(*load({writeFile(folder + "/../crc.tgz", bytes)})),
                Contains(HasSubstr("gzip data is damaged")));
}

const std::string nodeYaml = "apiVersion: v1\nkind: Node\nmetadata:\n  name: birch-0\n";

TEST(Archives, AHardLinkIsReadUnderEachOfItsNames)
{
    const std::string folder = scratchFolder();
    writeFile(folder + "/a.yaml", nodeYaml);
    shell(folder,
          "ln a.yaml b.yaml && tar -cf c.tar a.yaml && ln c.tar d.tar && tar -cf out a.yaml b.yaml c.tar d.tar a.yaml");
    const SnapshotPtr snapshot = load({folder + "/out"});
    std::vector<std::string> paths;
    for (const auto& index : snapshot->files()) {
        paths.push_back(index->file.path);
        EXPECT_EQ(index->objects.size(), 1U);
    }
    EXPECT_THAT(paths, testing::UnorderedElementsAre("a.yaml", "b.yaml", "c.tar/a.yaml", "d.tar/a.yaml"));
}

TEST(Archives, AnyVolumeOfAZipStandsForAllAndAMissingOneIsNamed)
{
    const std::string folder = scratchFolder();
    writeFile(folder + "/node.yaml", nodeYaml);
    shell(folder, "seq 100000 > filler && zip -qr -s 64k mg.zip filler node.yaml");
    for (const char* volume : {"/mg.zip", "/mg.z01", "/mg.z02"}) {
        EXPECT_EQ(load({folder + volume})->objectCount(), 1U) << volume;
        EXPECT_THAT(problemList(*load({folder + volume})), IsEmpty());
    }
    shell(folder, "rm mg.z02");
    for (const char* volume : {"/mg.zip", "/mg.z01", "/mg.z03"})
        EXPECT_THAT(gatherscope({"analyze", folder + volume}).err, HasSubstr("Put all its volumes")) << volume;
}

TEST(Archives, Deflate64IsNamedWithTheWayOut)
{
    const std::string folder = scratchFolder();
    writeFile(folder + "/node.yaml", nodeYaml + std::string(1000, '\n'));
    shell(folder, "7z a -mm=Deflate64 -bso0 -bsp0 mg.zip node.yaml");
    const std::string said = gatherscope({"analyze", folder + "/mg.zip"}).err;
    EXPECT_THAT(said, HasSubstr("Deflate64, which cannot be read here. Unpack it"));
    EXPECT_THAT(said, Not(HasSubstr("damaged")));
}

TEST(Archives, AFilesNameNeedNotBeUtf8)
{
    const std::string folder = scratchFolder();
    const std::string path = folder
        + "/n\xF6"
          "de.yaml";
    if (!(std::ofstream(path) << nodeYaml))
        GTEST_SKIP() << "This file system takes only UTF-8.";
    EXPECT_THAT(gatherscope({"get", "nodes", "--from", path}).out, HasSubstr("birch-0"));
}

TEST(Archives, LinksAndEscapingNamesTouchNothingOutside)
{
    const std::string folder = scratchFolder();
    writeFile(folder + "/outside.yaml", "apiVersion: v1\nkind: Secret\nmetadata:\n  name: outside\n");
    writeFile(folder + "/mg/a/node.yaml", "apiVersion: v1\nkind: Node\nmetadata:\n  name: inside\n");
    shell(folder,
          "ln -s \"$PWD/outside.yaml\" mg/a/link.yaml; ln -s .. mg/a/loop; ln -s .. mg/up; mkfifo mg/a/pipe;"
          "tar -Pcf links.tar --transform 's,^mg/a/node,/../../escaped,' mg/a/node.yaml mg/a/link.yaml mg/a/loop");
    for (const std::string input : {"/links.tar", "/mg"}) {
        const SnapshotPtr snapshot = load({folder + input});
        EXPECT_THAT(objectDigest(*snapshot), ElementsAre(testing::StartsWith("Node inside")));
        EXPECT_THAT(problemList(*snapshot), Contains(HasSubstr("link.yaml: This link was not followed.")));
    }
    EXPECT_EQ(load({folder + "/links.tar"})->files()[0]->file.path, "escaped.yaml");
}

TEST(Archives, AnEncryptedZipSaysSo)
{
    const std::string folder = writeGather(sampleGather());
    shell(folder, "zip -qr -P secret ../locked.zip .");
    const Output output = gatherscope({"analyze", folder + "/../locked.zip"});
    EXPECT_EQ(output.status, 2);
    EXPECT_THAT(output.err, HasSubstr("encrypted"));
}

TEST(Archives, StandardInputTakesAnArchive)
{
    const std::string folder = writeGather(sampleGather());
    shell(folder, "zip -qr ../piped.zip .");
    const Output output
        = runProgram("gatherscope", {"analyze", "-", "--format", "json"}, {}, readFile(folder + "/../piped.zip"));
    EXPECT_EQ(parsed(output.out)->root().at("coverage.files").integer(), std::ssize(sampleGather().files()));
}

} // namespace
} // namespace gs::test
