#pragma once

#include "core/query/logs/LogQueries.h"

#include <QCoreApplication>
#include <QWidget>

namespace gs {

class LogViewer;

/// The whole of a viewer's rows from top to bottom: errors, warnings and matches, each in a lane of its own. A click
/// goes there.
class DensityStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DensityStrip)

public:
    explicit DensityStrip(LogViewer& viewer);

    const std::optional<LogDensity>& density() const { return m_density; }
    void setDensity(std::optional<LogDensity> density);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    LogViewer& m_viewer;
    std::optional<LogDensity> m_density;
};

} // namespace gs
