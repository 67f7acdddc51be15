#include "app/Features.h"
#include "core/export/bundle/Agreement.h"
#include "core/sample/SampleCase.h"
#include "tests/export/ExportSupport.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"
#include "views/notes/Notebook.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QTextBlock>

namespace gs::test::exports {

namespace {

using namespace Qt::StringLiterals;

class ExportWindow : public WindowTest {
protected:
    QDialog* openDialog(const char* name, Qt::KeyboardModifiers modifiers)
    {
        press(Qt::Key_E, modifiers);
        auto* dialog = find<QDialog>(name);
        activate(dialog);
        return dialog;
    }
    static void activate(QWidget* widget)
    {
        widget->activateWindow();
        ASSERT_TRUE(waitUntil([widget] { return widget->isActiveWindow(); }));
    }
    void waitForSaving(const char* button = "exportSave")
    {
        ASSERT_TRUE(waitUntil([&] { return find<QPushButton>(button)->isEnabled(); }));
    }
    /// Presses Alt+S, types a name into the file dialog and presses Enter.
    void saveAs(const std::string& path)
    {
        QWidget* asking = QApplication::activeWindow();
        bool answered = false;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                poll.stop();
                auto* name = dialog->findChild<QLineEdit*>(u"fileNameEdit"_s);
                name->setText(toQString(path));
                QTest::keyClick(name, Qt::Key_Return);
                answered = true;
            }
        });
        poll.start(10);
        press(Qt::Key_S, Qt::AltModifier);
        ASSERT_TRUE(waitUntil([&] { return answered && QApplication::activeModalWidget() == asking; }));
        activate(asking);
    }
    static std::string clipboard() { return QGuiApplication::clipboard()->text().toStdString(); }
};

TEST_F(ExportWindow, FromTheFindingsToASavedBundleByKeys)
{
    open(customerGather().snapshot());
    QDialog* dialog = openDialog("exportDialog", Qt::ControlModifier);
    waitForSaving();
    EXPECT_THAT(
        textOf("exportText"),
        testing::AllOf(HasSubstr("anon-namespace-001/anon-name-001-anon-node-001"), Not(HasSubstr("zebrabank"))));
    EXPECT_THAT(textOf("exportStatus"), HasSubstr("kB of at most 10.0 MB"));
    EXPECT_THAT(textOf("exportRemarks"), HasSubstr("payments"));

    press(Qt::Key_X, Qt::AltModifier);
    auto* text = find<QPlainTextEdit>("exportText");
    ASSERT_TRUE(waitUntil([text] { return text->textCursor().hasSelection(); }));
    EXPECT_TRUE(isAlias(text->textCursor().selectedText().toStdString()));
    EXPECT_FALSE(text->textCursor().block().layout()->formats().empty()) << "it is not marked";

    press(Qt::Key_H, Qt::AltModifier);
    QTest::keyClicks(QApplication::focusWidget(), u"Pending"_s);
    EXPECT_FALSE(find<QPushButton>("exportSave")->isEnabled()) << "the preview is out of date";
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    ASSERT_TRUE(dialog->isVisible());
    waitForSaving();
    EXPECT_THAT(textOf("exportText"), Not(HasSubstr("Pending")));

    press(Qt::Key_K, Qt::AltModifier);
    QTest::keyClicks(QApplication::focusWidget(), u"payments"_s);
    waitForSaving();
    EXPECT_THAT(textOf("exportText"), HasSubstr("payments/"));

    press(Qt::Key_W, Qt::AltModifier);
    EXPECT_THAT(textOf("draftSummary"), HasSubstr("payments/teller-heron"));
    press(Qt::Key_T, Qt::AltModifier);
    QTest::keyClicks(QApplication::focusWidget(), u"Restart heron"_s);
    waitForSaving();
    EXPECT_THAT(textOf("exportText"), HasSubstr("1. Restart anon-node-001"));
    screenshot("export-wording", dialog);
    const ExportNotes expected{{"Pending"}, {"payments"}, {.steps = "Restart heron"}};
    EXPECT_TRUE(Notebook::of(workspace()).notes().exports == expected);
    press(Qt::Key_N, Qt::AltModifier);

    const std::string folder = scratchFolder();
    saveAs(folder + "/bug");
    EXPECT_EQ(unpackedBundle(folder + "/bug.zip").at("report/draft.md"), textOf("exportText"));
    EXPECT_THAT(textOf("exportStatus"), HasSubstr("Do not attach"));
    // The file dialog has not seen this name with its extension, so it has not asked.
    writeFile(folder + "/bug.zip", "old");
    saveAs(folder + "/bug");
    EXPECT_EQ(readFile(folder + "/bug.zip"), "old");
    EXPECT_THAT(textOf("exportStatus"), HasSubstr("cannot be written"));

    press(Qt::Key_R, Qt::AltModifier);
    ASSERT_TRUE(waitUntil([&] { return contains(textOf("exportStatus"), "NOT REDACTED"); }));
    EXPECT_THAT(textOf("exportText"), HasSubstr("zebrabank"));
    QTest::keyClick(dialog, Qt::Key_Escape);
    settle();
    activate(&window());
    openDialog("exportDialog", Qt::ControlModifier);
    EXPECT_TRUE(find<QCheckBox>("exportRedact")->isChecked());
    EXPECT_EQ(textOf("exportWords"), "Pending");
}

