#include "core/model/Kinds.h"
#include "tests/live/ApiServer.h"
#include "tests/live/MockServer.h"
#include "tests/support/WindowTest.h"

#include <QCheckBox>
#include <QPointer>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>

namespace gs::test {
namespace {

using testing::AllOf;

const char* const ownBusVariable = "GATHERSCOPE_TEST_OWN_BUS";

class LiveWindow : public WindowTest {
protected:
    void SetUp() override
    {
        // The user's own keychain is never reached.
        if (!qEnvironmentVariableIsSet(ownBusVariable))
            qputenv("DBUS_SESSION_BUS_ADDRESS", concat("unix:path=", scratchFolder(), "/none").c_str());
        WindowTest::SetUp();
    }

    void fill(const char* name, const std::string& text)
    {
        find<QLineEdit>(name)->setText(toQString(text));
        settle();
    }

    void openDialog(bool record)
    {
        trigger("connectCluster");
        fill("connectFolder", folder = scratchFolder());
        find<QCheckBox>("connectRecord")->setChecked(record);
    }

    void useServer(const MockServer& server, const std::string& token)
    {
        find<QTabWidget>("connectSource")->setCurrentIndex(1);
        fill("connectServer", server.url());
        fill("connectAuthority", TestCertificates::get().authority.certificate);
        fill("connectToken", token);
    }

    void push(const char* name) { click(find<QPushButton>(name)); }
    QDialog* dialog() { return find<QDialog>("connectDialog"); }
    bool awaitText(const char* name, const std::string& part)
    {
        return waitUntil([&] { return contains(textOf(name), part); });
    }
    bool awaitRemark(const std::string& part)
    {
        return waitUntil([&] { return contains(window().statusBar()->currentMessage().toStdString(), part); });
    }
    static std::string settingsText()
    {
        QSettings().sync();
        return everythingIn(qgetenv("XDG_CONFIG_HOME").toStdString());
    }

