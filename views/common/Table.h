#pragma once

#include "core/base/TextTable.h"
#include "views/common/Theme.h"

#include <QTableView>

#include <functional>

namespace gs {

/// A table over rows that live elsewhere: each cell is asked for when it is painted. Rows have one height, cluster text
/// stays text, and the selection copies as text (Ctrl+C) or Markdown (Ctrl+Shift+C).
///
/// Rows are always named by the caller's own numbers, however the user has sorted them.
class Table : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int width = 16; ///< In characters. The last column takes the rest.
        std::function<QString(std::size_t row)> text;
        /// For a column of figures, which is then right-aligned and sorted by this rather than by its text.
        std::function<double(std::size_t row)> number;
        std::function<std::optional<Status>(std::size_t row)> status;
    };

    /// `name` is the object name, and `title` is what a screen reader says.
    Table(const QString& name, const QString& title, QWidget* parent = nullptr);

    /// The functions must stay valid until the next call.
    void setRows(std::size_t count, std::vector<Column> columns);
    /// The same columns over changed data.
    void setRowCount(std::size_t count);
    std::size_t rowCount() const;

    std::optional<std::size_t> currentRow() const;
    /// Selects a row and scrolls to it. rowPicked() is emitted only if `notify`.
    void setCurrentRow(std::size_t row, bool notify = true);
    /// The selected rows under their headings.
    TextRows selectedText() const;

Q_SIGNALS:
    void rowPicked(std::size_t row);
    /// By Enter or a double click.
    void rowOpened(std::size_t row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* m_model;
    bool m_quiet = false;
};

} // namespace gs
