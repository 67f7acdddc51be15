#pragma once

#include "views/common/Theme.h"

#include <QSyntaxHighlighter>

namespace gs {

/// Colours the keys, comments and typed scalars of block-style YAML. The lines of a block scalar stay plain.
class YamlHighlighter : public QSyntaxHighlighter {
public:
    explicit YamlHighlighter(QObject* parent);

    void setTheme(const Theme& theme);

protected:
    void highlightBlock(const QString& line) override;

private:
    QColor m_key;
    QColor m_typed;
    QColor m_muted;
};

} // namespace gs
