#pragma once

#include "core/report/findings/Story.h"

#include <QWidget>

namespace gs {

/// A cause chain at a glance: linked boxes from the symptom to the cause. The report below it has the same in text.
class ChainStrip : public QWidget {
    Q_OBJECT

public:
    explicit ChainStrip(QWidget* parent = nullptr);

    /// The story must outlive its use here.
    void setStory(const Story* story);
    QRect boxOf(std::size_t step) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void stepPicked(std::size_t step);
    /// By Enter or a double click.
    void stepOpened(std::size_t step);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    std::vector<QRect> boxes(int width) const;
    std::optional<std::size_t> stepAt(QPoint position) const;
    QString captionOf(std::size_t step) const;
    void paintStep(QPainter& painter, std::size_t step, const QRect& box) const;
    void pick(std::size_t step);

    const Story* m_story = nullptr;
    std::size_t m_current = 0;
};

} // namespace gs
