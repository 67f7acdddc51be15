#pragma once

#include "core/analysis/machineconfig/ConfigPair.h"
#include "core/analysis/machineconfig/MachineConfigParts.h"
#include "views/common/Background.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace gs {

class DiffView;
class EmptyState;
class FilterField;
class Table;
class TextViewer;

/// The files, units and settings of a MachineConfig, decoded, or those in which it differs from another.
class ConfigPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::ConfigPanel)

public:
    ConfigPanel();

    /// With `keepChoice`, the configs that the user has chosen stay if `cluster` has them.
    void setConfigs(std::shared_ptr<const Cluster> cluster, const std::optional<ConfigPair>& pair, bool keepChoice);
    void startFinding();

private:
    void compare();
    void narrow();
    void showPart(std::size_t row);

    std::shared_ptr<const Cluster> m_cluster;
    Objects m_configs;
    std::vector<MachineConfigPart> m_parts;
    std::vector<const MachineConfigPart*> m_rows;
    std::string m_partName;
    QComboBox* m_before;
    QComboBox* m_after;
    Table* m_table;
    FilterField* m_words;
    DiffView* m_diff;
    TextViewer* m_text;
    QStackedWidget* m_stack;
    EmptyState* m_area = nullptr;
    Background m_background;
};

} // namespace gs
