#pragma once

#include "views/common/Theme.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace gs {

/// A strip for an error or warning that stays in place, can be copied, and is closed by the user.
class Notice : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::Notice)

public:
    Notice(const QString& name, Status status);

    /// Empty text hides the strip.
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Status m_status;
    QLabel* m_label;
};

} // namespace gs
