#pragma once

class QAbstractItemView;
class QHeaderView;

namespace gs {

/// Gives a table or tree a context menu that copies its selected rows, or without a selection its top rows, as text
/// (Ctrl+C) or Markdown (Ctrl+Shift+C), and that sorts it without a mouse. A cell is copied as its Qt::EditRole.
void addTableActions(QAbstractItemView& view, QHeaderView& header);

} // namespace gs
