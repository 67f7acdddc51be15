#include "views/findings/ReportView.h"

#include <QApplication>
#include <QScrollBar>

namespace gs {

namespace {

int markSize()
{
    return QFontMetrics(QApplication::font()).ascent();
}

} // namespace

ReportView::ReportView(Workspace& workspace)
{
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(fontMetrics().height() * 0.75);
    connect(this, &QTextBrowser::anchorClicked, this, [this, &workspace](const QUrl& url) {
        const ReportLink link = m_links.at(url.path().toUInt());
        if (link.page)
            workspace.go(*link.page, link.selection);
        else
            workspace.select(link.selection);
    });
}

void ReportView::setReport(ReportDocument report, bool keepPlace)
{
    const int place = keepPlace ? verticalScrollBar()->value() : 0;
    m_links = std::move(report.links);
    document()->clear(); // also forgets the marks of the last palette
    setHtml(report.html);
    verticalScrollBar()->setValue(place);
}

QString ReportView::markImage(Status status)
{
    return QStringLiteral("<img src='mark:%1' width='%2' height='%2' style='vertical-align:middle'>")
        .arg(int(status))
        .arg(markSize());
}

QString ReportView::linkTo(std::size_t link, const QString& html)
{
    return QStringLiteral("<a href='link:%1' style='text-decoration:none'>").arg(link) + html + QStringLiteral("</a>");
}

QVariant ReportView::loadResource(int /*type*/, const QUrl& name)
{
    return Theme::icon(Status(name.path().toInt())).pixmap({markSize(), markSize()}, devicePixelRatioF());
}

} // namespace gs
