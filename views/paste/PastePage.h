#pragma once

#include "core/parse/paste/PasteSpans.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace gs {

class EmptyState;
class Table;

/// Pasted text, with what each stretch of it was read as.
class PastePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::PastePage)

public:
    /// Reads a file of the case anew, with other text.
    using Rewrite = std::function<void(const SourceFile& file, std::string text)>;

    PastePage(Workspace& workspace, Rewrite rewrite);

    static bool applies(const Cluster& cluster);

private:
    struct Texts;

    Preparation preparation() const override;
    void present(bool sameCase) override;
    void changeEvent(QEvent* event) override;
    void showRow(std::size_t row);
    QWidget* makeNamingBar();
    void offerNaming(std::size_t row);
    void nameFragment();
    QString clusterOf(std::size_t row) const;

    Rewrite m_rewrite;
    QWidget* m_naming = nullptr;
    QComboBox* m_kind = nullptr;
    QLineEdit* m_name = nullptr;
    QLabel* m_summary;
    Table* m_table;
    QPlainTextEdit* m_text;
    EmptyState* m_area = nullptr;
    const Texts* m_texts = nullptr;
    FileId m_shownFile = FileId::None;
};

} // namespace gs
