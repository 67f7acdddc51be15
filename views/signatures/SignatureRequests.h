#pragma once

#include "views/common/Workspace.h"

#include <functional>
#include <variant>

class QTextCursor;
class QPlainTextEdit;

namespace gs {

/// A place in the case, or words that the user has marked.
using LineChoice = std::variant<SourceRef, std::string>;

/// Carries "Make a Signature from This Line" from the views that offer it to the feature that does it.
class SignatureRequests : public QObject {
    Q_OBJECT

public:
    static SignatureRequests& of(Workspace& workspace);

    /// Adds the action to a view whose current line is the workspace's selection.
    void offerIn(QWidget& view);
    /// Adds it to the context menu of a text. It takes the marked words, or else what `line` gives.
    void offerIn(QPlainTextEdit& text, std::function<LineChoice(const QTextCursor& pointedAt)> line);
    /// The selection's first evidence; an empty text if there is none.
    LineChoice selected() const;

Q_SIGNALS:
    void requested(const gs::LineChoice& line);

private:
    explicit SignatureRequests(Workspace& workspace);

    Workspace& m_workspace;
};

} // namespace gs
