#pragma once

#include "views/common/Page.h"

#include <QCoreApplication>

class QLabel;
class QPushButton;

namespace gs {

class ChainStrip;
class EmptyState;
class FindingList;
class ReportView;
struct Story;

/// The first page: the causes on the left, worst first, and on the right the chosen one with its chain and remedy.
class FindingsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::FindingsPage)

public:
    explicit FindingsPage(Workspace& workspace);

    // These act on the chosen finding, if there is one.
    void copy();
    void toggleDismissed();

protected:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeIndex();
    QWidget* makeDetail();
    QPushButton* makeButton(const QString& name, const QString& text, const QString& toolTip,
                            std::function<void()> action);
    void fillList(const std::string& keyToKeep);
    void addStories(const QString& heading, const std::vector<const Story*>& stories);
    void showCurrent(bool keepPlace);
    void selectCurrent();
    const Story* currentStory() const;

    EmptyState* m_area = nullptr;
    QLabel* m_verdict = nullptr;
    FindingList* m_list = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_byline = nullptr;
    QWidget* m_buttons = nullptr;
    QPushButton* m_timeline = nullptr;
    QPushButton* m_dismiss = nullptr;
    ChainStrip* m_chain = nullptr;
    ReportView* m_report = nullptr;
};

} // namespace gs
