#pragma once

#include <QStackedWidget>

class QLabel;

namespace gs {

/// Shows its content, or in its place why there is none and what to do next.
class EmptyState : public QStackedWidget {
public:
    explicit EmptyState(QWidget* content, QWidget* parent = nullptr);

    void showContent();
    /// `command` is shown in a box from which it can be copied.
    void explain(const QString& why, const QString& whatNext = {}, const QString& command = {});
    /// For the moment in which a page is being prepared.
    void showWaiting();

private:
    QLabel* m_why;
    QLabel* m_whatNext;
    QLabel* m_command;
};

} // namespace gs
