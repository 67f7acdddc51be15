#include "app/features/live/LiveRecording.h"

#include "core/base/Text.h"
#include "views/connect/RecordingBar.h"

#include <QAction>
#include <QElapsedTimer>
#include <QMainWindow>
#include <QStatusBar>

namespace gs {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds shortestInterval = 1s;
/// A large case takes longer to analyse, so it is refreshed less often: this many times that long.
constexpr int restFactor = 3;
/// The open case keeps a few hundred bytes for each change, so in a storm it stops following here.
constexpr std::uint64_t mostChangesFollowed = 500'000;

} // namespace

LiveRecording::LiveRecording(Shell& shell)
    : QObject(&shell.window())
    , m_shell(shell)
    , m_flow(shell)
{
    m_connect = shell.addCommand(MenuId::Cluster, u"connectCluster"_s, tr("&Connect to a Cluster…"),
                                 QKeySequence(u"Ctrl+Shift+L"_s), false,
                                 [this] { m_flow.collect(std::bind_front(&LiveRecording::begin, this)); });
    m_logIn = shell.addCommand(MenuId::Cluster, u"logInAgain"_s, tr("&Log In Again…"), {}, false,
                               [this] { m_flow.logInAgain(m_connection, [this] { m_shell.complain({}); }); });
    m_stop = shell.addCommand(MenuId::Cluster, u"stopRecording"_s, tr("&Stop Recording"), {}, false, [this] { end(); });
    shell.addCommand(MenuId::Cluster, u"forgetTokens"_s, tr("&Forget Saved Tokens"), {}, false,
                     [this] { m_flow.forgetTokens(); });
    shell.offerOnStartPage(m_connect);
    m_logIn->setEnabled(false);
    m_stop->setEnabled(false);
    m_bar = new RecordingBar({m_logIn, m_stop});
    shell.window().statusBar()->addPermanentWidget(m_bar);
    m_bar->hide();
    connect(&m_timer, &QTimer::timeout, this, &LiveRecording::tick);
    connect(&shell.workspace(), &Workspace::caseOpened, this, [this] { m_shown.clear(); });
}

void LiveRecording::begin(const live::ConnectionPtr& connection, const std::string& folder,
                          const live::Collection& collection)
{
    m_shell.open({folder}, [this, folder, partial = collection.partial] {
        m_shell.rememberRecent({folder});
        // On the disk, a running recording looks like one that was cut.
        if (m_recorder)
            tick();
        if (partial)
            m_shell.complain(
                tr("This case is partial: some of the cluster could not be read. Coverage says what and why."));
    });
    if (!collection.recorder)
        return;
    m_connection = connection;
    m_recorder = collection.recorder;
    m_folder = folder;
    m_state = live::RecorderState::Watching;
    m_finished = m_tooLarge = false;
    m_connect->setEnabled(false);
    m_stop->setEnabled(true);
    m_bar->show();
    m_timer.start(shortestInterval);
    tick();
}

void LiveRecording::end()
{
    m_stop->setEnabled(false);
    m_logIn->setEnabled(false);
    m_ending.stream([this, recorder = m_recorder](const Job&, const Background::Post& post) {
        recorder->finish();
        post([this] {
            m_finished = true;
            tick();
        });
    });
}

void LiveRecording::tick()
{
    if (m_stop->isEnabled())
        showStatus(m_recorder->status());
    if (m_refresh.busy() || refreshCase() || !m_finished)
        return;
    m_timer.stop();
    m_recorder = nullptr;
    m_connection = nullptr;
    m_bar->hide();
    m_connect->setEnabled(true);
    m_shell.inform(tr("The recording is saved in %1.").arg(toQString(m_folder)));
}

void LiveRecording::showStatus(const live::RecorderStatus& status)
{
    using enum live::RecorderState;
    const bool changed = std::exchange(m_state, status.state) != status.state;
    const Message state = status.state == Watching
        ? Message::tr("Recording %1").arg(live::hostOf(m_connection->profile().endpoint.url))
        : status.state == Reconnecting ? Message::tr("Connection lost, trying again")
                                       : Message::tr("Recording is held up");
    const Message counts = Message::tr("%n {change|changes}", nullptr, std::int64_t(status.changes));
    m_bar->setState(
        status.state == Watching           ? Status::Healthy
            : status.state == Reconnecting ? Status::Warning
                                           : Status::Failing,
        Message::joined({state, counts, status.gaps > 0 ? Message::tr("gaps, see Coverage") : Message()}, " · ")
            .translated(),
        status.cause.empty() ? toQString(m_folder) : status.cause.translated());
    m_logIn->setEnabled(status.state == NeedsLogin);
    if (changed && status.state == Reconnecting)
        m_shell.inform(status.cause.translated());
    if (changed && status.state == NeedsLogin)
        m_shell.complain(tr("%1 The recording goes on after Cluster > Log In Again.").arg(status.cause.translated()));
    if (status.state == Failed) {
        m_shell.complain(tr("The recording has ended, and is kept up to here. %1").arg(status.cause.translated()));
        end();
    }
    if (status.changes > mostChangesFollowed && !std::exchange(m_tooLarge, true))
        m_shell.complain(
            tr("To save memory, the window no longer follows this recording. It goes on in %1; open that folder to see all of it.")
                .arg(toQString(m_folder)));
}

bool LiveRecording::refreshCase()
{
    const SnapshotPtr base = m_shell.workspace().snapshot();
    if (!base || m_tooLarge)
        return false;
    const auto input = std::size_t(std::ranges::find(base->inputs(), m_folder, &Input::path) - base->inputs().begin());
    const live::GatherFolder::Files files = m_recorder->files();
    std::vector<NamedContent> changed;
    for (const auto& [path, content] : files) {
        if (m_shown[path] != content)
            changed.push_back({path, content});
    }
    if (input == base->inputs().size() || changed.empty())
        return false;
    QElapsedTimer clock;
    clock.start();
    m_refresh.run(
        [base, input, changed](const Job& job) {
            CaseLoader loader(*base);
            loader.appendFiles(input, changed, job);
            SnapshotPtr grown = loader.snapshot();
            prepareForDisplay(*grown);
            return grown;
        },
        [this, base, files, clock](SnapshotPtr grown) {
            // If the user has added an input meanwhile, the next round starts from that.
            if (m_shell.workspace().snapshot() != base)
                return;
            m_shown = files;
            m_shell.workspace().updateCase(std::move(grown));
            m_timer.start(std::max(shortestInterval, std::chrono::milliseconds(clock.elapsed() * restFactor)));
        });
    return true;
}

} // namespace gs
