#include "core/base/WholeFile.h"
#include "core/casefile/CaseFile.h"
#include "core/export/bundle/Export.h"
#include "tests/support/Support.h"

#include <QCoreApplication>

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <random>

namespace gs::test {

namespace fs = std::filesystem;

namespace {

using Save = std::function<Result<>(const std::string& path)>;

/// Saves while no file can grow past `limit` bytes, as on a disk that fills up there.
Result<> saveWithin(std::size_t limit, const Save& save, const std::string& path)
{
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{limit, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tight);
    Result<> result = save(path);
    ::setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    return result;
}

/// Runs a shell script in which `gatherscope` is the program.
Output script(const std::string& text, const std::string& folder)
{
    return runProgram("bash", {"-c", "PATH=$0:$PATH; " + text, QCoreApplication::applicationDirPath().toStdString()},
                      folder);
}

} // namespace

TEST(FailedWrite, AtAnyByteLeavesTheOldFileAndNoOther)
{
    std::mt19937 random(15);
    // Around the sizes at which a buffered writer starts to flush.
    for (const std::size_t size : {40, 3'000, 20'000, 70'000}) {
        SavedCase saved;
        saved.notes.text = std::string(size, 'n');
        const std::vector<Save> saves{
            [&](const std::string& path) { return writeCaseFile(saved, path); },
            [&](const std::string& path) { return AliasMap().write(path, {{"a", saved.notes.text}}); },
            [&](const std::string& path) { return saveExport(path, saved.notes.text, Overwrite::Allow); }};
        for (const Save& save : saves) {
            const std::string folder = scratchFolder();
            const std::string path = folder + "/file";
            ASSERT_TRUE(save(path));
            const std::string whole = readFile(path);
            writeFile(path, "old");
            for (std::size_t limit = 0; limit < whole.size(); limit += 1 + random() % (1 + size / 41)) {
                ASSERT_FALSE(saveWithin(limit, save, path)) << limit << " of " << whole.size();
                ASSERT_FALSE(saveWithin(limit, save, folder + "/new"));
                ASSERT_EQ(readFile(path), "old");
                ASSERT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
            }
            EXPECT_THAT(saveWithin(whole.size() - 1, save, path).error().english(), HasSubstr("File too large"));
            EXPECT_TRUE(saveWithin(whole.size(), save, path));
            EXPECT_EQ(readFile(path), whole);
        }
    }
}

TEST(WholeFile, KeepsLinksAndPermissions)
{
    const std::string folder = scratchFolder();
    const std::string path = writeFile(concat(folder, "/", std::string(255, 'n')), "old");
    fs::permissions(path, fs::perms(0640));
    fs::create_symlink(baseName(path), folder + "/link");
    EXPECT_TRUE(writeWholeFile(folder + "/link", "new"));
    EXPECT_EQ(readFile(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms(0640));
    EXPECT_TRUE(writeWholeFile(path, "secret", Overwrite::Allow, Readers::OwnerOnly));
    EXPECT_EQ(fs::status(path).permissions(), fs::perms(0600));

    fs::create_symlink("loop", folder + "/loop");
    EXPECT_FALSE(writeWholeFile(folder + "/loop", "new"));
}

TEST(FailedWrite, ToStandardOutputFailsAndSaysWhy)
{
    const std::string folder = scratchFolder();
    for (const std::string command : {"--version", "analyze --sample", "export --sample -o - --format markdown"}) {
        const Output full = script(concat("ulimit -f 0; gatherscope ", command, " > out"), folder);
        EXPECT_EQ(full.status, 2) << command;
        EXPECT_THAT(full.err, HasSubstr("Standard output cannot be written: File too large"));
    }
    EXPECT_EQ(script("gatherscope --version >&-", folder).status, 2);
}

TEST(FailedWrite, ToAClosedPipeIsQuiet)
{
    // Descriptor 4 is a pipe whose only reader has gone.
    for (const std::string trap : {"", "trap '' PIPE; "}) {
        const Output run
            = script(trap + "mkfifo p; exec 3<>p 4>p 3<&-; gatherscope --help >&4; echo $?", scratchFolder());
        EXPECT_EQ(run.err, "");
        EXPECT_THAT(run.out, testing::AnyOf("0\n", "141\n"));
    }
}

TEST(ForcedExport, ReplacesOnlyARegularFileThatIsNoPartOfAnInput)
{
    const std::string folder = scratchFolder();
    const std::string pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web, namespace: shop}\n";
    for (const char* file : {"/gather/deep/pod.yaml", "/linked/pod.yaml", "/pod.yaml", "/other.md"})
        writeFile(folder + file, pod);
    fs::create_symlink("../linked", folder + "/gather/more");
    fs::create_symlink("gather/deep/pod.yaml", folder + "/link.md");
    ASSERT_EQ(script("tar czf - pod.yaml | split -b 100 - g.tar.gz.", folder).status, 0);
    const SavedCase saved{.inputs = savedInputsOf(*load({folder + "/pod.yaml"}))};
    ASSERT_TRUE(writeCaseFile(saved, folder + "/a.gscase"));

    const auto force = [&](const std::string& input, const std::string& output) {
        return script(concat("gatherscope export --force --format markdown -o ", output, " ", input), folder);
    };
    for (const auto& [input, output] :
         std::vector<std::pair<std::string, std::string>>{{"gather", "gather/deep/pod.yaml"},
                                                          {"gather", "link.md"},
                                                          {"gather", "linked/pod.yaml"},
                                                          {"g.tar.gz.aa", "g.tar.gz.ab"},
                                                          {"a.gscase", "pod.yaml"},
                                                          {"a.gscase", "a.gscase"},
                                                          {"- < pod.yaml", "pod.yaml"}}) {
        const std::string before = readFile(concat(folder, "/", output));
        const Output run = force(input, output);
        EXPECT_EQ(run.status, 2) << output;
        EXPECT_THAT(run.err, HasSubstr("is an input"));
        EXPECT_EQ(readFile(concat(folder, "/", output)), before);
    }
    EXPECT_FALSE(writeCaseFile(saved, folder + "/pod.yaml"));

    ASSERT_EQ(::mkfifo((folder + "/fifo").c_str(), 0600), 0);
    EXPECT_THAT(force("gather", "fifo").err, HasSubstr("not a regular file"));
    EXPECT_TRUE(fs::is_fifo(folder + "/fifo"));
    EXPECT_EQ(force("gather", "other.md").status, 0);
    EXPECT_NE(readFile(folder + "/other.md"), pod);
}

} // namespace gs::test
