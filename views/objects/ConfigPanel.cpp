#include "views/objects/ConfigPanel.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/query/objects/Selectors.h"
#include "views/common/EmptyState.h"
#include "views/common/Filters.h"
#include "views/common/Table.h"
#include "views/diff/DiffView.h"
#include "views/objects/TextViewer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

namespace gs {

using namespace Qt::StringLiterals;

ConfigPanel::ConfigPanel()
    : m_before(new QComboBox)
    , m_after(new QComboBox)
    , m_table(new Table(u"configParts"_s, tr("Files, units and settings")))
    , m_words(new FilterField(u"configWords"_s, tr("Words in a name or text"), m_table))
    , m_diff(new DiffView)
    , m_text(new TextViewer(u"configText"_s, tr("Decoded text")))
    , m_stack(new QStackedWidget)
{
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_words, 2);
    for (const auto& [box, name, title] :
         {std::tuple(m_before, u"configBefore"_s, tr("F&rom")), std::tuple(m_after, u"configAfter"_s, tr("&To"))}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setAccessibleName(QString(title).remove(u'&'));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
        bar->addWidget(label);
        bar->addWidget(box, 3);
        connect(box, &QComboBox::activated, this, &ConfigPanel::compare);
    }
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_diff->setMode(DiffMode::Unified);
    m_stack->addWidget(m_text);
    m_stack->addWidget(m_diff);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_table);
    splitter->addWidget(m_stack);
    splitter->setSizes({2000, 3000});
    splitter->setFocusProxy(m_table);
    m_area = new EmptyState(splitter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(bar);
    column->addWidget(m_area);
    setFocusProxy(m_table);

    connect(m_words, &QLineEdit::textChanged, this, &ConfigPanel::narrow);
    connect(m_table, &Table::rowPicked, this, &ConfigPanel::showPart);
    connect(m_table, &Table::rowOpened, this, [this] { m_stack->currentWidget()->setFocus(); });
}

void ConfigPanel::setConfigs(std::shared_ptr<const Cluster> cluster, const std::optional<ConfigPair>& pair,
                             bool keepChoice)
{
    const auto nameOf = [&](const QComboBox* box, const Object* config) {
        return keepChoice && m_after->count() > 0 ? box->currentText() : config ? toQString(config->name()) : QString();
    };
    const QString before = nameOf(m_before, pair ? pair->before : nullptr);
    const QString after = nameOf(m_after, pair ? pair->after : nullptr);
    m_background.cancel();
    m_before->clear();
    m_after->clear();
    m_configs = pair ? cluster->allEverSeen(kinds::MachineConfig) : Objects();
    m_cluster = std::move(cluster);
    if (!pair)
        return;
    m_before->addItem(tr("Nothing: show all that it holds"));
    for (const Object* config : m_configs) {
        m_before->addItem(toQString(config->name()));
        m_after->addItem(toQString(config->name()));
    }
    m_before->setCurrentIndex(std::max(m_before->findText(before), 0));
    m_after->setCurrentIndex(std::max(m_after->findText(after), 0));
    compare();
}

void ConfigPanel::startFinding()
{
    if (m_text->isAncestorOf(focusWidget()))
        m_text->startFinding();
    else
        m_words->startTyping();
}

void ConfigPanel::compare()
{
    const ConfigPair pair{m_before->currentIndex() > 0 ? m_configs[std::size_t(m_before->currentIndex() - 1)] : nullptr,
                          m_configs[std::size_t(m_after->currentIndex())]};
    using Parts = Result<std::vector<MachineConfigPart>>;
    m_background.run(
        [cluster = m_cluster, pair](const Job&) -> Parts {
            for (const Object* config : {pair.before, pair.after}) {
                if (config && (config->damaged() || !config->spec()))
                    return fail(Message::tr("The case does not have the contents of %1.").arg(config->name()));
            }
            return differingParts(pair.before ? pair.before->body() : Value(), pair.after->body());
        },
        [this](Parts parts) {
            m_table->setRowCount(0);
            m_parts = parts ? std::move(*parts) : Parts::value_type();
            narrow();
            if (!parts)
                m_area->explain(parts.error().translated());
        });
}

void ConfigPanel::narrow()
{
    const WordFilter words(m_words->utf8());
    const bool compares = m_before->currentIndex() > 0;
    m_rows.clear();
    for (const MachineConfigPart& part : m_parts) {
        const auto textOf = [](const std::optional<std::string>& text) { return text ? std::string_view(*text) : ""; };
        if (words.matches(std::array<std::string_view, 3>{part.name, textOf(part.before), textOf(part.after)}))
            m_rows.push_back(&part);
    }
    std::vector<Table::Column> columns{
        {tr("File, unit or setting"), 20, [this](std::size_t row) { return toQString(m_rows[row]->name); }}};
    if (compares)
        columns.insert(columns.begin(), {tr("Change"), 8, [this](std::size_t row) {
                                             return !m_rows[row]->before ? tr("Added")
                                                 : !m_rows[row]->after   ? tr("Removed")
                                                                         : tr("Changed");
                                         }});
    m_table->setRows(m_rows.size(), std::move(columns));
    m_stack->setCurrentIndex(compares ? 1 : 0);
    if (m_rows.empty())
        return m_area->explain(!m_parts.empty() ? tr("The filter hides every file.")
                                   : compares   ? tr("The two put the same files, units and settings on a node.")
                                                : tr("This config puts nothing on a node."));
    m_area->showContent();
    const auto kept = std::ranges::find(m_rows, m_partName, &MachineConfigPart::name);
    m_table->setCurrentRow(kept == m_rows.end() ? 0 : std::size_t(kept - m_rows.begin()));
}

void ConfigPanel::showPart(std::size_t row)
{
    const MachineConfigPart& part = *m_rows[row];
    m_partName = part.name;
    if (m_stack->currentWidget() == m_diff)
        m_diff->setTexts({m_before->currentText().toStdString(), m_after->currentText().toStdString()},
                         part.before.value_or(""), part.after.value_or(""));
    else
        m_text->setText(toQString(printable(part.after.value_or(""))), TextViewer::syntaxOf(part.name));
}

} // namespace gs
