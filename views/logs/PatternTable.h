#pragma once

#include "core/query/logs/LogPatterns.h"
#include "views/common/Table.h"

namespace gs {

/// The patterns of a log, with their counts and times.
class PatternTable : public Table {
    Q_DECLARE_TR_FUNCTIONS(PatternTable)

public:
    PatternTable();

    const LogPatterns& patterns() const { return m_patterns; }
    /// The current row keeps its position.
    void setPatterns(LogPatterns patterns);
    const LogPattern* currentPattern() const;

private:
    LogPatterns m_patterns;
};

} // namespace gs
