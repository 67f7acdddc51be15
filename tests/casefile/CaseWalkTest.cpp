#include "app/features/casefile/CurrentNotes.h"
#include "core/casefile/CaseFile.h"
#include "core/model/logs/LogLine.h"
#include "core/sample/SampleCase.h"
#include "tests/logs/LogFixtures.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

namespace gs::test {
namespace {

using namespace Qt::StringLiterals;
namespace fs = std::filesystem;

class CaseWalk : public WindowTest {
protected:
    void SetUp() override
    {
        fs::remove_all(recoveryFolder());
        WindowTest::SetUp();
    }
    void TearDown() override
    {
        WindowTest::TearDown();
        fs::remove_all(recoveryFolder());
    }

    static std::string recoveryFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString() + "/recovery";
    }
    static bool hasRecoveryCopy() { return !QDir(toQString(recoveryFolder())).entryList({u"*.gscase"_s}).isEmpty(); }
    static void choose(QFileDialog* dialog, const std::string& path)
    {
        dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(toQString(path));
        static_cast<QDialog*>(dialog)->accept();
    }
    /// Answers the dialog that the next step is going to wait on.
    void whenAsked(std::function<void()> answer)
    {
        auto* timer = new QTimer(&window());
        QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
            if (!QApplication::activeModalWidget())
                return;
            timer->stop();
            answer();
        });
        timer->start();
    }
    void saveAs(const std::string& path)
    {
        whenAsked([this, path] { choose(find<QFileDialog>("saveCaseDialog"), path); });
        press(Qt::Key_S, Qt::ControlModifier);
    }
    void writeNote(const std::string& gather)
    {
        open({gather});
        go(PageId::Notes);
        type(u"the disk filled up"_s);
    }
    const CaseNotes& notes() { return currentNotes(shell()); }
};

TEST_F(CaseWalk, FromAFindingToItsLinesAndTheirNeighboursThenPinNoteSaveAndReopen)
{
    GatherBuilder gather = sampleGather();
    const SnapshotPtr sample = gather.snapshot();
    const std::vector<const Finding*> findings = sample->clusters().front().derived<Diagnosis>().flattened();
    const auto inLog = std::ranges::find_if(findings, [&](const Finding* finding) {
        return !finding->evidence.empty() && sample->file(finding->evidence[0].source.file).path.ends_with(".log");
    });
    ASSERT_NE(inLog, findings.end());
    const std::string cited = quote(*sample, (*inLog)->evidence[0].source)->text;
    const std::string citedLine(before(cited, "\n"));
    const Content& log = *sample->file((*inLog)->evidence[0].source.file).content;
    const std::string lines = *log.text(*log.lineStart((*inLog)->evidence[0].source.offset));
    const Time when = LogLineParser().parse(before(lines, "\n")).time.value();
    gather.log("data", "db-0", "postgres",
               concat(formatTime(when - 1h), " listening\n", formatTime(when + 1s), " disk full\n",
                      formatTime(when + 1min), " gone\n"));
    const std::string folder = scratchFolder();
    fs::create_directory(folder + "/here");
    fs::rename(writeGather(gather), folder + "/here/gather");

    open({folder + "/here/gather"});
    press(Qt::Key_K, Qt::ControlModifier);
    type(toQString((*inLog)->title.english()));
    press(Qt::Key_Return);
    ASSERT_EQ(workspace().selection().finding, (*inLog)->key());
    press(Qt::Key_D, Qt::ControlModifier);
    press(Qt::Key_7, Qt::ControlModifier);
    EXPECT_THAT(textOf("logDetail"), HasSubstr(citedLine));

    press(Qt::Key_T, Qt::ControlModifier);
    type(u"postgres"_s);
    press(Qt::Key_Return);
    EXPECT_THAT(textOf("logDetail"), HasSubstr("disk full"));
    press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    type(u"one second later"_s);
    press(Qt::Key_Tab);
    type(u"Ask for df -h"_s);
    workspace().setDismissed({findings.back()->key()});
    screenshot("notes");
    saveAs(folder + "/here/walk");
    const CaseNotes saved = notes();

    restart();
    fs::rename(folder + "/here", folder + "/there");
    open({folder + "/there/walk.gscase"});
    EXPECT_EQ(notes(), saved);
    EXPECT_THAT(workspace().dismissed(), ElementsAre(findings.back()->key()));
    go(PageId::Notes);
    EXPECT_EQ(textOf("caseNotes"), "Ask for df -h");
    ASSERT_EQ(find<Table>("pinTable")->rowCount(), 2U);
    EXPECT_EQ(notes().pins[0].kind(), PinKind::Finding);
    press(Qt::Key_End);
    EXPECT_EQ(textOf("pinNote"), "one second later");
    press(Qt::Key_Return);
    EXPECT_EQ(workspace().page(), PageId::Logs);
    EXPECT_THAT(textOf("logDetail"), HasSubstr("disk full"));
}

