#include "core/analysis/sync/SyncHistory.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"
#include "views/timeline/TimelineView.h"
#include "views/timeline/TrackPainter.h"

#include <QLineEdit>
#include <QPainter>

namespace gs::test {
namespace {

using namespace Qt::StringLiterals;

class TimelinePageTest : public WindowTest {
protected:
    void openTimeline(const std::string& input)
    {
        open({input});
        go(PageId::Timeline);
        view()->setFocus();
    }

    TimelineView* view() { return find<TimelineView>("timeline"); }
    const TimelineLayout& layout() { return *view()->arrangement(); }
    std::string selectedTitle() { return workspace().selection().title.toStdString(); }

    QPoint pointOf(const Span& span)
    {
        const TimelineLine& line = layout().lines()[layout().lineOf(span).value()];
        const auto track = std::ranges::find_if(line.tracks(), [&](const Track& one) { return holdsSpan(one, span); });
        const QRect rect = layout().trackRect(line, std::size_t(track - line.tracks().begin()));
        return TrackPainter::boxOf(span, span.range.end, layout().scale(), rect).center();
    }

    Span lastAttempt() { return layout().timeline().attemptSpan(layout().timeline().history->attempts.size() - 1); }

    std::vector<std::string> rowsShownIn(LaneId lane)
    {
        std::vector<std::string> labels;
        for (const TimelineLine& line : layout().lines()) {
            if (line.row && line.lane->id == lane)
                labels.push_back(line.row->label);
        }
        return labels;
    }
};

TEST_F(TimelinePageTest, ZoomsAndPansByKeyAndWheel)
{
    openTimeline("--sample");
    EXPECT_THAT(textOf("timelineBrief"), HasSubstr("fails on deployment openshift-dns-operator/dns-operator"));
    screenshot("timeline-sample");
    const TimeRange home = layout().view();
    press(Qt::Key_W);
    const TimeRange zoomed = layout().view();
    EXPECT_LT(zoomed.length(), home.length());
    press(Qt::Key_A);
    EXPECT_LT(layout().view().begin, zoomed.begin);
    press(Qt::Key_Home);
    EXPECT_EQ(layout().view(), home);

    const QPoint pointer(layout().labelWidth() + 100, 150);
    const Time under = layout().scale().timeAt(pointer.x());
    QWheelEvent wheel(pointer, view()->viewport()->mapToGlobal(pointer), {}, {0, 360}, {}, Qt::ControlModifier,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view()->viewport(), &wheel);
    EXPECT_LT(layout().view().length(), home.length() / 2);
    EXPECT_NEAR(layout().scale().xOf(under), pointer.x(), 1);
    drag(view()->viewport(), pointer, pointer + QPoint(80, 0), Qt::ShiftModifier);
    EXPECT_NEAR(layout().scale().xOf(under), pointer.x() + 80, 1);

    for (int i = 0; i < 80; ++i)
        press(Qt::Key_Minus);
    EXPECT_TRUE(layout().view().contains(layout().timeline().extent->begin));
}

TEST_F(TimelinePageTest, SelectsStepsAndLeadsToTheRawLine)
{
    openTimeline("--sample");
    const Span attempt = lastAttempt();
    click(view()->viewport(), pointOf(attempt));
    EXPECT_THAT(selectedTitle(), HasSubstr("Updating attempt 21: Failed"));
    EXPECT_THAT(quote(*workspace().snapshot(), workspace().selection().evidence.at(0).source)->text,
                HasSubstr("at attempt 21"));
    EXPECT_THAT(textOf("timelineDetails"), HasSubstr("Waited longest on deployment openshift-dns-operator"));
    press(Qt::Key_Comma);
    EXPECT_EQ(selectedTitle(), "Back-off");
    press(Qt::Key_Period);
    press(Qt::Key_F);
    EXPECT_LT(layout().view().length(), 2 * attempt.range.length());
    screenshot("timeline-attempt");

    press(Qt::Key_Return);
    EXPECT_EQ(workspace().page(), PageId::Logs);
    trigger("goBack");
    EXPECT_EQ(view()->selected(), attempt);
    view()->setFocus();
    press(Qt::Key_Escape);
    EXPECT_FALSE(view()->selected());
}

TEST_F(TimelinePageTest, MeasuresARangeAndNarrowsTheTablesToIt)
{
    openTimeline("--sample");
    const std::size_t all = find<Table>("syncAttempts")->rowCount();
    const auto x = [&](const char* time) { return QPoint(int(layout().scale().xOf(at(time))), 200); };
    drag(view()->viewport(), x("2026-03-10T11:44:00Z"), x("2026-03-10T11:54:00Z"));
    ASSERT_TRUE(workspace().timeRange());
    EXPECT_NEAR(toSeconds(workspace().timeRange()->length()), 600, 10);
    EXPECT_EQ(find<Table>("syncAttempts")->rowCount(), 3U);
    EXPECT_EQ(find<Table>("failingManifests")->rowCount(), 1U);
    trigger("clearTimeRange");
    EXPECT_EQ(find<Table>("syncAttempts")->rowCount(), all);

    const Span first = layout().timeline().attemptSpan(10);
    click(view()->viewport(), pointOf(first));
    QTest::mouseClick(view()->viewport(), Qt::LeftButton, Qt::ShiftModifier, pointOf(lastAttempt()));
    EXPECT_EQ(workspace().timeRange(), (TimeRange{first.range.begin, lastAttempt().range.begin}));
}

TEST_F(TimelinePageTest, ExpandsAndFiltersRows)
{
    openTimeline("--sample");
    EXPECT_THAT(rowsShownIn(LaneId::Tasks), IsEmpty());
    const auto tasks
        = std::ranges::find(layout().lines(), LaneId::Tasks, [](const TimelineLine& line) { return line.lane->id; });
    click(view()->viewport(), layout().rectOf(*tasks).topLeft() + QPoint(30, 10));
    EXPECT_EQ(rowsShownIn(LaneId::Tasks).size(), 91U);
    press(Qt::Key_Space);
    EXPECT_THAT(rowsShownIn(LaneId::Tasks), IsEmpty());

    click(find<QLineEdit>("timelineFilter"));
    type(u"DNS"_s);
    EXPECT_EQ(rowsShownIn(LaneId::Tasks).size(), 7U);
    EXPECT_THAT(rowsShownIn(LaneId::Operators), ElementsAre("dns"));
    screenshot("timeline-filtered");
    click(find<QWidget>("timelineProblemsOnly"), {8, 8});
    EXPECT_THAT(rowsShownIn(LaneId::Tasks), ElementsAre("deployment openshift-dns-operator/dns-operator"));
}

TEST_F(TimelinePageTest, AnOpenLaneShowsTheRowsInViewUnderItsPinnedTitle)
{
    openTimeline("--sample");
    const Lane& tasks = layout().timeline().lane(LaneId::Tasks);
    click(view()->viewport(),
          layout().rectOf(layout().lines()[layout().lineOf(tasks, nullptr)]).topLeft() + QPoint(30, 10));
    for (int i = 0; i < 50; ++i)
        press(Qt::Key_Down);
    ASSERT_EQ(layout().pinnedLine(), layout().lineOf(tasks, nullptr));
    click(view()->viewport(), {pointOf(lastAttempt()).x(), layout().pinnedRect().center().y()});
    EXPECT_EQ(view()->selected(), lastAttempt());
    EXPECT_TRUE(layout().pinnedLine());

    view()->zoomTo(tasks.rows.front().track.spans(Tone::Healthy).back().range);
    EXPECT_THAT(rowsShownIn(LaneId::Tasks), Contains(tasks.rows.front().label));
    EXPECT_THAT(rowsShownIn(LaneId::Tasks), Not(Contains(tasks.rows.back().label)));
}

TEST_F(TimelinePageTest, FollowsItsTablesAndOtherPages)
{
    openTimeline("--sample");
    auto* failing = find<Table>("failingManifests");
    click(failing->viewport(), {20, 8});
    ASSERT_TRUE(view()->selected());
    EXPECT_EQ(selectedTitle(), "deployment openshift-dns-operator/dns-operator: Failed");

    workspace().go(PageId::Timeline, Selection{.object = ObjectRef::of(kinds::ClusterOperator, "", "etcd")});
    settle();
    EXPECT_EQ(layout().timeline().describe(view()->selected().value()).object.name, "etcd");
}

TEST_F(TimelinePageTest, SaysWhyItIsEmpty)
{
    open(GatherBuilder("").object("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: b}}").snapshot());
    go(PageId::Timeline);
    EXPECT_FALSE(view()->isVisible());
    EXPECT_THAT(timelinePictures(*workspace().cluster()), IsEmpty());
}

TEST_F(TimelinePageTest, PaintsAPictureWithoutAWidget)
{
    open({"--sample"});
    const std::vector<Picture> pictures = timelinePictures(*workspace().cluster());
    ASSERT_EQ(pictures.size(), 1U);
    QImage image(pictures[0].size, QImage::Format_RGB32);
    QPainter painter(&image);
    const Theme theme(Theme::lightPalette());
    pictures[0].paint(painter, theme);
    int failing = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = image.width() * 3 / 4; x < image.width(); ++x)
            failing += image.pixel(x, y) == theme.mark(Status::Failing).rgb();
    }
    EXPECT_GT(failing, 500);
}

