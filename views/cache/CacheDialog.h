#pragma once

#include "core/base/Result.h"
#include "core/load/cache/CacheListing.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace gs {

class Table;

/// Lists what the cache holds, empties it, and switches it on or off.
class CacheDialog : public QDialog {
public:
    explicit CacheDialog(QWidget* parent);

private:
    void refresh(const Result<>& lastAction = {});

    CacheListing m_listing;
    QCheckBox* m_enabled;
    QLabel* m_summary;
    Table* m_table;
};

} // namespace gs
