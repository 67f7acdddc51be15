#pragma once

#include "views/common/Page.h"

#include <QCoreApplication>

#include <variant>

class QComboBox;
class QLabel;
class QPushButton;

namespace gs {

class CatalogPanel;
class EmptyState;
class RevisionsPanel;
struct CatalogMarks;
struct CatalogPackage;
struct Extension;
struct SubscribedOperator;

/// What each operator wants, has and is rolling out, beside what its catalog offers.
class ExtensionsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ExtensionsPage)

public:
    explicit ExtensionsPage(Workspace& workspace);

protected:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;

private:
    using Subject = std::variant<const Extension*, const SubscribedOperator*, const CatalogPackage*>;

    /// Returns the first subject that is in trouble, or else the first.
    int listSubjects();
    void showSubject(bool keepPlace);
    void showCatalog(const CatalogMarks& marks, bool keepPlace);
    void showNotes(const ObjectRef& subject, std::vector<Message> notes);

    QComboBox* m_chooser;
    QLabel* m_versions;
    QLabel* m_notes;
    QPushButton* m_toFinding;
    RevisionsPanel* m_revisions;
    CatalogPanel* m_catalog;
    EmptyState* m_area;
    std::vector<Subject> m_subjects;
    Selection m_finding;
};

} // namespace gs
