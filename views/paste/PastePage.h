#pragma once

#include "core/parse/paste/PasteSpans.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QLabel;
class QPlainTextEdit;

namespace gs {

class EmptyState;
class Table;

/// Pasted text, with what each stretch of it was read as.
class PastePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::PastePage)

public:
    explicit PastePage(Workspace& workspace);

    static bool applies(const Cluster& cluster);

private:
    struct Texts;

    Preparation preparation() const override;
    void present(bool sameCase) override;
    void changeEvent(QEvent* event) override;
    void showRow(std::size_t row);
    QString clusterOf(std::size_t row) const;

    QLabel* m_summary;
    Table* m_table;
    QPlainTextEdit* m_text;
    EmptyState* m_area = nullptr;
    const Texts* m_texts = nullptr;
    FileId m_shownFile = FileId::None;
};

} // namespace gs
