#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace gs {

/// The inputs of the cases opened last, newest first.
QList<QStringList> recentCases();
/// Only what can be opened again is remembered: not standard input, and not the sample.
void addRecentCase(const std::vector<std::string>& inputs);
void forgetRecentCases();

} // namespace gs
