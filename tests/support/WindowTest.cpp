#include "tests/support/WindowTest.h"

#include "app/window/Appearance.h"
#include "app/window/MainWindow.h"
#include "views/common/Background.h"

#include <QSettings>

namespace gs::test {

void WindowTest::SetUp()
{
    QSettings().clear();
    chooseAppearance(Appearance::Light);
    restart();
}

void WindowTest::TearDown()
{
    m_shell.reset();
    settle();
}

void WindowTest::restart()
{
    m_shell.reset();
    m_shell = std::make_unique<MainWindow>();
    window().resize(1366, 768);
    window().show();
    window().activateWindow();
    ASSERT_TRUE(waitUntil([this] { return window().isActiveWindow(); }));
}

bool WindowTest::waitUntil(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 120'000);
}

void WindowTest::settle()
{
    // Delivering one result often starts the next piece of work.
    for (int quietRounds = 0; quietRounds < 3;) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        quietRounds = Background::allIdle() ? quietRounds + 1 : 0;
        ASSERT_TRUE(waitUntil(Background::allIdle));
    }
}

void WindowTest::open(const std::vector<std::string>& inputs)
{
    shell().open(inputs);
    settle();
}

void WindowTest::open(const SnapshotPtr& snapshot)
{
    prepareForDisplay(*snapshot);
    workspace().openCase(snapshot);
    settle();
}

void WindowTest::go(PageId page)
{
    workspace().go(page);
    settle();
}

void WindowTest::trigger(const char* actionId)
{
    find<QAction>(actionId)->trigger();
    settle();
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window(), key, modifiers);
    settle();
}

void WindowTest::type(const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget() ? QApplication::focusWidget() : &window(), text);
    settle();
}

void WindowTest::click(QWidget* widget, QPoint position)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, position);
    settle();
}

void WindowTest::drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
    settle();
}

QObject* WindowTest::findObject(const char* name)
{
    const QList<QObject*> all = window().findChildren<QObject*>(QString::fromUtf8(name));
    const auto visible = std::ranges::find_if(
        all, [](QObject* object) { return object->isWidgetType() && static_cast<QWidget*>(object)->isVisible(); });
    return visible != all.end() ? *visible : all.value(0);
}

std::string WindowTest::textOf(const char* name)
{
    const QWidget* widget = find<QWidget>(name);
    const QVariant plain = widget->property("plainText");
    return (plain.isValid() ? plain : widget->property("text")).toString().toStdString();
}

void WindowTest::screenshot(const std::string& name, QWidget* widget)
{
    const std::string folder = qEnvironmentVariable("GATHERSCOPE_SCREENSHOTS").toStdString();
    if (folder.empty())
        return;
    for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
        chooseAppearance(appearance);
        settle();
        const std::string path = concat(folder, "/", name, appearance == Appearance::Dark ? "-dark.png" : "-light.png");
        EXPECT_TRUE((widget ? widget : &window())->grab().save(toQString(path))) << path;
    }
}

} // namespace gs::test
