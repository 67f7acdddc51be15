#include "views/export/DraftForm.h"

#include "core/base/Text.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gs {

using namespace Qt::StringLiterals;

DraftForm::DraftForm(DraftWords edited)
    : m_edited(std::move(edited))
    , m_summary(new QLineEdit)
    , m_component(new QLineEdit)
    , m_description(new QPlainTextEdit)
    , m_steps(new QPlainTextEdit)
{
    m_summary->setObjectName(u"draftSummary"_s);
    m_component->setObjectName(u"draftComponent"_s);
    m_description->setObjectName(u"draftDescription"_s);
    m_steps->setObjectName(u"draftSteps"_s);
    m_summary->setPlaceholderText(tr("One line that names the fault"));
    m_description->setPlaceholderText(tr("What went wrong, and what it costs the customer"));
    m_steps->setPlaceholderText(tr("What was done before the fault appeared, one step to a line"));
    for (QPlainTextEdit* box : {m_description, m_steps}) {
        box->setTabChangesFocus(true);
        QSizePolicy policy = box->sizePolicy();
        policy.setVerticalStretch(box == m_description ? 2 : 1);
        box->setSizePolicy(policy);
    }

    auto* form = new QFormLayout(this);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("S&ummary:"), m_summary);
    form->addRow(tr("Co&mponent:"), m_component);
    form->addRow(tr("&Description:"), m_description);
    form->addRow(tr("S&teps to reproduce:"), m_steps);
    showWords();

    connect(m_summary, &QLineEdit::textChanged, this,
            [this](const QString& text) { take(&DraftWords::summary, text); });
    connect(m_component, &QLineEdit::textChanged, this,
            [this](const QString& text) { take(&DraftWords::component, text); });
    connect(m_description, &QPlainTextEdit::textChanged, this,
            [this] { take(&DraftWords::description, m_description->toPlainText()); });
    connect(m_steps, &QPlainTextEdit::textChanged, this, [this] { take(&DraftWords::steps, m_steps->toPlainText()); });
}

void DraftForm::suggest(DraftWords suggested)
{
    m_suggested = std::move(suggested);
    showWords();
}

void DraftForm::showWords()
{
    // Whoever has just emptied a field is about to type in it.
    const auto shown = [this](const QWidget* field, std::string DraftWords::* part, const QString& present) {
        const QString text = toQString((m_edited.*part).empty() ? m_suggested.*part : m_edited.*part);
        return field->hasFocus() || text == present ? std::nullopt : std::optional(text);
    };
    for (const auto& [line, part] :
         {std::pair(m_summary, &DraftWords::summary), {m_component, &DraftWords::component}}) {
        if (const auto text = shown(line, part, line->text())) {
            const QSignalBlocker quiet(line);
            line->setText(*text);
            line->setCursorPosition(0);
        }
    }
    for (const auto& [box, part] :
         {std::pair(m_description, &DraftWords::description), {m_steps, &DraftWords::steps}}) {
        if (const auto text = shown(box, part, box->toPlainText())) {
            const QSignalBlocker quiet(box);
            box->setPlainText(*text);
        }
    }
}

void DraftForm::take(std::string DraftWords::* part, const QString& text)
{
    const std::string words = text.trimmed().toStdString();
    m_edited.*part = words == m_suggested.*part ? "" : words;
    if (onEdited)
        onEdited();
}

} // namespace gs
