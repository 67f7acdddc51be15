#pragma once

#include "core/analysis/graph/Graphs.h"
#include "views/common/Background.h"

#include <QCoreApplication>
#include <QTabWidget>

class QComboBox;
class QToolButton;

namespace gs {

class DiffView;
class GraphPane;
class Workspace;

/// The revisions of an extension with its history and the diff of its manifests, or the installs of a Subscription.
class RevisionsPanel : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(RevisionsPanel)

public:
    explicit RevisionsPanel(Workspace& workspace);

    /// `cluster` owns `extension`, and its RevisionManifests are built.
    void showExtension(std::shared_ptr<const Cluster> cluster, const Extension& extension, bool keepPlace);
    void showSubscription(const SubscribedOperator& subscribed, bool keepPlace);
    void forget();
    /// Selects the newest node that stands for an object, if there is one.
    void pickObject(const ObjectRef& object);

private:
    QWidget* makeHistoryBar();
    QWidget* makeDiffTab();
    void fillChoices(bool keepPlace);
    void drawGraph(bool keepPlace);
    void compare();

    Workspace& m_workspace;
    GraphPane* m_pane;
    QComboBox* m_moment;
    QToolButton* m_earlier;
    QToolButton* m_later;
    QWidget* m_historyBar;
    QComboBox* m_before;
    QComboBox* m_after;
    DiffView* m_diff;
    std::shared_ptr<const Cluster> m_cluster;
    const Extension* m_extension = nullptr;
    std::optional<UnfoldedRevisions> m_unfolded; // once the user has folded or unfolded any
    Background m_background;
};

} // namespace gs
