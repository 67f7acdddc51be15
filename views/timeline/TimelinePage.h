#pragma once

#include "core/analysis/timeline/Timeline.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QTextEdit;

namespace gs {

class EmptyState;
class TimelineTables;
class TimelineView;

/// The timeline with its tables, tied to the workspace's selection and time range.
class TimelinePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::TimelinePage)

public:
    explicit TimelinePage(Workspace& workspace);

    TimelineView& view() { return *m_view; }

private:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;

    QBoxLayout* makeToolBar();
    QWidget* makeSidePanel();
    void showDetails();
    void addContextMenu();
    void connectParts();
    void narrow();
    void publish(const std::optional<Span>& span);
    void openInLog();
    std::optional<Span> spanOf(const Selection& selection) const;

    const Timeline* m_timeline = nullptr;
    QLabel* m_brief;
    QLineEdit* m_filter;
    QCheckBox* m_problemsOnly;
    TimelineView* m_view;
    TimelineTables* m_tables;
    QTextEdit* m_details;
    EmptyState* m_area = nullptr;
};

} // namespace gs
