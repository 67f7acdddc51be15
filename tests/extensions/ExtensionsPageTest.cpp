#include "core/model/Kinds.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"
#include "views/diff/DiffView.h"
#include "views/extensions/GraphCanvas.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace gs::test {
namespace {

using namespace Qt::StringLiterals;

class ExtensionsPageTest : public WindowTest {
protected:
    GraphCanvas& show(const std::vector<std::string>& inputs, const char* graph = "revisionGraph")
    {
        open(inputs);
        go(PageId::Extensions);
        auto* canvas = find<GraphCanvas>(graph);
        canvas->setFocus();
        return *canvas;
    }

    static std::string titlesOf(const GraphCanvas& canvas)
    {
        std::string titles;
        for (const GraphNode& node : canvas.graph().nodes)
            titles += concat(node.title.english(), " (", node.subtitle.english(), ")\n");
        return titles;
    }
};

TEST_F(ExtensionsPageTest, TheKeysWalkFoldAndZoomTheSample)
{
    GraphCanvas& canvas = show({"--sample"});
    EXPECT_THAT(textOf("operatorVersions"), testing::ContainsRegex("Wanted 2.5.1.*Installed 2.4.0.*Rolling out 2.5.0"));
    EXPECT_THAT(textOf("operatorNotes"), HasSubstr("is stuck"));
    EXPECT_THAT(textOf("catalogAnswer"), HasSubstr("2.4.0 → 2.5.1"));
    screenshot("extensions-sample");

    press(Qt::Key_Down);
    EXPECT_EQ(workspace().selection().object.kind, "Pod");
    EXPECT_THAT(textOf("revisionGraphDetail"), HasSubstr("cannot pull its image"));
    press(Qt::Key_Up);
    EXPECT_EQ(workspace().selection().object.kind, "Deployment");
    screenshot("extensions-selected");
    press(Qt::Key_Left);
    press(Qt::Key_Left);
    EXPECT_EQ(workspace().selection().object.name, "ledger-operator-2");
    press(Qt::Key_Space);
    EXPECT_THAT(titlesOf(canvas), Not(HasSubstr("crds")));
    EXPECT_THAT(titlesOf(canvas), HasSubstr("Pod: ImagePullBackOff"));

    const double zoom = canvas.zoom();
    for (int i = 0; i < 6; ++i)
        press(Qt::Key_Plus);
    EXPECT_GT(canvas.zoom(), 2 * zoom);
    const double left = canvas.placeOf(0).left();
    drag(canvas.viewport(), {100, 3}, {40, 3});
    EXPECT_LT(canvas.placeOf(0).left(), left);
    press(Qt::Key_0);
    click(canvas.viewport(), canvas.placeOf(0).center().toPoint());
    EXPECT_EQ(workspace().selection().object.kind, "ClusterExtension");

    click(find<QAbstractButton>("revisionGraphAsTable"));
    EXPECT_EQ(find<Table>("revisionGraphTable")->rowCount(), canvas.graph().nodes.size());
}

TEST_F(ExtensionsPageTest, ComparesManifestsAndAnswersOtherQuestions)
{
    show({"--sample"});
    find<QTabWidget>("revisionTabs")->setCurrentIndex(1);
    settle();
    EXPECT_THAT(find<DiffView>("manifestsDiff")->unifiedText().toStdString(),
                testing::ContainsRegex("\n-[^\n]*operator:v2.4.0\n\\+[^\n]*operator:v2.5.0"));
    auto* wanted = find<QLineEdit>("catalogTo");
    wanted->setFocus();
    wanted->selectAll();
    type(u"2.6.0"_s);
    EXPECT_THAT(textOf("catalogAnswer"), HasSubstr("in turn: 2.4.0 → 2.5.1 → 2.6.0"));
    screenshot("extensions-manifests");
}

TEST_F(ExtensionsPageTest, StepsThroughAHistory)
{
    REQUIRE_DATA();
    GraphCanvas& canvas = show({recording("extension-stuck-recreated")});
    EXPECT_THAT(titlesOf(canvas), HasSubstr("Revision 1: 1.0.2 (Failing · came back"));
    screenshot("extensions-recreated");
    auto* history = find<QComboBox>("extensionHistory");
    for (int i = 0; i < history->count() && !history->currentText().contains(u"asks for 1.0.3"_s); ++i)
        press(Qt::Key_Comma);
    EXPECT_THAT(titlesOf(canvas), testing::ContainsRegex("Wants 1.0.3.*1: 1.0.1 .Installed.*2: 1.0.2 .Rolling out"));
    EXPECT_EQ(canvas.graph().nodes.size(), 3);
    screenshot("extensions-history");
    press(Qt::Key_Period);
    EXPECT_THAT(titlesOf(canvas), HasSubstr("2: 1.0.2 (Deleted"));
}

TEST_F(ExtensionsPageTest, AJumpToARevisionChoosesItsExtension)
{
    REQUIRE_DATA();
    GraphCanvas& canvas = show({recording("extension-objectset-ways-out") + "/02-after/inspect"});
    workspace().go(PageId::Extensions,
                   Selection{.object = ObjectRef::of(kinds::ClusterObjectSet, "", "flask-operator-2")});
    settle();
    EXPECT_THAT(find<QComboBox>("operatorChooser")->currentText().toStdString(), HasSubstr("flask-operator: Stuck"));
    EXPECT_EQ(canvas.graph().nodes.at(canvas.selected().value()).object.name, "flask-operator-2");
    screenshot("extensions-objectset");
}

TEST_F(ExtensionsPageTest, ShowsACatalogByItselfAndRealSubscriptions)
{
    REQUIRE_DATA();
    GraphCanvas& catalog = show({dataPath("real/catalog-cert-manager/catalogs.tar.xz")}, "catalogGraph");
    EXPECT_THAT(titlesOf(catalog), HasSubstr("1.16.1 (head of stable-v1)"));
    find<QLineEdit>("catalogFrom")->setFocus();
    type(u"1.12.0"_s);
    EXPECT_THAT(textOf("catalogAnswer"), HasSubstr("→ 1.16.1"));
    EXPECT_THAT(find<QComboBox>("operatorChooser")->currentText().toStdString(), HasSubstr("in catalogs.tar.xz/v4.14"));
    screenshot("extensions-cert-manager");

    EXPECT_THAT(titlesOf(show({recording("csv-flapping") + "/inspect-2", "--sample"})), Not(IsEmpty()));
}

TEST_F(ExtensionsPageTest, SaysWhatToCollectWhenThereIsNothing)
{
    open(GatherBuilder().object("{apiVersion: v1, kind: Node, metadata: {name: n}}").snapshot());
    go(PageId::Extensions);
    std::string shown;
    for (const QLabel* label : shell().currentPage()->findChildren<QLabel*>())
        shown += label->isVisible() ? label->text().toStdString() : "";
    EXPECT_THAT(shown, testing::ContainsRegex("were not collected.*oc adm inspect"));
}

} // namespace
} // namespace gs::test
