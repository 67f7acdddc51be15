// What breaks calls to or from the API server: webhooks, aggregated APIs and certificates.

#include "core/analysis/relations/Mentions.h"
#include "core/analysis/traffic/Endpoints.h"
#include "core/rules/platform/operators/Complaints.h"
#include "core/rules/signatures/KnownWords.h"

#include <algorithm>

namespace gs::platform {

namespace {

constexpr auto discoveryGrace = 5min;
constexpr std::size_t mostWitnesses = 6;

/// A present failure, in the words of the object that suffers from it.
struct Witness {
    std::string message;
    Evidence evidence;
    Severity severity = Severity::Info;
    std::optional<Time> since;
};

std::vector<Witness> witnessesIn(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::ClusterOperator) && !cluster.covers(kinds::Deployment))
        report.cannotTell();
    std::vector<Witness> witnesses;
    const auto add = [&](const Object& object, const Condition& condition, Severity severity) {
        witnesses.push_back(
            {std::string(condition.message), Evidence::of(condition, object.ref()), severity, condition.since});
    };
    for (const Complaint& complaint : allComplaints(cluster))
        add(*complaint.source, complaint.condition, complaint.severity);
    for (const Object* deployment : cluster.all(kinds::Deployment)) {
        if (const Condition failure = conditionOf(*deployment, "ReplicaFailure"); failure.isTrue())
            add(*deployment, failure, afterGrace(cluster, failure.since, discoveryGrace));
    }
    for (const Object* api : cluster.all(kinds::APIService)) {
        if (const Condition available = conditionOf(*api, "Available"); available.isFalse())
            add(*api, available, afterGrace(cluster, available.since, discoveryGrace));
    }
    if (const Object* version = cluster.clusterVersion(); version && conditionOf(*version, "Failing").isTrue()) {
        const Condition failing = conditionOf(*version, "Failing");
        const Severity severity = afterGrace(cluster, failing.since, discoveryGrace);
        add(*version, failing, severity);
        if (const auto record = refusedManifestRecord(cluster))
            witnesses.push_back({record->message,
                                 {record->source, Message::tr("The API server's answer"), {}, version->ref()},
                                 severity,
                                 failing.since});
    }
    return witnesses;
}

void addWitness(Finding& finding, const Witness& witness)
{
    const bool first = finding.evidence.empty();
    finding.severity = first ? witness.severity : std::max(finding.severity, witness.severity);
    finding.since = first ? witness.since : std::min(finding.since, witness.since);
    if (finding.evidence.size() < mostWitnesses)
        finding.evidence.push_back(witness.evidence);
}

/// Names the cause if nothing at all stands behind the webhook's Service.
bool blameAbsentBackend(const Cluster& cluster, std::string_view webhook, const ObjectRef& ref, Finding& finding)
{
    const Object* service = cluster.find(ref);
    const Value selector = service ? service->spec()["selector"] : Value();
    if (service ? selector.empty() || !cluster.listed(kinds::Pod, ref.ns) || !podsOfService(cluster, *service).empty()
                : !isKnownMissing(cluster, ref))
        return false;
    finding.title = (service ? Message::tr("Admission webhook %1 cannot be called: its Service %2 has no pods")
                             : Message::tr("Admission webhook %1 cannot be called: its Service %2 does not exist"))
                        .arg(webhook)
                        .arg(ref.qualifiedName());
    finding.insight = Insight::Computed;
    if (const Object* configuration = cluster.find(finding.subject))
        addEvidence(finding,
                    Evidence::of(configuration->body()["webhooks"].findItem("name", webhook).at("clientConfig.service"),
                                 finding.subject, Message::tr("What needs it")));
    addEvidence(finding, Evidence::of(selector, ref, Message::tr("What the Service looks for")));
    return true;
}

/// Whether a webhook checks kinds that every cluster writes all day, rather than only those of its own product.
bool isInEveryonesWay(Value webhook)
{
    return webhook["objectSelector"].empty() && std::ranges::any_of(webhook["rules"], [](Value rule) {
               return std::ranges::any_of(rule["apiGroups"], [](Value group) {
                   return group.text().empty() || group.text() == "*" || group.text() == "apps";
               });
           });
}

/// The webhooks that nobody has complained of yet.
void addUncalled(const Cluster& cluster, std::map<ObjectRef, Finding>& findings)
{
    for (const Kind kind : {kinds::ValidatingWebhookConfiguration, kinds::MutatingWebhookConfiguration}) {
        for (const Object* configuration : cluster.all(kind)) {
            for (const Value webhook : configuration->body()["webhooks"]) {
                const Value named = webhook.at("clientConfig.service");
                const auto service = ObjectRef::of(kinds::Service, named["namespace"].text(), named["name"].text());
                if (!named || webhook["failurePolicy"].text() != "Fail" || findings.contains(configuration->ref()))
                    continue;
                Finding finding{.severity = isInEveryonesWay(webhook)
                                    ? afterGrace(cluster, configuration->created(), discoveryGrace)
                                    : Severity::Info,
                                .subject = configuration->ref(),
                                .suspects = {service}};
                const std::string name = webhook["name"].string();
                takeKnownWords(cluster, finding, concat("failed calling webhook \"", name, "\""), {"webhook-failing"});
                if (blameAbsentBackend(cluster, name, service, finding))
                    findings.emplace(configuration->ref(), std::move(finding));
            }
        }
    }
}

