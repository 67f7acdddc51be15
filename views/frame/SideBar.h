#pragma once

#include "views/common/Workspace.h"

#include <QCoreApplication>
#include <QListWidget>

namespace gs {

/// The list of pages. It marks the pages on which something is wrong.
class SideBar : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::SideBar)

public:
    struct Entry {
        PageId page;
        QString title;
        QKeySequence keys;
        std::function<bool(const Cluster&)> applies;
    };

    SideBar(Workspace& workspace, std::vector<Entry> entries);

    /// The user is stepping through the list right now, and wants the focus to stay in it.
    bool isStepping() const { return m_stepping; }

private:
    void follow();

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    bool m_stepping = false;
};

} // namespace gs
