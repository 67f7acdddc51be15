#pragma once

#include "core/base/Job.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QComboBox;
class QProgressBar;

namespace gs {

class ComparisonView;
class EmptyState;

/// Compares two of: the open case, a capture in it, and any other input, which is read without joining the case.
class ComparePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::ComparePage)

public:
    /// Is called on a worker.
    using Reader = std::function<Result<SnapshotPtr>(const std::string& path, const Job&)>;

    ComparePage(Workspace& workspace, Reader reader);

private:
    struct Side {
        QString title;
        SnapshotPtr snapshot;
        const Capture* capture = nullptr; ///< Of the snapshot; null for all of it.
    };

    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;
    QLayout* buildBar();
    void askForInput(bool folder);
    void read(const std::string& path);
    void offerSides();
    void compare();
    void showBusy(const QString& what);
    void showIdle();

    Reader m_reader;
    std::vector<Side> m_sides; // those of the case, then m_others
    std::vector<Side> m_others;
    QComboBox* m_before;
    QComboBox* m_after;
    QProgressBar* m_progress;
    QWidget* m_stopButton = nullptr;
    QWidget* m_openButton = nullptr;
    ComparisonView* m_view;
    EmptyState* m_area;
    Background m_background;
};

} // namespace gs
