#pragma once

#include "app/Shell.h"
#include "tests/support/Support.h"

#include <QMainWindow>
#include <QTest>

namespace gs::test {

/// Drives the real window, offscreen and at 1366×768, with real key and mouse events.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Shell& shell() { return *m_shell; }
    QMainWindow& window() { return m_shell->window(); }
    Workspace& workspace() { return m_shell->workspace(); }
    /// Closes the window and opens a new one, as the next start of the program would.
    void restart();

    /// Each of these returns once all background work has been delivered.
    void open(const std::vector<std::string>& inputs);
    void open(const SnapshotPtr& snapshot);
    void go(PageId page);
    void trigger(const char* actionId);
    /// Keys go to the widget that has the focus, or to a shortcut.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(QWidget* widget, QPoint position = {});
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    static void settle();
    /// Runs the event loop until `condition` holds. False after two minutes.
    static bool waitUntil(const std::function<bool()>& condition);

    /// A widget by object name, the visible one if there are several. Throws if there is none.
    template <typename T>
    T* find(const char* name)
    {
        T* found = dynamic_cast<T*>(findObject(name));
        if (!found)
            throw std::runtime_error(std::string("No such widget of that type: ") + name);
        return found;
    }
    /// The text of a label, line edit or text edit.
    std::string textOf(const char* name);

    /// If $GATHERSCOPE_SCREENSHOTS names a folder, saves NAME-light.png and NAME-dark.png there, of `widget` or the
    /// window.
    void screenshot(const std::string& name, QWidget* widget = nullptr);

private:
    QObject* findObject(const char* name);

    std::unique_ptr<Shell> m_shell;
};

} // namespace gs::test