TEST_F(CaseWalk, PinsOnceAndPutsBackARemovedPin)
{
    open(shopGather().snapshot());
    go(PageId::Notes);
    workspace().setTimeRange({{at("2026-03-10T11:00:00Z"), at("2026-03-10T11:05:00Z")}});
    trigger("pinTimeRange");
    trigger("pinTimeRange");
    ASSERT_EQ(notes().pins.size(), 1U);
    EXPECT_EQ(notes().pins[0].kind(), PinKind::TimeRange);
    trigger("removePin");
    EXPECT_TRUE(notes().empty());
    trigger("undoRemovePin");
    EXPECT_EQ(notes().pins.size(), 1U);
}

TEST_F(CaseWalk, AsksWhereAnInputHasGone)
{
    const std::string gather = writeGather(shopGather());
    const std::string path = scratchFolder() + "/a.gscase";
    writeNote(gather);
    saveAs(path);
    restart();
    const std::string moved = scratchFolder() + "/renamed";
    fs::rename(gather, moved);
    open({path});
    EXPECT_EQ(workspace().snapshot(), nullptr);
    click(find<QPushButton>("locateFolder"));
    choose(find<QFileDialog>("locateDialog"), moved);
    settle();
    EXPECT_EQ(notes().text, "the disk filled up");
    trigger("saveCase");
    EXPECT_EQ(readCaseFile(path)->inputs.at(0).path, moved);
}

TEST_F(CaseWalk, KeepsThePinnedTextOfAnInputThatHasChanged)
{
    const std::string folder = scratchFolder();
    open({writeFile(folder + "/db.log", klogLine("11:00:00", 'E', "disk full"))});
    go(PageId::Logs);
    press(Qt::Key_Return);
    press(Qt::Key_D, Qt::ControlModifier);
    saveAs(folder + "/a.gscase");

    restart();
    writeFile(folder + "/db.log", klogLine("11:00:00", 'I', "all is well"));
    open({folder + "/a.gscase"});
    click(find<QPushButton>("useChangedInput"));
    go(PageId::Notes);
    EXPECT_THAT(find<Table>("pinTable")->selectedText().at(1), Contains("disk full"));
    EXPECT_TRUE(find<QWidget>("pinLostText")->isVisible());
}

TEST_F(CaseWalk, AsksBeforeNotesAreLeft)
{
    writeNote(writeGather(shopGather()));
    for (const auto button : {QMessageBox::Cancel, QMessageBox::Discard}) {
        ASSERT_NE(workspace().snapshot(), nullptr);
        whenAsked([&] { find<QMessageBox>("unsavedNotes")->button(button)->click(); });
        trigger("closeCase");
    }
    EXPECT_EQ(workspace().snapshot(), nullptr);
    EXPECT_FALSE(hasRecoveryCopy());
}

TEST_F(CaseWalk, RecoversNotesAfterAnAbruptEnd)
{
    writeNote(writeGather(shopGather()));
    ASSERT_TRUE(waitUntil(hasRecoveryCopy));
    restart();
    trigger("recoverNotes");
    EXPECT_EQ(textOf("caseNotes"), "the disk filled up");
    EXPECT_TRUE(hasRecoveryCopy());
    saveAs(scratchFolder() + "/a.gscase");
    EXPECT_FALSE(hasRecoveryCopy());
    EXPECT_FALSE(find<QAction>("recoverNotes")->isEnabled());
}

} // namespace
} // namespace gs::test
