#include "core/analysis/graph/Graphs.h"

namespace gs {

namespace {

enum Column : std::uint8_t { PlanColumn, CsvColumn, WorkloadColumn };

NodeTone toneOfPhase(std::string_view phase)
{
    if (phase == "Succeeded" || phase == "Complete" || phase == "Replacing")
        return NodeTone::Healthy;
    return phase == "Failed" ? NodeTone::Failing : phase == "RequiresApproval" ? NodeTone::Warning : NodeTone::Busy;
}

GraphNode phaseNode(const Object& object, std::string_view kind, Column column, int row)
{
    const Value status = object.status();
    GraphNode node = objectNode(object.ref(), column, row);
    node.tone = toneOfPhase(status["phase"].text());
    node.title = Message::joined({Message::verbatim(kind), Message::verbatim(status["phase"].text())}, ": ");
    node.detail
        = Message::verbatim(status["message"] ? status["message"].text() : conditionIn(status, "Installed").message);
    node.evidence = {status["phase"] ? Evidence::of(status["phase"], object.ref()) : Evidence::of(object)};
    return node;
}

GraphNode csvNode(const SubscribedOperator& subscribed, const SubscribedOperator::Step& step, int row)
{
    GraphNode node
        = step.object ? phaseNode(*step.object, "CSV", CsvColumn, row) : objectNode(step.csv, CsvColumn, row);
    if (!step.object) {
        node.tone = NodeTone::Past;
        node.title = Message::tr("CSV: not present");
    }
    if (step.csv.name == subscribed.currentCsv)
        node.tags.push_back(Message::tr("wanted"));
    if (!step.version.empty() && step.version == subscribed.installed)
        node.tags.push_back(Message::tr("installed"));
    if (step.object && !step.version.empty() && step.version == subscribed.rollingOut)
        node.tags.push_back(Message::tr("rolling out"));
    return node;
}

} // namespace

Graph subscriptionGraph(const SubscribedOperator& subscribed)
{
    const Object& subscription = *subscribed.subscription;
    Graph graph{.title = Message::tr("Installs of Subscription %1").arg(subscription.ref().qualifiedName())};
    GraphNode head = objectNode(subscription.ref(), PlanColumn, 0);
    head.title = Message::joined({head.title, Message::verbatim(subscribed.state)}, ": ");
    head.tone = subscribed.failure            ? NodeTone::Failing
        : subscribed.state == "AtLatestKnown" ? NodeTone::Healthy
                                              : NodeTone::Busy;
    head.detail = subscribed.failureInWords();
    head.evidence
        = {subscribed.failure ? Evidence::of(subscribed.failure, subscription.ref()) : Evidence::of(subscription)};
    std::size_t installer = graph.add(std::move(head));
    const Object* plan = nullptr;
    std::optional<std::size_t> previous;
    for (const SubscribedOperator::Step& step : subscribed.steps) {
        const int row = graph.rowCount();
        if (step.installPlan && std::exchange(plan, step.installPlan) != step.installPlan)
            installer = graph.addAfter(installer, phaseNode(*plan, "InstallPlan", PlanColumn, row));
        const std::size_t csv = graph.add(csvNode(subscribed, step, row));
        if (step.installPlan || (!plan && step.csv.name == subscribed.currentCsv))
            graph.edges.push_back({installer, csv});
        if (const auto older = std::exchange(previous, csv))
            graph.edges.push_back({*older, csv, EdgeLine::Dashed});
        // A CSV that is being replaced has handed its Deployment over.
        if (step.trail.workload.empty() || step.phase == "Replacing")
            continue;
        GraphNode deployment = objectNode(step.trail.workload, WorkloadColumn, row);
        deployment.tone = step.trail.isFault ? NodeTone::Failing : NodeTone::Plain;
        deployment.detail = step.trail.summary;
        deployment.evidence = {step.trail.evidence};
        graph.addPod(graph.addAfter(csv, std::move(deployment), step.trail.isFault), step.trail);
    }
    if (subscribed.steps.size() > 1)
        graph.legend = {{Message::tr("replaces"), EdgeLine::Dashed}};
    return graph;
}

} // namespace gs
