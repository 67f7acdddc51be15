#include "tests/support/WindowTest.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QTabBar>

namespace gs::test {
namespace {

using Accessibility = WindowTest;

/// The controls in view that take the keyboard, but for which a screen reader has no name.
std::vector<std::string> namelessControlsIn(const QWidget& window)
{
    std::vector<std::string> nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy()
            || qobject_cast<QTabBar*>(widget) || qobject_cast<QLabel*>(widget))
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless.push_back(concat(widget->metaObject()->className(), " ", widget->objectName().toStdString()));
    }
    return nameless;
}

TEST_F(Accessibility, EveryControlOfEveryPageHasANameAndFitsASmallScreen)
{
    EXPECT_THAT(namelessControlsIn(window()), IsEmpty());
    open({"--sample"});
    for (int page = 0; page <= int(PageId::Coverage); ++page) {
        go(PageId(page));
        EXPECT_THAT(namelessControlsIn(window()), IsEmpty()) << "page " << page;
        // The desktop's panels and the title bar take some of the height.
        EXPECT_EQ(window().minimumSizeHint().expandedTo({1366, 680}), QSize(1366, 680)) << "page " << page;
        screenshot("page-" + std::to_string(page));
    }
}

TEST_F(Accessibility, TheKeyboardLeadsOutOfEveryPage)
{
    open({"--sample"});
    for (int page = 0; page <= int(PageId::Coverage); ++page) {
        go(PageId(page));
        bool reachedSideBar = false;
        for (int step = 0; step < 4 && !reachedSideBar; ++step) {
            press(Qt::Key_F6);
            reachedSideBar = find<QWidget>("sideBar")->hasFocus();
        }
        EXPECT_TRUE(reachedSideBar) << "page " << page;
    }
}

TEST_F(Accessibility, NoTwoCommandsShareAShortcut)
{
    open({"--sample"});
    std::map<QKeySequence, QString> owners;
    for (const QAction* action : window().findChildren<QAction*>()) {
        for (const QKeySequence& keys :
             action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>())
            EXPECT_TRUE(owners.emplace(keys, action->text()).second) << action->text().toStdString();
    }
    EXPECT_GT(owners.size(), 20U);
}

} // namespace
} // namespace gs::test