TEST_F(TimelinePageTest, ShowsRealCases)
{
    REQUIRE_DATA();
    openTimeline(recording("cvo-cordoned-deployment-4.10") + "/must-gather");
    EXPECT_EQ(layout().timeline().lane(LaneId::Delay).title.english(), "Late by 8 min 18 s");
    EXPECT_THAT(textOf("timelineBrief"), HasSubstr("1 other manifest fails too."));
    EXPECT_FALSE(find<QWidget>("evidenceLines")->isVisible());
    screenshot("timeline-late");
    openTimeline(recording("cvo-healthy-update"));
    EXPECT_THAT(textOf("timelineBrief"), HasSubstr("The latest succeeded"));
    screenshot("timeline-healthy");

    open(realCase(azureGather));
    go(PageId::Timeline);
    EXPECT_EQ(find<Table>("syncAttempts")->rowCount(), 10U);
    screenshot("timeline-azure");

    go(PageId::Machines);
    EXPECT_EQ(find<Table>("machines")->rowCount(), 6U);
    click(find<Table>("machineCycles")->viewport(), {20, 8});
    EXPECT_THAT(quote(*workspace().snapshot(), workspace().selection().evidence.at(0).source)->text,
                HasSubstr("master-0: reconciling Machine"));
    screenshot("machines-azure");
}

} // namespace
} // namespace gs::test
