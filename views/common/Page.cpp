#include "views/common/Page.h"

#include <QEvent>

namespace gs {

namespace {

/// When a dialog closes, Qt takes the focus from a widget that is hidden, as a page's content is while it is prepared.
class FocusKeeper final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::WindowActivate) {
            const auto* page = static_cast<QWidget*>(watched);
            if (QWidget* focused = page->window()->focusWidget(); page->isAncestorOf(focused) && !focused->isVisible())
                QMetaObject::invokeMethod(focused, [focused] { focused->setFocus(); }, Qt::QueuedConnection);
        }
        return false;
    }
};

} // namespace

Page::Page(Workspace& workspace)
    : m_workspace(workspace)
{
    installEventFilter(new FocusKeeper(this));
    // A page is made during the first jump to it, too late to hear of that.
    m_revealPending = true;
    connect(&workspace, &Workspace::caseOpened, this, &Page::forget);
    connect(&workspace, &Workspace::caseChanged, this, [this] {
        if (const auto cluster = m_workspace.cluster(); m_shown && cluster && cluster->index() != m_shown->index())
            forget();
        catchUp();
    });
    connect(&workspace, &Workspace::navigated, this, [this] {
        m_revealPending = true;
        // The window switches pages on the same signal, and the page being left has nothing to reveal.
        QMetaObject::invokeMethod(this, [this] { catchUp(); }, Qt::QueuedConnection);
    });
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    catchUp();
}

void Page::forget()
{
    m_background.cancel();
    m_preparing = nullptr;
    if (const auto old = std::exchange(m_shown, nullptr))
        present(false);
}

void Page::catchUp()
{
    if (!isVisible())
        return;
    if (!std::exchange(m_presented, true))
        present(false);
    const std::shared_ptr<const Cluster> cluster = m_workspace.cluster();
    // Under live data, work that was restarted for every snapshot might never end.
    if (cluster && cluster != m_shown && !m_preparing) {
        m_preparing = cluster.get();
        const auto prepare = [cluster, build = preparation()](const Job&) {
            if (build)
                build(*cluster);
            return cluster;
        };
        m_background.run(prepare, [this](std::shared_ptr<const Cluster> ready) {
            m_preparing = nullptr;
            const auto old = std::exchange(m_shown, std::move(ready));
            present(old && old->index() == m_shown->index());
            catchUp();
        });
    }
    if (m_shown && std::exchange(m_revealPending, false))
        reveal(Selection(m_workspace.selection()));
}

} // namespace gs
