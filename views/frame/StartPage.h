#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;
class QListWidget;

namespace gs {

/// What the window shows while no case is open: a place to drop evidence, the ways to open it, and recent cases.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void addButton(QAction* action);
    /// Each case is the list of its inputs.
    void setRecent(const QList<QStringList>& cases);

Q_SIGNALS:
    void recentChosen(const QStringList& inputs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* m_dropZone;
    QGridLayout* m_buttons;
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace gs
