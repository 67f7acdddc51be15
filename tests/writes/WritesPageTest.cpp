#include "core/sample/SampleCase.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"
#include "views/diff/DiffView.h"
#include "views/writes/OriginalsTree.h"
#include "views/writes/WriteTexts.h"

#include <QClipboard>
#include <QComboBox>
#include <QPainter>
#include <QTabWidget>

namespace gs::test {
namespace {

class WritesPageTest : public WindowTest {
protected:
    void openSample()
    {
        GatherBuilder gather;
        addWritesSample(gather);
        open(gather.snapshot());
        go(PageId::Writes);
    }

    std::string diffText() { return find<DiffView>("diff")->unifiedText().toStdString(); }
    std::vector<std::string> currentCells(const char* table) { return find<Table>(table)->selectedText().at(1); }
};

TEST_F(WritesPageTest, OpensOnTheStormAsOneRowWithItsDiff)
{
    openSample();
    EXPECT_THAT(textOf("writeSummary"), HasSubstr("136 timestamp only"));
    EXPECT_THAT(currentCells("writeGroups"),
                ElementsAre("136", "copies of beacon-operator.v1.4.2", "Timestamp only", "olm", "8", "16.8", "58.1",
                            "status.lastUpdateTime"));
    EXPECT_THAT(diffText(),
                HasSubstr("-  lastUpdateTime: \"2026-03-10T11:51:01Z\"\n+  lastUpdateTime: \"2026-03-10T11:51:31Z\""));
    screenshot("writes-sample");
}

TEST_F(WritesPageTest, StepsAndComparesByKeyboard)
{
    openSample();
    find<Table>("writeGroups")->setFocus();
    press(Qt::Key_Return);
    press(Qt::Key_Period);
    EXPECT_EQ(workspace().selection().object.ns, "checkout");
    EXPECT_THAT(*workspace().snapshot()->text(workspace().selection().evidence.at(0).source), HasSubstr("11:51:32Z"));
    EXPECT_THAT(diffText(), Not(HasSubstr("resourceVersion")));
    press(Qt::Key_B);
    EXPECT_THAT(diffText(), HasSubstr("+  resourceVersion"));
    press(Qt::Key_B);

    press(Qt::Key_O);
    EXPECT_THAT(diffText(), HasSubstr("+  reason: Copied"));
    press(Qt::Key_O);
    press(Qt::Key_M);
    press(Qt::Key_Down);
    EXPECT_THAT(diffText(), HasSubstr("-  namespace: checkout\n+  namespace: inventory"));

    find<DiffView>("diff")->setFocus();
    press(Qt::Key_U);
    EXPECT_EQ(find<DiffView>("diff")->mode(), DiffMode::Unified);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), diffText());
    screenshot("writes-unified");
}

TEST_F(WritesPageTest, DraggingInTheChartNarrowsTheTables)
{
    openSample();
    QWidget* plot = find<QWidget>("writeChart")->findChild<QAbstractScrollArea*>()->viewport();
    drag(plot, {plot->width() / 4, plot->height() / 2}, {plot->width() / 2, plot->height() / 2});
    ASSERT_TRUE(workspace().timeRange());
    EXPECT_THAT(find<Table>("writeList")->rowCount(), testing::AllOf(testing::Gt(8U), testing::Lt(70U)));
    workspace().setTimeRange(std::nullopt);
    settle();
    EXPECT_EQ(find<Table>("writeList")->rowCount(), 136U);
}

TEST_F(WritesPageTest, RevealsAnObjectsWriteAndShowsOtherKinds)
{
    openSample();
    const Time time = at("2026-03-10T11:55:04Z");
    workspace().go(
        PageId::Writes,
        Selection{.object = ObjectRef::of(kinds::ClusterServiceVersion, "payments", "beacon-operator.v1.4.2"),
                  .time = TimeRange{time, time}});
    settle();
    EXPECT_EQ(find<OriginalsTree>("writeObjects")->currentObject()->ref.ns, "payments");
    EXPECT_EQ(currentCells("writeList").at(0), "11:55:04.000");

    find<QComboBox>("writeKinds")->setFocus();
    press(Qt::Key_Down);
    EXPECT_THAT(textOf("writeSummary"), HasSubstr("72 requests"));
    EXPECT_THAT(textOf("writeCommand"), HasSubstr("oc get leases.coordination.k8s.io"));
}

TEST_F(WritesPageTest, ASingleGatherShowsACopyAgainstItsOriginalAndTheCommandForMore)
{
    REQUIRE_DATA();
    open({recording("csv-stamping") + "/inspect-1"});
    go(PageId::Writes);
    EXPECT_THAT(textOf("writeLimits"), HasSubstr("no count or rate"));
    EXPECT_THAT(textOf("writeCommand"), HasSubstr("oc get csv -A -w"));
    EXPECT_THAT(diffText(), HasSubstr("+  lastUpdateTime"));
    screenshot("writes-gather");
}

TEST_F(WritesPageTest, ShowsTheRecordings)
{
    REQUIRE_DATA();
    for (const auto& [name, file, topClass] :
         {std::tuple("csv-stamping", "audit-writerequestbodies.log", "Timestamp only"),
          std::tuple("csv-noop-puts", "audit-default.log", "Stored nothing"),
          std::tuple("csv-flapping", "etcd-watch-fields.txt", "Meaningful")}) {
        open({concat(recording(name), "/", file)});
        go(PageId::Writes);
        EXPECT_EQ(currentCells("writeGroups").at(2), topClass);
        screenshot(concat("writes-", name));
    }
    click(find<QWidget>("phaseStrip"), {2, 2});
    EXPECT_EQ(currentCells("writePhases").at(1), "Pending");
}

TEST(WritePictures, DrawOneWriteOfTheStormWithoutAWidget)
{
    GatherBuilder gather;
    addWritesSample(gather);
    const SnapshotPtr snapshot = gather.snapshot();
    const std::vector<Picture> pictures = writePictures(snapshot->clusters()[0]);
    ASSERT_EQ(pictures.size(), 1U);
    EXPECT_THAT(pictures[0].title.english(), HasSubstr("136"));
    QImage image(pictures[0].size, QImage::Format_RGB32);
    QPainter painter(&image);
    const Theme theme(Theme::lightPalette());
    pictures[0].paint(painter, theme);
    std::set<QRgb> colours;
    for (int y = 0; y < image.height(); ++y)
        colours.insert(image.pixel(image.width() - 2, y));
    EXPECT_TRUE(colours.contains(theme.tint(Status::Healthy, 0.14).rgb())) << "no added line is drawn";
}

} // namespace
} // namespace gs::test
