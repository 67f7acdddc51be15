#pragma once

#include "views/common/Background.h"
#include "views/common/Workspace.h"

#include <QWidget>

namespace gs {

/// One page of the window. It does its work only while it is visible, in three steps: prepare() on a worker, then
/// present() and reveal() on the GUI thread.
class Page : public QWidget {
public:
    explicit Page(Workspace& workspace);

protected:
    using Preparation = void (*)(const Cluster&);

    Workspace& workspace() const { return m_workspace; }
    /// The cluster that was last presented. It, and all that points into it, stays valid until the next present().
    const std::shared_ptr<const Cluster>& shown() const { return m_shown; }

    /// A function that builds what the page needs through Cluster::derived(), so that present() finds it ready.
    virtual Preparation preparation() const { return nullptr; }
    /// Shows shown(), which is null when no case is open or another is being prepared. With `sameCase` it is more data
    /// of the same cluster, and the user's place (scroll, zoom, filter, current row) is to be kept.
    virtual void present(bool sameCase) = 0;
    /// Brings the workspace's selection into view after a jump to this page, if the page has anything on it.
    virtual void reveal(const Selection& /*selection*/) {}

    void showEvent(QShowEvent* event) override;

private:
    void forget();
    void catchUp();

    Workspace& m_workspace;
    std::shared_ptr<const Cluster> m_shown;
    const Cluster* m_preparing = nullptr;
    bool m_presented = false;
    bool m_revealPending = false;
    Background m_background;
};

} // namespace gs
