#include "views/extensions/GraphPainter.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>

namespace gs {

namespace {

// In lines of text.
constexpr double margin = 0.7;
constexpr double paddingX = 0.5;
constexpr double paddingY = 0.22;
constexpr double rowGap = 0.85;
constexpr double markRoom = 1.15;
constexpr double tagPadding = 0.35;
constexpr double widestText = 16;
constexpr double legendSample = 1.6;
constexpr double leastLegendWidth = 17;
constexpr double arrowLength = 0.42;

/// A size in pixels means the same on a screen, in an image and in a PDF.
QFont inPixels(QFont font, bool bold)
{
    font.setPixelSize(QFontInfo(font).pixelSize());
    font.setBold(bold);
    return font;
}

double widthOf(const QFont& font, const QString& text)
{
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

} // namespace

std::optional<Status> statusOf(NodeTone tone)
{
    constexpr std::optional<Status> statuses[]
        = {std::nullopt, std::nullopt, Status::Healthy, Status::Info, Status::Warning, Status::Failing};
    return statuses[std::size_t(tone)];
}

GraphPainter::GraphPainter(Graph graph, const QFont& font)
    : m_graph(std::move(graph))
    , m_font(inPixels(font, false))
    , m_bold(inPixels(font, true))
    , m_line(QFontMetricsF(m_font).height())
{
    const auto fitted = [this](const QFont& with, const Message& text) {
        return QFontMetricsF(with).elidedText(text.translated().simplified(), Qt::ElideMiddle, widestText * m_line);
    };
    std::vector<QSizeF> sizes;
    for (const GraphNode& node : m_graph.nodes) {
        m_texts.push_back({fitted(m_bold, node.title), fitted(m_font, node.subtitle),
                           Message::joined(node.tags, " · ").translated()});
        sizes.push_back(measure(node, m_texts.back()));
    }
    m_layout = GraphLayout::of(m_graph, sizes, rowGap * m_line);

    double width = m_layout.size.width();
    QPointF at(0, 0);
    for (const Graph::LegendEntry& entry : m_graph.legend) {
        const double length = (legendSample + paddingX) * m_line + widthOf(m_font, entry.text.translated());
        if (at.x() > 0 && at.x() + length > std::max(width, leastLegendWidth * m_line))
            at = {0, at.y() + m_line};
        m_legendPlaces.push_back(at + QPointF(margin, margin) * m_line);
        width = std::max(width, at.x() + length);
        at.rx() += length + m_line;
    }
    const double legendHeight = m_graph.legend.empty() ? 0 : at.y() + (1 + margin) * m_line;
    m_origin = {margin * m_line, margin * m_line + legendHeight};
    m_size = {width + 2 * margin * m_line, m_origin.y() + m_layout.size.height() + margin * m_line};
}

QSizeF GraphPainter::measure(const GraphNode& node, const Texts& texts) const
{
    const double tags = texts.tags.isEmpty() ? 0 : widthOf(m_font, texts.tags) + (2 * tagPadding + paddingX) * m_line;
    const double text = std::max(widthOf(m_bold, texts.title) + tags, widthOf(m_font, texts.subtitle));
    return {text + (2 * paddingX + (statusOf(node.tone) ? markRoom : 0)) * m_line,
            ((texts.subtitle.isEmpty() ? 1 : 2) + 2 * paddingY) * m_line};
}

std::optional<std::size_t> GraphPainter::nodeAt(QPointF point) const
{
    for (std::size_t node = 0; node < m_graph.nodes.size(); ++node) {
        if (box(node).contains(point))
            return node;
    }
    return std::nullopt;
}

QPen GraphPainter::penFor(const Theme& theme, EdgeLine line, bool emphasised) const
{
    constexpr Qt::PenStyle styles[] = {Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {emphasised ? theme.text() : Theme::blend(theme.text(), theme.background(), 0.55), emphasised ? 2.6 : 1.2,
            styles[std::size_t(line)], Qt::FlatCap, Qt::RoundJoin};
}

void GraphPainter::paint(QPainter& painter, const Theme& theme, const QRectF& visible,
                         std::optional<std::size_t> selected) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, theme);
    painter.translate(m_origin);
    const QRectF area = visible.translated(-m_origin).adjusted(-m_line, -m_line, m_line, m_line);
    for (const bool emphasised : {false, true}) {
        // Edges that share a lane lie on each other. Drawn twice, their dashes would fill in.
        std::map<std::tuple<std::size_t, double, bool>, double> drawnTo;
        for (std::size_t i = 0; i < m_graph.edges.size(); ++i) {
            const GraphEdge& edge = m_graph.edges[i];
            GraphLayout::Route route = m_layout.routes[i];
            const auto [top, bottom] = std::minmax({route.points.front().y(), route.points.back().y()});
            if (edge.emphasised != emphasised || bottom < area.top() || top > area.bottom())
                continue;
            if (route.viaLane) {
                const auto [lane, isNew]
                    = drawnTo.try_emplace({edge.to, route.points[1].x(), route.points[0].y() == top}, bottom - top);
                if (!isNew && lane->second >= bottom - top)
                    route.points.resize(2);
            }
            QPen pen = penFor(theme, edge.line, emphasised);
            if (!emphasised && (selected == edge.from || selected == edge.to))
                pen.setColor(theme.accent());
            if (route.points.size() == 2 && route.viaLane && route.points[1].y() < area.top())
                continue;
            paintEdge(painter, pen, route);
        }
    }
    for (std::size_t node = 0; node < m_graph.nodes.size(); ++node) {
        if (m_layout.boxes[node].intersects(area))
            paintNode(painter, theme, node, selected == node);
    }
    painter.restore();
}

void GraphPainter::paintLegend(QPainter& painter, const Theme& theme) const
{
    painter.setFont(m_font);
    for (std::size_t i = 0; i < m_graph.legend.size(); ++i) {
        const Graph::LegendEntry& entry = m_graph.legend[i];
        const QPointF middle = m_legendPlaces[i] + QPointF(0, m_line / 2);
        painter.setPen(penFor(theme, entry.line, entry.emphasised));
        painter.drawLine(middle, middle + QPointF(legendSample * m_line, 0));
        painter.setPen(theme.mutedText());
        painter.drawText(m_legendPlaces[i]
                             + QPointF((legendSample + tagPadding) * m_line, QFontMetricsF(m_font).ascent()),
                         entry.text.translated());
    }
}

void GraphPainter::paintEdge(QPainter& painter, const QPen& pen, const GraphLayout::Route& route) const
{
    std::vector<QPointF> points = route.points;
    const bool arrives = !route.viaLane || points.size() > 2;
    const QPointF tip = points.back();
    const QLineF last = QLineF(points[points.size() - 2], tip).unitVector();
    const QPointF along = QPointF(last.dx(), last.dy()) * arrowLength * m_line;
    if (arrives)
        points.back() -= along;
    painter.setPen(pen);
    painter.drawPolyline(points.data(), int(points.size()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    if (route.viaLane)
        painter.drawEllipse(points[1], pen.widthF() + 1, pen.widthF() + 1);
    if (arrives) {
        const QPointF across(-along.y() * 0.6, along.x() * 0.6);
        painter.drawPolygon(QPolygonF{tip, tip - along + across, tip - along - across});
    }
}

void GraphPainter::paintNode(QPainter& painter, const Theme& theme, std::size_t index, bool selected) const
{
    const Texts& texts = m_texts[index];
    const QRectF& box = m_layout.boxes[index];
    const auto status = statusOf(m_graph.nodes[index].tone);
    const bool past = m_graph.nodes[index].tone == NodeTone::Past;
    const double radius = paddingY * m_line;
    const QColor outline = status ? theme.mark(*status) : Theme::blend(theme.text(), theme.background(), 0.35);
    painter.setPen(QPen(outline, 1, past ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(status ? theme.tint(*status, 0.13)
                            : Theme::blend(theme.text(), theme.background(), past ? 0 : 0.04));
    painter.drawRoundedRect(box, radius, radius);
    if (selected) {
        painter.setPen(QPen(theme.accent(), 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), radius + 2, radius + 2);
    }

    QRectF line(box.left() + paddingX * m_line, box.top() + paddingY * m_line, box.width() - 2 * paddingX * m_line,
                m_line);
    if (status) {
        const double side = 0.8 * m_line;
        theme.drawMark(painter, {line.left(), box.center().y() - side / 2, side, side}, *status);
        line.setLeft(line.left() + markRoom * m_line);
    }
    constexpr int plainLine = int(Qt::AlignVCenter) | Qt::TextSingleLine;
    painter.setFont(m_bold);
    painter.setPen(past ? theme.mutedText() : theme.text());
    painter.drawText(line, plainLine, texts.title);
    painter.setFont(m_font);
    painter.drawText(line.translated(0, m_line), plainLine, texts.subtitle);
    if (texts.tags.isEmpty())
        return;
    line.setLeft(line.right() - widthOf(m_font, texts.tags) - 2 * tagPadding * m_line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::blend(theme.text(), theme.background(), 0.78));
    painter.drawRoundedRect(line, m_line / 2, m_line / 2);
    painter.setPen(theme.background());
    painter.drawText(line, plainLine | Qt::AlignHCenter, texts.tags);
}

Picture graphPicture(Graph graph, std::string name)
{
    const auto drawing = std::make_shared<const GraphPainter>(std::move(graph), QGuiApplication::font());
    return {std::move(name), drawing->graph().title, drawing->size().toSize(),
            [drawing](QPainter& painter, const Theme& theme) {
                drawing->paint(painter, theme, {{0, 0}, drawing->size()});
            }};
}

} // namespace gs
