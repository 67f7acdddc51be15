#include "views/extensions/GraphPane.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/common/Workspace.h"
#include "views/extensions/GraphCanvas.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype longestDetail = 320;

Selection selectionOf(const GraphNode& node)
{
    return {.title = node.object.empty() ? node.title.translated() : toQString(node.object.display()),
            .object = node.object,
            .evidence = node.evidence};
}

} // namespace

GraphPane::GraphPane(Workspace& workspace, const QString& name)
    : m_canvas(new GraphCanvas)
    , m_table(new Table(name + u"Table"_s, tr("The graph as a table")))
    , m_detail(plainLabel())
    , m_tools(new QHBoxLayout)
{
    m_canvas->setObjectName(name);
    m_detail->setObjectName(name + u"Detail"_s);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_detail->hide();
    auto* stack = new QStackedWidget;
    stack->addWidget(m_canvas);
    stack->addWidget(m_table);
    setFocusProxy(m_canvas);

    m_tools->setSpacing(2);
    m_tools->addStretch();
    const auto addButton = [this](const QString& text, const QString& meaning) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(meaning);
        button->setAccessibleName(meaning);
        button->setAutoRaise(true);
        m_tools->addWidget(button);
        return button;
    };
    connect(addButton(u"−"_s, tr("Zoom out (-)")), &QToolButton::clicked, m_canvas, &GraphCanvas::zoomOut);
    connect(addButton(u"+"_s, tr("Zoom in (+)")), &QToolButton::clicked, m_canvas, &GraphCanvas::zoomIn);
    connect(addButton(tr("Fit"), tr("Show the whole graph (0)")), &QToolButton::clicked, m_canvas, &GraphCanvas::fit);
    QToolButton* asTable = addButton(tr("Table"), tr("Show the graph as a table"));
    asTable->setObjectName(name + u"AsTable"_s);
    asTable->setCheckable(true);
    connect(asTable, &QToolButton::toggled, stack, &QStackedWidget::setCurrentIndex);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(m_tools);
    layout->addWidget(stack, 1);
    layout->addWidget(m_detail);

    connect(m_canvas, &GraphCanvas::picked, this, [this, &workspace] {
        showSelected();
        if (const auto node = m_canvas->selected())
            workspace.select(selectionOf(m_canvas->graph().nodes[*node]));
    });
    const auto open = [this, &workspace](std::size_t index) {
        if (const GraphNode& node = m_canvas->graph().nodes[index]; workspace.cluster()->findEverSeen(node.object))
            workspace.go(PageId::Objects, selectionOf(node));
    };
    connect(m_canvas, &GraphCanvas::opened, this, open);
    connect(m_table, &Table::rowOpened, this, open);
    connect(m_table, &Table::rowPicked, m_canvas, &GraphCanvas::pick);
}

void GraphPane::setGraph(Graph graph, bool keepPlace)
{
    m_table->setRows(0, {});
    m_canvas->setGraph(std::move(graph), keepPlace);
    fillTable();
    showSelected();
}

void GraphPane::fillTable()
{
    const Graph& graph = m_canvas->graph();
    const auto sources = [&graph](std::size_t row) {
        std::vector<Message> from;
        for (const GraphEdge& edge : graph.edges) {
            if (edge.to == row)
                from.push_back(Message::joined({graph.meaningOf(edge.line), graph.nodes[edge.from].title}));
        }
        return Message::joined(from, ", ").translated();
    };
    m_table->setRows(graph.nodes.size(),
                     {{tr("Node"),
                       26,
                       [&graph](std::size_t row) { return graph.nodes[row].title.translated(); },
                       {},
                       [&graph](std::size_t row) { return statusOf(graph.nodes[row].tone); }},
                      {tr("About"), 28, [&graph](std::size_t row) { return graph.nodes[row].subtitle.translated(); }},
                      {tr("Marks"), 16,
                       [&graph](std::size_t row) { return Message::joined(graph.nodes[row].tags, ", ").translated(); }},
                      {tr("Follows"), 24, sources},
                      {tr("Detail"), 30, [&graph](std::size_t row) { return graph.nodes[row].detail.translated(); }}});
}

void GraphPane::showSelected()
{
    const auto selected = m_canvas->selected();
    m_detail->setVisible(selected.has_value());
    if (!selected)
        return m_canvas->setAccessibleDescription({});
    const GraphNode& node = m_canvas->graph().nodes[*selected];
    const QString detail
        = (node.detail.empty() ? node.inWords() : node.detail).translated().simplified().left(longestDetail);
    m_detail->setText(node.unfolds ? tr("%1 (Space shows or hides its phases.)").arg(detail) : detail);
    m_canvas->setAccessibleDescription(node.inWords().translated());
    m_table->setCurrentRow(*selected, false);
}

} // namespace gs
