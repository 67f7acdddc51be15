#pragma once

#include "core/query/events/EventQuery.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QCheckBox;
class QLabel;

namespace gs {

class EmptyState;
class FilterField;
class NamespaceBox;
class Table;
class TimeHistogram;

/// The events of all namespaces in one table, under a histogram that marks the shared time range.
class EventsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::EventsPage)

public:
    explicit EventsPage(Workspace& workspace);

private:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;
    void addCommands();
    void clearFilters();
    void list();
    void showListing(EventListing listing);
    void pick(std::size_t row);
    void offerSubject(const ObjectRef& subject);
    const Event* eventFor(const Selection& selection) const;

    const std::vector<Event>* m_all = nullptr;
    std::shared_ptr<const Cluster> m_listed; // which the rows point into
    std::vector<const Event*> m_rows;
    ObjectRef m_current; // the Event itself
    ObjectRef m_subject;
    bool m_scrollToCurrent = false;
    Table* m_table;
    EmptyState* m_tableArea;
    NamespaceBox* m_namespace;
    FilterField* m_words;
    QCheckBox* m_warningsOnly;
    QCheckBox* m_subjectOnly;
    QLabel* m_count;
    TimeHistogram* m_histogram;
    EmptyState* m_area = nullptr;
    Background m_background;
};

} // namespace gs
