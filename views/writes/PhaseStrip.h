#pragma once

#include "core/analysis/writes/WriteHistory.h"
#include "views/common/Theme.h"

#include <QCoreApplication>
#include <QWidget>

namespace gs {

Status statusOfPhase(std::string_view phase);

/// A CSV's phases in order. Each gets the same width, since a failure of one second matters as much as a quiet month.
class PhaseStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PhaseStrip)

public:
    PhaseStrip();

    /// `phases` must stay valid until the next call. The one that was current at `time` is outlined.
    void setPhases(std::span<const PhaseEntry> phases, std::optional<Time> time = std::nullopt);

    std::function<void(std::size_t entry)> onPicked;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::size_t entryAt(int x) const;
    QRectF boxOf(std::size_t entry) const;

    std::span<const PhaseEntry> m_phases;
    std::optional<std::size_t> m_current;
};

} // namespace gs