    std::string folder;
};

TEST_F(LiveWindow, TheCaseFollowsTheClusterAndKeepsTheSelection)
{
    REQUIRE_API_SERVER();
    ApiServer& server = ApiServer::shared();
    const std::string csv = server.createCsv("window.v1");
    openDialog(true);
    fill("connectKubeconfig", server.kubeconfig());
    EXPECT_EQ(find<QComboBox>("connectContext")->currentText(), u"test");
    screenshot("connect-kubeconfig", dialog());
    push("connectStart");
    ASSERT_TRUE(workspace().snapshot());
    const std::size_t files = workspace().snapshot()->files().size();
    const ObjectRef ref = ObjectRef::of(kinds::ClusterServiceVersion, "operators", "window.v1");
    workspace().go(PageId::Writes, Selection{.object = ref});

    const auto shownPhase = [&] { return workspace().cluster()->find(ref)->status()["phase"].string(); };
    server.setStatus(csv, R"({"phase": "Installing"})");
    ASSERT_TRUE(waitUntil([&] { return shownPhase() == "Installing"; }));
    EXPECT_EQ(workspace().selection().object, ref);
    EXPECT_EQ(workspace().page(), PageId::Writes);
    EXPECT_EQ(workspace().snapshot()->files().size(), files);
    server.setStatus(csv, R"({"phase": "Succeeded"})");
    ASSERT_TRUE(waitUntil([&] { return shownPhase() == "Succeeded"; }));
    EXPECT_THAT(textOf("recordingState"), HasSubstr("Recording 127.0.0.1"));
    screenshot("recording");

    trigger("stopRecording");
    ASSERT_TRUE(awaitRemark("is saved in"));
    server.remove(csv);
    restart();
    open({folder});
    EXPECT_EQ(shownPhase(), "Succeeded");
}

TEST_F(LiveWindow, APluginAndAnUnknownCertificateEachNeedAClick)
{
    const MockServer server;
    const std::string ran = scratchFolder() + "/ran";
    const std::string script
        = writeFile(scratchFolder() + "/login.sh", concat("touch ", ran, R"(; echo '{"status": {"token": "t"}}')"));
    openDialog(false);
    fill("connectKubeconfig",
         writeKubeconfig(server.url(), concat("exec: {command: sh, args: [", script, "]}"), "", "shop"));
    push("connectStart");
    EXPECT_THAT(textOf("connectMessage"), HasSubstr("sh " + script));
    screenshot("connect-exec", dialog());
    QTest::keyClick(dialog(), Qt::Key_Return);
    settle();
    EXPECT_FALSE(std::filesystem::exists(ran));

    push("connectStart");
    push("connectConsent");
    EXPECT_THAT(textOf("connectMessage"), AllOf(HasSubstr("is not trusted"), HasSubstr("SHA-256 fingerprint")));
    screenshot("connect-certificate", dialog());
    EXPECT_THAT(server.requests(), IsEmpty());
    push("connectConsent");
    EXPECT_TRUE(workspace().snapshot());
}

TEST_F(LiveWindow, APluginsPromptShowsWhileItWaits)
{
    const MockServer server;
    const std::string entered = scratchFolder() + "/entered";
    const std::string script
        = writeFile(scratchFolder() + "/login.sh",
                    concat("echo 'Open https://login.example.test/device and enter WDJB-MJHT' >&2; until [ -e ",
                           entered, R"( ]; do sleep 0.05; done; echo '{"status": {"token": "t"}}')"));
    openDialog(true);
    fill("connectKubeconfig",
         writeKubeconfig(server.url(), concat("exec: {command: sh, args: [", script, "]}"), {}, "shop"));
    push("connectStart");
    find<QPushButton>("connectConsent")->click();
    EXPECT_TRUE(eventually([&] { return contains(textOf("connectMessage"), "enter WDJB-MJHT"); }));
    writeFile(entered, "");
    ASSERT_TRUE(eventually([&] { return workspace().snapshot() != nullptr; }));
    // A recording that is running has not been cut.
    settle();
    EXPECT_THAT(problemsOf(*workspace().snapshot()), Not(HasSubstr("cut short")));
    EXPECT_EQ(textOf("warningNotice"), "");
}

TEST_F(LiveWindow, FailuresAreShownInPlaceAndAServerThatHangsCanBeStopped)
{
    const MockServer hanging([](MockRequest&) { return MockReply{.ending = MockReply::Ending::NeverStarts}; });
    const MockServer strict(mockOAuth());
    openDialog(false);
    fill("connectKubeconfig", writeKubeconfig("https://127.0.0.1:" + std::to_string(freePort()), ""));
    push("connectStart");
    EXPECT_THAT(textOf("connectError"), HasSubstr("was refused"));
    useServer(strict, "sha256~expired");
    push("connectStart");
    EXPECT_THAT(textOf("connectError"), HasSubstr("has expired"));
    screenshot("connect-error", dialog());
    fill("connectAuthority", TestCertificates::get().otherAuthority.certificate);
    push("connectStart");
    EXPECT_THAT(textOf("connectMessage"), HasSubstr("is not trusted"));
    push("connectCancel");

    useServer(hanging, "t");
    find<QPushButton>("connectStart")->click();
    ASSERT_TRUE(waitUntil([&] { return !hanging.requests().empty(); }));
    EXPECT_EQ(textOf("connectCancel"), "Stop");
    push("connectCancel");
    EXPECT_TRUE(find<QPushButton>("connectStart")->isVisible());
    EXPECT_EQ(textOf("connectError"), "");
}

TEST_F(LiveWindow, AStoppedCollectionCanBeMadeAgainAndKeepsItsFolder)
{
    std::atomic<bool> hung = false;
    const MockServer server([&](MockRequest& request) -> std::optional<MockReply> {
        if (request.path.ends_with("/pods") && !hung.exchange(true))
            return MockReply{.ending = MockReply::Ending::NeverStarts};
        return std::nullopt;
    });
    openDialog(false);
    fill("connectKubeconfig", writeKubeconfig(server.url(), "token: t", std::nullopt, "shop"));
    find<QPushButton>("connectStart")->click();
    ASSERT_TRUE(waitUntil([&] { return hung.load(); }));
    find<QAction>("connectCluster")->trigger();
    EXPECT_EQ(textOf("connectCancel"), "Stop");
    push("connectCancel");
    push("connectStart");
    ASSERT_TRUE(workspace().snapshot());
    EXPECT_EQ(workspace().snapshot()->inputs().at(0).path, folder + "-2");
    EXPECT_THAT(problemsOf(*load({folder})), HasSubstr("did not finish"));
}

TEST_F(LiveWindow, APastedLoginCommandFillsInTheServerAndTheToken)
{
    openDialog(false);
    find<QTabWidget>("connectSource")->setCurrentIndex(1);
    find<QLineEdit>("connectServer")
        ->insert(QStringLiteral("oc login --token=sha256~a-b --server=https://127.0.0.1:1"));
    EXPECT_EQ(textOf("connectServer"), "https://127.0.0.1:1");
    EXPECT_EQ(textOf("connectToken"), "sha256~a-b");
}

TEST_F(LiveWindow, WithNoKeychainATokenStaysInMemoryAndTheUserIsTold)
{
    const MockServer server(mockOAuth());
    openDialog(false);
    useServer(server, "");
    find<QComboBox>("connectMethod")->setCurrentIndex(1);
    fill("connectUsername", "alice");
    fill("connectPassword", "wonderland");
    screenshot("connect-password", dialog());
    push("connectStart");
    ASSERT_TRUE(awaitRemark("No keychain is available"));
    EXPECT_FALSE(contains(settingsText() + everythingIn(folder), MockServer::token));

    openDialog(false);
    find<QComboBox>("connectMethod")->setCurrentIndex(0);
    push("connectStart");
    EXPECT_FALSE(std::filesystem::is_empty(folder));
    trigger("forgetTokens");
    openDialog(false);
    push("connectStart");
    EXPECT_THAT(textOf("connectError"), HasSubstr("No token is saved"));
}

TEST_F(LiveWindow, ARecordingGoesOnAfterLoggingInAgain)
{
    std::atomic<bool> expired = false;
    const MockServer server([&](MockRequest& request) -> std::optional<MockReply> {
        const bool renewed = request.headers["authorization"] == "Bearer second";
        if (expired && !renewed)
            return MockReply{401};
        return request.parameters.contains("watch") && !renewed ? std::optional(MockReply()) : std::nullopt;
    });
    openDialog(true);
    fill("connectKubeconfig", writeKubeconfig(server.url(), "token: first", std::nullopt, "shop"));
    push("connectStart");
    expired = true;
    ASSERT_TRUE(awaitText("errorNotice", "Log In Again"));
    screenshot("recording-needs-login");
    trigger("logInAgain");
    useServer(server, "second");
    push("connectStart");
    EXPECT_TRUE(awaitText("recordingState", "Recording 127.0.0.1"));
    EXPECT_EQ(textOf("errorNotice"), "");
}

TEST_F(LiveWindow, TheKeychainKeepsATokenUntilItIsForgotten)
{
    if (!qEnvironmentVariableIsSet(ownBusVariable)) {
        if (clusterTool("dbus-run-session").empty() || clusterTool("gnome-keyring-daemon").empty())
            GTEST_SKIP() << "dbus-run-session and gnome-keyring are needed";
        // This same test, inside a session bus and a keyring of its own.
        const char* const session = R"sh(
            printf password | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null 2>&1 &
            keyring=$!
            until dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner \
                string:org.freedesktop.secrets >/dev/null 2>&1; do kill -0 $keyring || exit 1; sleep 0.1; done
            "$0" --gtest_filter='LiveWindow.TheKeychain*'; status=$?
            kill $keyring; exit $status)sh";
        const Output inner
            = runProgram("env",
                         {concat(ownBusVariable, "=1"), "XDG_CURRENT_DESKTOP=GNOME", "dbus-run-session", "--", "sh",
                          "-c", session, QCoreApplication::applicationFilePath().toStdString()});
        EXPECT_THAT(inner.out, HasSubstr("1 passed, 0 failed, 0 skipped")) << inner.err;
        return;
    }
    const MockServer server(mockOAuth());
    const auto connectWith = [&](const std::string& token) {
        restart();
        openDialog(false);
        useServer(server, token);
        const QPointer<QPushButton> start = find<QPushButton>("connectStart");
        click(start);
        waitUntil([&] { return workspace().snapshot() || (start && start->isVisible()); });
        return workspace().snapshot() != nullptr;
    };
    ASSERT_TRUE(connectWith(MockServer::token));
    ASSERT_TRUE(waitUntil([&] { return contains(settingsText(), server.url()); }));
    EXPECT_FALSE(contains(settingsText(), MockServer::token));
    ASSERT_TRUE(connectWith(""));

    const QString key = QStringLiteral("cluster/serversWithSavedTokens");
    const QVariant servers = QSettings().value(key);
    trigger("forgetTokens");
    ASSERT_TRUE(awaitRemark("forgotten"));
    // With the server put back on the list, it is the keychain that has to say that the token is gone.
    QSettings().setValue(key, servers);
    EXPECT_FALSE(connectWith(""));
}

} // namespace
} // namespace gs::test
