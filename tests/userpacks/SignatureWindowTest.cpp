#include "app/window/WindowPacks.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gs::test {
namespace {

const std::string jamPack = "signatures:\n- {id: jam, match: jammed on, title: A gear has jammed}\n";

class SignatureWindow : public WindowTest {
protected:
    void TearDown() override
    {
        WindowTest::TearDown();
        setWindowPacks({});
        std::filesystem::remove_all(userPackFolder());
    }

    void openLog()
    {
        std::string log;
        for (const char* gear : {"blue", "red", "green"})
            log += concat("2026-01-02T10:00:01.000000000Z E0102 10:00:01.000000       1 main.go:12] gear \"", gear,
                          "\" jammed on node-7.example.com after 12 turns\n");
        open({writeFile(scratchFolder() + "/gears.log", log)});
    }

    void chooseFromMenuOf(const char* text, const char* words)
    {
        auto* edit = find<QPlainTextEdit>(text);
        edit->moveCursor(QTextCursor::Start);
        ASSERT_TRUE(edit->find(QString::fromUtf8(words)));
        edit->moveCursor(QTextCursor::Left);
        Q_EMIT edit->customContextMenuRequested(edit->cursorRect().center());
        QWidget* menu = QApplication::activePopupWidget();
        ASSERT_TRUE(menu);
        menu->findChild<QAction*>(QStringLiteral("signatureFromLine"))->trigger();
        menu->close();
        settle();
    }

    bool hasFinding(std::string_view rule) { return !findingsOf(*workspace().snapshot(), rule).empty(); }
};

TEST_F(SignatureWindow, ALogLineBecomesASignatureAndAFinding)
{
    openLog();
    workspace().go(PageId::Logs, Selection{.evidence = {{.source = sourceRange(FileId(0), 0, 1)}}});
    settle();
    press(Qt::Key_Down);
    trigger("signatureFromLine");
    EXPECT_THAT(textOf("signatureExample"), HasSubstr("\"red\""));
    EXPECT_EQ(textOf("signatureStatus"), "It matches 3 statements in this case.");
    EXPECT_EQ(find<Table>("signatureMatches")->rowCount(), 3U);
    screenshot("signature-dialog", find<QDialog>("signatureDialog"));

    auto* pattern = find<QLineEdit>("signaturePattern");
    const QString proposed = pattern->text();
    pattern->setText(QStringLiteral("gear ("));
    ASSERT_TRUE(waitUntil([&] { return !find<QPushButton>("signatureSave")->isEnabled(); }));
    EXPECT_THAT(textOf("signatureStatus"), HasSubstr("yet: the pattern is not valid"));
    pattern->setText(proposed);
    find<QLineEdit>("signatureId")->setText(QStringLiteral("gear-jammed"));
    click(find<QPushButton>("signatureSave"));
    settle();
    EXPECT_TRUE(hasFinding("gear-jammed"));
    EXPECT_EQ(gatherscope({"rules", "--check", userPackFolder() + "/gear-jammed.yaml"}).out,
              "1 signature is valid. 1 example holds.\n");
}

TEST_F(SignatureWindow, IsOfferedOnSearchHitsEvidenceAndPastedText)
{
    openLog();
    go(PageId::Search);
    type(QStringLiteral("green"));
    press(Qt::Key_Return);
    auto* hits = find<QAbstractItemView>("searchResults");
    hits->setCurrentIndex(hits->model()->index(0, 0, hits->model()->index(0, 0)));
    hits->findChild<QAction*>(QStringLiteral("signatureFromLine"))->trigger();
    settle();
    EXPECT_THAT(textOf("signatureExample"),
                testing::EndsWith("gear \"green\" jammed on node-7.example.com after 12 turns"));
    delete find<QDialog>("signatureDialog");

    chooseFromMenuOf("evidenceLines", "green");
    EXPECT_THAT(textOf("signatureExample"), HasSubstr("gear \"green\" jammed"));
    delete find<QDialog>("signatureDialog");

    open(loadText(
        "the belt of shop/cart has torn\n$ oc get nodes\nNAME STATUS ROLES AGE VERSION\nn1 Ready worker 1d v1.30.0\n"));
    go(PageId::Paste);
    chooseFromMenuOf("pasteText", "belt");
    EXPECT_EQ(textOf("signaturePattern"), R"(the belt of (?<item>\S+) has torn)");
    EXPECT_EQ(textOf("signatureStatus"), "It matches 1 statement in this case.");
}

TEST_F(SignatureWindow, ABadPackIsLeftOutUntilItIsMendedAndReloaded)
{
    std::vector<std::string> arguments{"a", "--rules", writeFile(scratchFolder() + "/jam.yaml", jamPack), "b"};
    setWindowPacks(takePackArguments(arguments));
    EXPECT_THAT(arguments, ElementsAre("a", "b"));
    const std::string pack = writeFile(userPackFolder() + "/turns.yaml", "signatures:\n- id: turns\n  macth: turns\n");
    openLog();
    EXPECT_THAT(textOf("errorNotice"), HasSubstr(pack + ":3: there is no key"));
    EXPECT_TRUE(hasFinding("jam"));
    screenshot("signature-bad-pack");

    writeFile(pack, "signatures:\n- {id: turns, match: 'after \\d+ turns', title: It has turned}\n");
    trigger("reloadPacks");
    EXPECT_EQ(textOf("errorNotice"), "");
    EXPECT_TRUE(hasFinding("turns"));
}

} // namespace
} // namespace gs::test
