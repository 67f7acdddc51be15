#pragma once

#include "views/common/Theme.h"

#include <QWidget>

class QLabel;

namespace gs {

/// Says in the status bar how a recording is doing, with a button for each action that is enabled.
class RecordingBar : public QWidget {
public:
    explicit RecordingBar(const QList<QAction*>& actions);

    void setState(Status status, const QString& text, const QString& detail);

private:
    QLabel* m_mark;
    QLabel* m_text;
};

} // namespace gs
