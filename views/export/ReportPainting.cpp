#include "views/export/ReportPainting.h"

#include "core/base/Text.h"
#include "core/export/html/HtmlReport.h"
#include "views/common/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QTextBlock>
#include <QTextDocument>

namespace gs {

namespace {

constexpr int dotsPerInch = 96;
constexpr int pictureFontPixels = 13;
constexpr double pngScale = 2;
constexpr double mostPngPixels = 16e6;

void paint(const Picture& picture, QPaintDevice& device)
{
    const Theme theme(Theme::lightPalette());
    QPainter painter(&device);
    QFont font = QGuiApplication::font();
    font.setPixelSize(pictureFontPixels);
    painter.setFont(font);
    painter.setPen(theme.text());
    painter.fillRect(QRect(QPoint(), picture.size), theme.background());
    picture.paint(painter, theme);
}

std::string svgOf(const Picture& picture)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(dotsPerInch);
    svg.setSize(picture.size);
    svg.setViewBox(QRect(QPoint(), picture.size));
    svg.setTitle(QStringLiteral("Gatherscope"));
    paint(picture, svg);
    // XML allows no control characters, and the generator passes them on.
    return printable(buffer.data().toStdString());
}

std::string pngOf(const Picture& picture)
{
    const double scale = std::min(pngScale, std::sqrt(mostPngPixels / picture.size.width() / picture.size.height()));
    QImage image(picture.size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    paint(picture, image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// QTextDocument cannot keep a heading with what follows it, so a picture that has gone to the next page takes its
/// heading along.
void keepHeadingsWithText(QTextDocument& document)
{
    const auto pageOf = [&](const QTextBlock& block) {
        const QRectF box = document.documentLayout()->blockBoundingRect(block);
        const QTextLine line = block.layout()->lineAt(0);
        return int((block.layout()->position().y() + (line.isValid() ? line.y() : box.top()) + 1)
                   / document.pageSize().height());
    };
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        QTextBlock text = block.next();
        while (text.blockFormat().headingLevel() > 0 && text.next().isValid())
            text = text.next();
        if (pageOf(block) != pageOf(text)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
        }
    }
}

std::string pdfOf(const CaseReport& report)
{
    constexpr double marginMillimetres = 16;
    constexpr double textPoints = 9.5;
    constexpr double tallestPicture = 0.85; // of a page, which leaves room for headings
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins(QMarginsF() + marginMillimetres, QPageLayout::Millimeter);
    pdf.setCreator(QStringLiteral("Gatherscope"));
    const QSizeF page(pdf.width(), pdf.height());

    QTextDocument document;
    QFont font = QGuiApplication::font();
    font.setPointSizeF(textPoints);
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.documentLayout()->setPaintDevice(&pdf);
    document.setPageSize(page);
    int pictures = 0;
    document.setHtml(toQString(printableReport(report, [&](const ReportPicture& picture) {
        const QImage image = QImage::fromData(QByteArray::fromStdString(picture.png));
        const std::string name = "picture:" + std::to_string(++pictures);
        document.addResource(QTextDocument::ImageResource, QUrl(toQString(name)), image);
        const double scale = std::min(
            {1 / pngScale, (page.width() - 2) / image.width(), page.height() * tallestPicture / image.height()});
        // Qt multiplies both by the ratio of the PDF's resolution to the screen's. Given only the width, it would leave
        // the height as it is on any thread but the GUI's.
        const QSize size = image.size() * (scale * QImage(1, 1, QImage::Format_RGB32).logicalDpiY() / dotsPerInch);
        return concat("<img src=\"", name, "\" width=\"", std::to_string(size.width()), "\" height=\"",
                      std::to_string(size.height()), "\">");
    })));
    keepHeadingsWithText(document);

    // QTextDocument::print() would take the text's colour from a dark theme.
    QPainter painter(&pdf);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = Theme::lightPalette();
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0)
            pdf.newPage();
        // A block that merely touches the clip is drawn, and so the top of the next page would be.
        context.clip = QRectF(0, number * page.height(), page.width(), page.height() - 1);
        painter.resetTransform();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace

ReportPainter reportPainter(PictureSources sources)
{
    const auto pictures = [sources = std::move(sources)](const Cluster& cluster) {
        std::vector<ReportPicture> painted;
        for (const auto& source : sources) {
            for (const Picture& picture : source(cluster)) {
                if (!picture.size.isEmpty())
                    painted.push_back({picture.name, picture.title.english(), svgOf(picture), pngOf(picture)});
            }
        }
        return painted;
    };
    return {pictures, pdfOf};
}

} // namespace gs
