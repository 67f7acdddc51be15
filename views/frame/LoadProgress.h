#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace gs {

/// The stage, the bytes done and a Stop button. It appears only after a moment, so quick work does not flicker.
class LoadProgress : public QWidget {
    Q_OBJECT

public:
    LoadProgress();

    void start(const QString& stage);
    void setStage(const QString& stage);
    /// `total` is 0 when it is not known.
    void setBytes(std::uint64_t done, std::uint64_t total);
    void finish();

Q_SIGNALS:
    void stopRequested();

private:
    QLabel* m_stage;
    QLabel* m_bytes;
    QProgressBar* m_bar;
    QTimer m_delay;
};

} // namespace gs
