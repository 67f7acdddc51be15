#pragma once

#include "views/common/Page.h"
#include "views/objects/ObjectList.h"

#include <QCoreApplication>

class QTabWidget;

namespace gs {

class FileBrowser;
class ObjectDetail;

/// Every object of the cluster by kind, with the details of one, and the files that they were read from.
class ObjectsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::ObjectsPage)

public:
    explicit ObjectsPage(Workspace& workspace);

private:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;
    void keyPressEvent(QKeyEvent* event) override;
    QWidget* buildObjectsTab();
    void addCommands();
    void listKinds();
    void chooseKind(const KindOverview::Entry* kind, ObjectList::Cause cause);
    void follow(const ObjectRef& ref, bool byUser);

    const KindOverview* m_overview = nullptr;
    std::vector<const KindOverview::Entry*> m_listedKinds;
    ObjectRef m_kind; // with no name
    QTabWidget* m_tabs;
    ObjectList* m_list;
    Table* m_kinds;
    EmptyState* m_kindArea;
    FilterField* m_kindWords;
    ObjectDetail* m_detail = nullptr;
    FileBrowser* m_files;
    EmptyState* m_area = nullptr;
    QAction* m_enlarge = nullptr;
};

} // namespace gs
