#pragma once

#include "core/analysis/writes/WriteHistory.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace gs {

class EmptyState;
class OriginalsTree;
class PhaseStrip;
class Table;
class TimeHistogram;
class WriteInspector;

/// Who writes what how often: a rate chart, the writes grouped by likeness or by object, and the diff of each.
class WritesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(WritesPage)

public:
    explicit WritesPage(Workspace& workspace);

protected:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;

private:
    /// What the user is looking at, in terms that outlive a snapshot.
    struct Place {
        ObjectRef object;
        std::optional<Time> time;
        WriteClass type = WriteClass::Undecided;
        std::string fields;
    };
    using Patterns = std::vector<WritePattern>;

    void layOut();
    void connectParts();
    void showKind(const KindWrites* kind);
    void showChart();
    /// Groups the writes of the marked range anew.
    void narrow();
    void showPatterns(std::shared_ptr<const Patterns> patterns);
    /// Fills the inspector from the tab that is open.
    void inspect();
    void follow(WriteAt row);

    const KindWrites* m_kind = nullptr;
    const CsvFamily* m_family = nullptr;
    std::shared_ptr<const Patterns> m_patterns;
    Place m_place;
    QComboBox* m_kinds;
    QLabel* m_summary;
    QLabel* m_limits;
    QLineEdit* m_command;
    TimeHistogram* m_chart;
    QTabWidget* m_tabs;
    Table* m_groups;
    EmptyState* m_groupArea;
    OriginalsTree* m_objects;
    Table* m_phases;
    QLabel* m_stripTitle;
    PhaseStrip* m_strip;
    WriteInspector* m_inspector;
    EmptyState* m_content = nullptr;
    Background m_grouping;
};

} // namespace gs
