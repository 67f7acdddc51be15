#include "tests/support/Support.h"

#include <QApplication>
#include <QThreadPool>

#include <iostream>

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Tests never touch the user's settings, cache or cluster.
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
        const std::string folder = gs::test::scratchFolder();
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
        qputenv(variable, folder.c_str());
    }
    qunsetenv("KUBECONFIG");
    qputenv("GATHERSCOPE_CACHE", "off");
    // The offscreen platform complains of each thing that it cannot do.
    static const QtMessageHandler usual
        = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
              if (!text.startsWith(u"This plugin does not support"))
                  usual(type, context, text);
          });
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("gatherscope"));
    QApplication::setApplicationName(QStringLiteral("gatherscope"));

    const int status = RUN_ALL_TESTS();
    QThreadPool::globalInstance()->waitForDone();
    const testing::UnitTest& run = *testing::UnitTest::GetInstance();
    if (GTEST_FLAG_GET(list_tests))
        return status;
    std::cout << run.successful_test_count() << " passed, " << run.failed_test_count() << " failed, "
              << run.skipped_test_count() << " skipped\n";
    return status != 0 || (run.skipped_test_count() > 0 && qEnvironmentVariableIsSet("GATHERSCOPE_NO_SKIPS")) ? 1 : 0;
}
