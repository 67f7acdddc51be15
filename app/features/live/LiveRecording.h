#pragma once

#include "app/features/live/ConnectFlow.h"
#include "core/cluster/Recorder.h"

#include <QTimer>

namespace gs {

class RecordingBar;

/// The Cluster menu, and the window's recording: it shows how that is doing, and feeds its new data to the open case
/// whenever the case includes its folder. Closing the case does not end the recording.
class LiveRecording : public QObject {
    Q_DECLARE_TR_FUNCTIONS(gs::LiveRecording)

public:
    explicit LiveRecording(Shell& shell);

private:
    void begin(const live::ConnectionPtr& connection, const std::string& folder, const live::Collection& collection);
    void end();
    void tick();
    void showStatus(const live::RecorderStatus& status);
    /// False if the open case already shows all there is, or is another one.
    bool refreshCase();

    Shell& m_shell;
    ConnectFlow m_flow;
    QAction* m_connect;
    QAction* m_logIn;
    QAction* m_stop;
    RecordingBar* m_bar;
    QTimer m_timer;
    Background m_refresh;
    Background m_ending;

    live::ConnectionPtr m_connection;
    std::shared_ptr<live::Recorder> m_recorder;
    std::string m_folder;
    live::RecorderState m_state = live::RecorderState::Watching;
    live::GatherFolder::Files m_shown;
    bool m_finished = false;
    bool m_tooLarge = false;
};

} // namespace gs
