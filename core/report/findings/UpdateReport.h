#pragma once

#include "core/analysis/update/UpdateStatus.h"
#include "core/base/JsonWriter.h"

// The update summary in words, the same for the terminal and the window.

namespace gs {

/// Rows of cells. In a table, the first row is the headings.
using MessageRows = std::vector<std::vector<Message>>;

/// "Update from 4.20.2 to 4.20.5".
Message updateHeading(const UpdateStatus& update);
/// "Progressing, 54 % of operators, waiting on machine-api".
Message updateInBrief(const UpdateStatus& update);
/// A label and a value in each row.
MessageRows controlPlaneRows(const Cluster& cluster);
/// Empty if pools or nodes were not collected.
MessageRows poolTable(const UpdateStatus& update);
/// The nodes that are not done, at most `mostPerPool` of each pool. Empty if there are none.
MessageRows nodeTable(const UpdateStatus& update, std::size_t mostPerPool);

void writeUpdate(JsonWriter& json, const Cluster& cluster);

} // namespace gs
