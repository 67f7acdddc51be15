#pragma once

#include "views/common/Theme.h"
#include "views/common/Workspace.h"

#include <QTextBrowser>

namespace gs {

/// Where a link of a report leads.
struct ReportLink {
    Selection selection;
    std::optional<PageId> page; ///< Empty to stay on this page.
};

/// Markup in which all cluster text is escaped, and the links that it refers to by number.
struct ReportDocument {
    QString html;
    std::vector<ReportLink> links;
};

/// Shows a report. It loads no file and opens no address: its only images are the theme's marks, and its only links
/// lead to places in the case.
class ReportView : public QTextBrowser {
public:
    explicit ReportView(Workspace& workspace);

    void setReport(ReportDocument report, bool keepPlace);

    static QString markImage(Status status);
    static QString linkTo(std::size_t link, const QString& html);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    std::vector<ReportLink> m_links;
};

} // namespace gs
