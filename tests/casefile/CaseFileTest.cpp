#include "core/casefile/CaseFile.h"
#include "tests/logs/LogFixtures.h"

namespace gs::test {
namespace {

namespace fs = std::filesystem;

/// A folder that holds "gather" and, in "notes", a case file about it.
std::string savedShop()
{
    const std::string folder = scratchFolder();
    fs::rename(writeGather(shopGather()), folder + "/gather");
    fs::create_directory(folder + "/notes");
    EXPECT_TRUE(writeCaseFile({savedInputsOf(*load({folder + "/gather/"})), {"mine"}}, folder + "/notes/a.gscase"));
    return folder;
}

Output countIn(const std::string& caseFile)
{
    return gatherscope({"search", "--count", "disk full", caseFile});
}

// The files in version1/ stand for those that users have saved. They are never to be changed.
TEST(CaseFile, ReadsVersion1)
{
    const std::string path = sourcePath("tests/casefile/version1/case.gscase");
    const CaseNotes notes = readCaseFile(path).value().notes;
    CaseLoader loader;
    ASSERT_TRUE(addSavedCase(loader, path));
    const SnapshotPtr snapshot = loader.snapshot();
    EXPECT_EQ(notes.text, "Ask for the node's disk usage.\nÜbergabe am Montag.");
    EXPECT_THAT(notes.dismissed, ElementsAre("another-rule|0||Pod shop/web-1"));
    ASSERT_EQ(notes.pins.size(), 4U);
    EXPECT_EQ(notes.pins[0].object.display(), "Pod shop/web-1");
    EXPECT_EQ(notes.pins[0].note, "restarted twice");
    EXPECT_EQ(*snapshot->text(evidenceOf(*snapshot, notes.pins[0]).at(0).source), "name: web-1");
    EXPECT_EQ(*snapshot->text(evidenceOf(*snapshot, notes.pins[1]).at(0).source), "disk full");
    EXPECT_EQ(notes.pins[2].kind(), PinKind::Finding);
    EXPECT_EQ(notes.pins[3].time->length(), 15min + 500ms);

    const std::string copy = scratchFolder() + "/copy.gscase";
    ASSERT_TRUE(writeCaseFile({savedInputsOf(*snapshot), notes}, copy));
    EXPECT_EQ(readCaseFile(copy)->notes, notes);
    EXPECT_EQ(countIn(copy).out, "1\n");
}

TEST(CaseFile, OpensWhereverItIsCopiedWithItsInputs)
{
    const std::string folder = savedShop();
    EXPECT_THAT(readFile(folder + "/notes/a.gscase"), Not(HasSubstr(folder)));
    const std::string elsewhere = scratchFolder();
    fs::copy(folder, elsewhere, fs::copy_options::recursive);
    fs::remove_all(folder);
    EXPECT_EQ(countIn(elsewhere + "/notes/a.gscase").out, "1\n");
    fs::rename(elsewhere + "/gather", elsewhere + "/notes/gather");
    EXPECT_EQ(countIn(elsewhere + "/notes/a.gscase").out, "1\n");
}

TEST(CaseFile, NamesAnInputThatHasGoneOrChanged)
{
    const std::string folder = savedShop();
    writeFile(folder + "/gather/extra.txt", "new");
    EXPECT_THAT(countIn(folder + "/notes/a.gscase").err, HasSubstr("gather has changed"));
    fs::remove_all(folder + "/gather");
    const Output gone = countIn(folder + "/notes/a.gscase");
    EXPECT_EQ(gone.status, 2);
    EXPECT_THAT(gone.err, HasSubstr("is missing"));
}

TEST(CaseFile, CanBeKeptInsideItsInputWithoutBecomingEvidence)
{
    const std::string folder = writeGather(shopGather());
    ASSERT_TRUE(writeCaseFile({savedInputsOf(*load({folder})), {"the disk full again"}}, folder + "/a.gscase"));
    EXPECT_EQ(countIn(folder + "/a.gscase").out, "1\n");
}

TEST(CaseFile, CarriesAPasteByteForByte)
{
    for (const std::string lead : {"", "\xEF\xBB\xBF", "\xFF\r\n"}) {
        const std::string text = lead + klogLine("11:00:00", 'E', "disk full");
        const std::string path = scratchFolder() + "/paste.gscase";
        ASSERT_TRUE(writeCaseFile({savedInputsOf(*loadText(text))}, path));
        EXPECT_EQ(*readCaseFile(path)->inputs.at(0).files.at(0).content->text(), text);
    }
}

TEST(CaseFile, RefusesANewerVersionAndLeavesItAlone)
{
    const std::string text = R"({"format": "gatherscope-case", "version": 2, "inputs": {"new": "shape"}})";
    const std::string path = writeFile(scratchFolder() + "/newer.json", text);
    EXPECT_THAT(countIn(path).err, HasSubstr("saved by a newer Gatherscope"));
    EXPECT_FALSE(writeCaseFile({}, path));
    EXPECT_EQ(readFile(path), text);
}

TEST(CaseFile, NamesDamageAndAFailureToWrite)
{
    const std::string folder = savedShop();
    const std::string whole = readFile(folder + "/notes/a.gscase");
    EXPECT_THAT(countIn(writeFile(folder + "/cut.gscase", whole.substr(0, 80))).err, HasSubstr("is damaged"));
    EXPECT_THAT(countIn(writeFile(folder + "/other.gscase", "{}")).err, HasSubstr("not a Gatherscope case file"));
    EXPECT_THAT(writeCaseFile({}, folder + "/no/such/a.gscase").error().english(), HasSubstr("cannot be written"));

    const SavedInput unreadable{.source = SavedInput::Source::Carried,
                                .files = {{"x", diskContent(folder + "/gone", 9)}}};
    EXPECT_FALSE(writeCaseFile({{unreadable}}, folder + "/notes/a.gscase"));
    EXPECT_EQ(readFile(folder + "/notes/a.gscase"), whole);
}

TEST(CaseFile, RefusesWhatItWouldLoseAtTheNextSave)
{
    const auto outcome = [](std::string_view member) {
        const auto read = readCaseFile(
            writeFile(scratchFolder() + "/a.gscase",
                      concat(R"({"format": "gatherscope-case", "version": 1, "inputs": [], )", member, "}")));
        return read ? "read" : read.error().english();
    };
    EXPECT_THAT(outcome(R"("notes": ["one", "two"])"), HasSubstr(R"("notes" cannot be understood)"));
    EXPECT_THAT(outcome(R"("pins": ["a line"])"), HasSubstr(R"("pins")"));
    EXPECT_THAT(outcome(R"("pins": [{"begin": "10/03/2026"}])"), HasSubstr(R"("begin")"));
    EXPECT_THAT(outcome(R"("pins": [{"places": [{"offset": "12"}]}])"), HasSubstr(R"("offset")"));
    EXPECT_EQ(outcome(R"("ticket": [{"file": 1}])"), "read");
}

TEST(CaseFile, IsNotUpsetByWhatMacOsLeavesInAFolder)
{
    const std::string folder = savedShop();
    writeFile(folder + "/gather/.DS_Store", "x");
    EXPECT_EQ(countIn(folder + "/notes/a.gscase").out, "1\n");
}

TEST(CaseFile, APinNeverPointsAtOtherText)
{
    const SnapshotPtr then = loadText("one\ntwo\n");
    const Pin pin{.places = placesOf(*then, {{.source = {FileId(0), 3, 4}}})};
    EXPECT_EQ(evidenceOf(*loadText("one\ntwo\nthree\n"), pin).size(), 1U);
    EXPECT_THAT(evidenceOf(*loadText("zero\none\ntwo\n"), pin), IsEmpty());
}

} // namespace
} // namespace gs::test
