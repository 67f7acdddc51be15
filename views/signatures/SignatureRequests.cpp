#include "views/signatures/SignatureRequests.h"

#include <QMenu>
#include <QPlainTextEdit>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QAction* addSignatureAction(QWidget& owner)
{
    QAction* action = owner.addAction(Message::tr("Make a Signature from This Line…").translated());
    action->setObjectName(u"signatureFromLine"_s);
    return action;
}

} // namespace

SignatureRequests::SignatureRequests(Workspace& workspace)
    : QObject(&workspace)
    , m_workspace(workspace)
{
}

SignatureRequests& SignatureRequests::of(Workspace& workspace)
{
    auto* known = workspace.findChild<SignatureRequests*>();
    return known ? *known : *new SignatureRequests(workspace);
}

LineChoice SignatureRequests::selected() const
{
    const std::vector<Evidence>& evidence = m_workspace.selection().evidence;
    return evidence.empty() ? LineChoice(std::string()) : evidence.front().source;
}

void SignatureRequests::offerIn(QWidget& view)
{
    connect(addSignatureAction(view), &QAction::triggered, this, [this] { Q_EMIT requested(selected()); });
}

void SignatureRequests::offerIn(QPlainTextEdit& text, std::function<LineChoice(const QTextCursor&)> line)
{
    text.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&text, &QWidget::customContextMenuRequested, this, [this, &text, line = std::move(line)](QPoint point) {
        const QString marked = text.textCursor().selectedText().simplified();
        const LineChoice choice = marked.isEmpty() ? line(text.cursorForPosition(point)) : marked.toStdString();
        QMenu* menu = text.createStandardContextMenu();
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addSeparator();
        connect(addSignatureAction(*menu), &QAction::triggered, this, [this, choice] { Q_EMIT requested(choice); });
        menu->popup(text.viewport()->mapToGlobal(point));
    });
}

} // namespace gs

#include "moc_SignatureRequests.cpp"
