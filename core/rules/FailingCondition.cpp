#include "core/rules/FailingCondition.h"

#include "core/analysis/statements/Sayings.h"
#include "core/base/Pattern.h"
#include "core/model/Condition.h"

#include <algorithm>

namespace gs {

namespace {

/// Other rules judge the kinds of Kubernetes, the platform and OLM. A fragment of no known kind is an "Object".
bool isCustom(const ObjectRef& ref)
{
    static const Pattern judged(
        R"(^(?:[^.]*|(?:.*\.)?k8s\.io|(?:config|operator|machine|machineconfiguration|apps)\.openshift\.io|operators\.coreos\.com|.*\.operatorframework\.io)$)");
    return ref.kind == "Object" || !judged.matches(ref.group);
}

/// Not being ready is also how an object starts, so that counts only where its controller speaks of a failure.
bool isFailing(const Condition& condition)
{
    static const Pattern bad(R"(^(?!No[A-Z]|Not)\w*(?:Degraded|Failed|Failing|Failure|Error)$)");
    static const Pattern good(R"((?:Ready|Available|Synced|Reconciled|Succeeded|Healthy|Valid)$)");
    static const Pattern failure(R"((?i)fail(?!over)|error|invalid|unable to|cannot|denied|forbidden)");
    return condition.isTrue() ? bad.matches(condition.type)
                              : condition.isFalse() && good.matches(condition.type)
            && (failure.matches(condition.reason) || failure.matches(condition.message));
}

void check(const Cluster& cluster, Report& report)
{
    for (const Object& object : cluster.objects()) {
        if (!object.present() || !isChosen(cluster, object.latest().source.file) || !isCustom(object.ref()))
            continue;
        const std::vector<Condition> conditions = conditionsOf(object);
        const auto failing = std::ranges::find_if(conditions, isFailing);
        // Without words there is nothing to quote, and it could be any program's output.
        if (failing == conditions.end() || (failing->message.empty() && failing->reason.empty()))
            continue;
        report.add({.title = Message::tr("%1 %2 reports %3=%4")
                                 .arg(object.ref().kind)
                                 .arg(object.ref().qualifiedName())
                                 .arg(failing->type)
                                 .arg(failing->status),
                    .detail = Message::tr("Its controller says: %1")
                                  .arg(failing->message.empty() ? failing->reason : failing->message),
                    .subject = object.ref(),
                    .since = failing->since,
                    .evidence = {Evidence::of(*failing, object.ref())},
                    .remedy = Message::tr("Mend what it names. The log of the operator that manages it says more.")});
    }
    if (cluster.objects().empty())
        report.cannotTell();
}

} // namespace

Rule failingConditionRule()
{
    return {"condition-failing", Message::tr("A custom resource reports a failure"),
            Message::tr("The custom resource with its status, pasted or as a file of its own."), check,
            Insight::Symptom};
}

} // namespace gs
