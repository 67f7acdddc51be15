#include "core/model/Kinds.h"
#include "tests/objects/PageTest.h"
#include "tests/placement/Objects.h"

namespace gs::test::causes {

namespace {

using PlacementPage = PageTest;

TEST_F(PlacementPage, SetsEachNodeAgainstEachDemandNearestFirst)
{
    open(gatherOf({host("master-0", masterTaint), host("worker-0", cordon(2h), "disk: hdd"),
                   host("worker-1", "", "disk: ssd"),
                   host("worker-2", "taints: [{key: gpu, effect: NoSchedule}]", "disk: ssd"),
                   runningPod("shop/db-abc-1", "worker-1", requesting("cpu: 3")),
                   refusedPod("nodeSelector: {disk: ssd}, " + requesting("cpu: 2"))})
             .snapshot());
    const auto show = [&](std::string_view name) {
        workspace().go(PageId::Objects, Selection{toQString(name), ObjectRef::of(kinds::Pod, "shop", name)});
        settle();
        press(Qt::Key_8, Qt::AltModifier);
    };
    show("db-abc-1");
    EXPECT_FALSE(find<Table>("objectPlacement")->isVisible());
    show("web-abc-1");
    ASSERT_TRUE(find<Table>("objectPlacement")->isVisible());
    screenshot("placement");
    EXPECT_THAT(column("objectPlacement", "Node"), ElementsAre("worker-1", "worker-2", "master-0", "worker-0"));
    EXPECT_THAT(column("objectPlacement", "Requests"), ElementsAre("cpu: wants 2, 1 left", "", "", ""));
    EXPECT_THAT(column("objectPlacement", "Node selector"), ElementsAre("", "", "lacks disk=ssd", "lacks disk=ssd"));
    EXPECT_THAT(column("objectPlacement", "Host ports"), IsEmpty());
    find<Table>("objectPlacement")->setFocus();
    find<Table>("objectPlacement")->setCurrentRow(0);
    press(Qt::Key_Return);
    EXPECT_EQ(selected(), "Node worker-1");
}

} // namespace

} // namespace gs::test::causes