TEST_F(ExportWindow, ChoosesFindingsFormatAndFile)
{
    open(sampleGather().snapshot());
    QDialog* dialog = openDialog("exportDialog", Qt::ControlModifier);
    waitForSaving();
    screenshot("export", dialog);
    find<Table>("exportFiles")->setFocus();
    press(Qt::Key_Down);
    EXPECT_THAT(textOf("exportText"), HasSubstr("h2. Description of problem"));
    for (int row = 0; row < 4; ++row)
        press(Qt::Key_Down);
    EXPECT_THAT(textOf("exportCaption"), HasSubstr(".png"));
    screenshot("export-picture", dialog);

    const std::string first = concat("Rule ", causesIn(*workspace().snapshot()).at(0)->rule);
    press(Qt::Key_O, Qt::AltModifier);
    for (int row = 0; row < int(ExportFormat::Markdown); ++row)
        press(Qt::Key_Down);
    waitForSaving();
    EXPECT_THAT(textOf("exportText"), HasSubstr(first));
    press(Qt::Key_F, Qt::AltModifier);
    press(Qt::Key_Home);
    press(Qt::Key_Space);
    waitForSaving();
    EXPECT_THAT(textOf("exportText"), Not(HasSubstr(first)));
    press(Qt::Key_C, Qt::AltModifier);
    EXPECT_TRUE(waitUntil([&] { return clipboard() == textOf("exportText"); }));
}

TEST_F(ExportWindow, CopiesTheSelectedFindingRedacted)
{
    open(customerGather().snapshot());
    workspace().select({.finding = causesIn(*workspace().snapshot()).at(0)->key()});
    for (const auto& [key, heading] : {std::pair(Qt::Key_M, "### "), {Qt::Key_J, "h3. "}}) {
        press(key, Qt::ControlModifier | Qt::ShiftModifier);
        EXPECT_THAT(
            clipboard(),
            testing::AllOf(testing::StartsWith(heading), HasSubstr("-anon-node-001"), Not(HasSubstr("zebrabank"))));
    }
}

TEST_F(ExportWindow, APictureOfAViewIsTheSameWhoeverTheCustomerIs)
{
    const auto pictureFor = [this](const std::string& customer, PageId page) {
        std::vector<NamedContent> files;
        const GatherBuilder gather = customerGather();
        const auto renamed = [&](const std::string& text) {
            return replaced(replaced(text, "zebrabank", customer), "heron", "n" + customer);
        };
        for (const auto& [path, text] : gather.files())
            files.push_back({renamed(path), memoryContent(renamed(text))});
        CaseLoader loader;
        loader.addFiles({.name = customer}, files);
        restart();
        open(loader.snapshot());
        go(page);
        writeFile(aliasMapPathOf(*workspace().snapshot()), R"({"aliases": [], "key": "the same"})");
        QDialog* dialog = openDialog("viewPictureDialog", Qt::ControlModifier | Qt::ShiftModifier);
        waitForSaving("pictureSave");
        screenshot("view-picture-" + std::to_string(int(page)), dialog);
        const std::string path = scratchFolder() + "/view.png";
        saveAs(path);
        dialog->reject();
        return QImage(toQString(path));
    };
    for (const PageSpec& spec : allFeatures().pages) {
        if (spec.applies)
            continue;
        const PageId page = spec.id;
        const QImage one = pictureFor("okapi", page);
        EXPECT_GT(one.width(), 500);
        EXPECT_TRUE(one == pictureFor("hippopotamus", page)) << int(page);
    }
}

} // namespace

} // namespace gs::test::exports
