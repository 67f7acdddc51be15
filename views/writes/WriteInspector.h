#pragma once

#include "core/analysis/writes/WriteHistory.h"
#include "views/common/Background.h"
#include "views/common/Workspace.h"

#include <QCoreApplication>
#include <QSplitter>

class QLabel;

namespace gs {

class DiffView;
class Table;

/// A list of writes beside the diff of the current one.
class WriteInspector : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(WriteInspector)

public:
    explicit WriteInspector(Workspace& workspace);

    /// Empties the list. What is then shown must belong to `kind`, which `cluster` keeps alive.
    void setKind(std::shared_ptr<const Cluster> cluster, const KindWrites* kind);
    void showPattern(const WritePattern& pattern);
    void showObject(const ObjectWrites& object, std::optional<TimeRange> range);
    /// Makes the first write at or after `time` the current one.
    void showTime(Time time);
    // These two act for the user, so they also change the workspace's selection.
    void pickCurrent() { compare(true); }
    void step(int rows);

    /// The write that is showing; `write` is null for a version that was only seen.
    WriteAt current() const;
    std::function<void(WriteAt)> onShown;

private:
    void list(std::vector<WriteAt> rows, const QString& title);
    const ObjectVersion* versionOf(WriteAt row) const;
    const ObjectVersion* originalOf(WriteAt row) const;
    void compare(bool picked);

    Workspace& m_workspace;
    std::shared_ptr<const Cluster> m_cluster;
    const KindWrites* m_kind = nullptr;
    std::vector<WriteAt> m_rows;
    const ObjectVersion* m_marked = nullptr;
    QLabel* m_title;
    Table* m_table;
    DiffView* m_diff;
    QAction* m_withOriginal;
    QAction* m_mark;
    QAction* m_bookkeeping;
    Background m_background;
};

} // namespace gs