void checkWebhooks(const Cluster& cluster, Report& report)
{
    std::map<ObjectRef, Finding> findings;
    for (const Witness& witness : witnessesIn(cluster, report)) {
        const auto webhook = failedWebhookIn(cluster, witness.message);
        if (!webhook)
            continue;
        Finding& finding = findings[webhook->subject];
        addWitness(finding, witness);
        if (!finding.subject.empty())
            continue;
        finding.subject = webhook->subject;
        takeKnownWords(cluster, finding, witness.message, {"webhook-failing"}, {{"webhook", webhook->name}});
        if (!webhook->service.empty()) {
            finding.suspects = {webhook->service};
            blameAbsentBackend(cluster, webhook->name, webhook->service, finding);
        }
    }
    addUncalled(cluster, findings);
    for (auto& [subject, finding] : findings) {
        if (!finding.signature.empty())
            report.add(std::move(finding));
    }
}

void checkApiServices(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* api : collected(cluster, report, kinds::APIService)) {
        const Condition available = conditionOf(*api, "Available");
        if (!available.isFalse())
            continue;
        const Value service = api->spec()["service"];
        const auto backend = ObjectRef::of(kinds::Service, service["namespace"].text(), service["name"].text());
        alike.add(backend.display(),
                  {.severity = afterGrace(cluster, available.since, discoveryGrace),
                   .title = Message::tr("The API %1 is unavailable").arg(api->name()),
                   .detail = Message::tr("The API server cannot reach its backend. Discovery fails for every client, "
                                         "and namespaces cannot finish being deleted."),
                   .subject = api->ref(),
                   .since = available.since,
                   .evidence = {Evidence::of(available, api->ref())},
                   .remedy = Message::tr("Bring the backend's pods back, or open the network path from the control "
                                         "plane. If its product was removed, remove the APIService too."),
                   .nextStep = Message::tr("Ask whether the product that serves it is still meant to be installed."),
                   .suspects = {service ? backend : api->ref()}});
    }
    std::move(alike).reportTo(report);
}

/// Clusters keep expired certificates of old revisions, so one counts only if it ended when a message says.
const Object* secretExpiredAt(const Cluster& cluster, std::optional<Time> end, Value& annotation)
{
    for (const Object* secret : end ? cluster.all(kinds::Secret) : Objects()) {
        for (const std::string_view key :
             {"auth.openshift.io/certificate-not-after", "service.beta.openshift.io/expiry"}) {
            annotation = secret->metadata()["annotations"][key];
            if (annotation.time() == end)
                return secret;
        }
    }
    return nullptr;
}

void checkCertificates(const Cluster& cluster, Report& report)
{
    static const Pattern expired(
        R"(x509: certificate has expired(?: or is not yet valid)?(?:: current time \S+ is (after|before) ([0-9TZ:-]+Z))?)");
    std::map<std::string, Finding> byEnd;
    for (const Witness& witness : witnessesIn(cluster, report)) {
        const auto match = expired.find(witness.message);
        if (!match)
            continue;
        Finding& finding = byEnd[std::string((*match)[2])];
        addWitness(finding, witness);
        finding.alsoAbout.push_back(witness.evidence.about);
        if (!finding.subject.empty())
            continue;
        const auto end = (*match)[1] == "after" ? parseTime((*match)[2]) : std::nullopt;
        Value annotation;
        const Object* secret = secretExpiredAt(cluster, end, annotation);
        finding.subject = secret ? secret->ref() : witness.evidence.about;
        takeKnownWords(cluster, finding, witness.message, {"certificate-expired"});
        if (secret) {
            finding.title = Message::tr("The certificate in Secret %1 has expired").arg(secret->ref().qualifiedName());
            finding.evidence.push_back(Evidence::of(annotation, secret->ref(), Message::tr("Its end")));
        }
        if (end)
            finding.detail = Message::tr("It ended at %1.").arg(*end);
        finding.facts = {Fact::of("notAfter", end)};
    }
    for (auto& [end, finding] : byEnd)
        report.add(std::move(finding));
}

} // namespace

std::vector<Rule> apiRules()
{
    const Message operators = needs(kinds::ClusterOperator);
    return {{"webhook-failing", Message::tr("An admission webhook that cannot be called blocks writes"), operators,
             checkWebhooks},
            {"api-service-unavailable", Message::tr("An aggregated API has no working backend"),
             needs(kinds::APIService), checkApiServices, Insight::Symptom},
            {"certificate-expired", Message::tr("A connection fails on an expired certificate"), operators,
             checkCertificates}};
}

} // namespace gs::platform
