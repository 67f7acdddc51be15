#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/report/redaction/Sighting.h"
#include "core/report/redaction/ValueText.h"
#include "core/report/redaction/Vocabulary.h"

#include <arpa/inet.h>

#include <unordered_map>

namespace gs {

namespace {

/// Group 1 of `pattern` is the value.
struct Form {
    Sensitive kind;
    Pattern pattern;
};

std::optional<Sensitive> kindOfKey(std::string_view key)
{
    static const auto kinds = [] {
        const std::array<std::pair<Sensitive, std::string_view>, 6> lists{{
            {Sensitive::ClusterName, "infrastructurename infraid infrastructureid clustername clusterapicluster"},
            {Sensitive::Domain,
             "basedomain etcddiscoverydomain domain appsdomain ingressdomain routercanonicalhostname"},
            {Sensitive::Node, "nodename node hostname"},
            {Sensitive::Host,
             "host server servername endpoint proxy httpproxy httpsproxy vcenter fqdn externalname targetportal smarthost"},
            {Sensitive::User, "user username login requester fullname providerusername"},
            {Sensitive::Account,
             "subscriptionid tenantid projectid accountid aadclientid hostedzoneid machineid bootid systemuuid resourcegroup "
             "resourcegroupname networkresourcegroup networkresourcegroupname accountname storageaccountname bucket "
             "bucketname datacenter datastore defaultdatastore computecluster resourcepool serialnumber clientid serviceaccountid"},
        }};
        std::unordered_map<std::string_view, Sensitive> all;
        for (const auto& [kind, names] : lists) {
            for (const std::string_view name : split(names, " "))
                all.emplace(name, kind);
        }
        return all;
    }();
    // The variable DB_USER has the key "user", and the label kubernetes.io/hostname the key "hostname".
    std::string name = lowerCase(baseName(key));
    const std::string lastWord = name.substr(name.rfind('_') + 1);
    std::erase_if(name, [](char c) { return c == '_' || c == '-'; });
    const auto kind = kinds.contains(name) ? kinds.find(name) : kinds.find(lastWord);
    return kind == kinds.end() ? std::nullopt : std::optional(kind->second);
}

void findByKey(std::string_view text, const std::vector<KeyText>& keys, Sightings& found)
{
    static const Pattern host(
        R"(^(?:\*\.)?([A-Za-z](?:[A-Za-z\d.-]*[A-Za-z\d])?+)\.?(?::\d+|/[\d.]++|/[\da-f:]{8,}+|/)?\z)");
    static const Pattern name(R"(^(\w[\w.@+|\\ -]{0,80})\z)");
    for (const KeyText& key : keys) {
        const auto kind = key.isMember ? kindOfKey(key.name) : std::nullopt;
        if (!kind)
            continue;
        const bool isHost = kind == Sensitive::Domain || kind == Sensitive::Node || kind == Sensitive::Host;
        if (const auto value = (isHost ? host : name).find(scalarAfter(text, offsetIn(text, key.name), key.valueFrom)))
            found.push_back({(*value)[1], *kind, kind == Sensitive::Node});
    }
}

/// Lists in which a dotted name is a host, however it ends.
void findInHostLists(std::string_view text, const std::vector<KeyText>& keys, Sightings& found)
{
    static const Pattern listKey(
        R"((?i)^(?:no_?proxy|mirrors|source|(?:dns|host)names|hosts|search(?:es)?|dnsname|(?:additional)?ntp(?:servers?|sources?))"
        R"(|(?:allowed|blocked|insecure|containerruntimesearch)registries)\z)");
    static const Pattern host(
        R"((?:^|,)\s*+\*?\.?([A-Za-z][A-Za-z\d-]*+(?:\.[A-Za-z\d-]++)++)(?<=[a-z]{2})(?=[,:/]|\z))");
    for (const KeyText& key : keys) {
        if (!key.isMember || !listKey.matches(key.name))
            continue;
        const std::size_t at = offsetIn(text, key.name);
        std::vector<std::string_view> values = scalarsBelow(text, at, key.valueFrom);
        // Only a mirrored repository is a source that names a host.
        if (const std::string_view value = scalarAfter(text, at, key.valueFrom);
            key.name != "source" || contains(value, "/"))
            values.push_back(value);
        for (const std::string_view value : values) {
            for (const Pattern::Match& match : host.findAll(value))
                found.push_back({match[1], Sensitive::Host});
        }
    }
    static const Pattern certificate(R"(certificate is valid for ((?:[\w.*-]++, )++not [\w.-]++))");
    static const Pattern dotted(R"([A-Za-z][A-Za-z\d-]*+(?:\.[A-Za-z\d-]++)++)");
    for (const Pattern::Match& list : certificate.findAll(text)) {
        for (const Pattern::Match& match : dotted.findAll(list[1]))
            found.push_back({match[0], Sensitive::Host});
    }
}

void findAddresses(std::string_view text, Sightings& found)
{
    static const Pattern ipv4(
        R"((?<![\dvV])(?<!\d\.)(?<![Vv]ersion |[Vv]ersion: |[Vv]ersion=|[Vv]ersion: "|[Vv]ersion":")(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3})"
        R"((?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?!\d|\.(?:\d{1,3}(?!\d)|el\d)))");
    static const Pattern sameEverywhere(R"(^(?:127\.|0\.|255\.|22[4-9]\.|169\.254\.169\.254))");
    for (const Pattern::Match& match : ipv4.findAll(text)) {
        if (!sameEverywhere.matches(match[0]))
            found.push_back({match[0], Sensitive::Ipv4});
    }

    static const Pattern ipv6(R"((?<![A-Za-z\d])[\da-fA-F]{3,4}+(?::[\da-fA-F]{0,4}+){2,8}+(?![A-Za-z\d]))");
    for (const Pattern::Match& match : ipv6.findAll(text)) {
        // A port or the colon of a sentence may follow.
        for (const std::string_view address : {match[0], match[0].substr(0, match[0].rfind(':'))}) {
            in6_addr parsed;
            if (inet_pton(AF_INET6, std::string(address).c_str(), &parsed) == 1) {
                found.push_back({address, Sensitive::Ipv6});
                break;
            }
        }
    }
}

/// Dotted words whose last label, but for a file's extensions, is a top-level domain.
void findDottedHosts(std::string_view text, Sightings& found)
{
    static const Pattern dotted(R"((?<![A-Za-z\d-])-*+([A-Za-z\d][A-Za-z\d-]*+(?:\.[A-Za-z\d][A-Za-z\d-]*+){1,16}+))");
    // "4.18.0-0.ci.test-2024-10-24" is a release.
    static const Pattern version(R"((?<![\d.])\d++\.\d++\.\d++-)");
    for (auto match = dotted.find(text); match; match = dotted.find(text, endIn(text, match->front()))) {
        const std::string_view word = (*match)[1];
        for (std::size_t dot = word.rfind('.'); dot != word.npos; dot = word.rfind('.', dot - 1)) {
            const std::string_view label = before(word.substr(dot + 1), ".");
            // "node.acme.com-audit.log" is a file named after a host, but "x.no-cache" is none.
            const std::string_view stem = before(label, "-");
            const std::string_view domain = stem.size() > 2 ? stem : label;
            const bool shouted = domain.size() > 1 && domain[1] >= 'A' && domain[1] <= 'Z';
            if (const std::string_view name = word.substr(0, endIn(word, domain));
                isTopLevelDomain(shouted ? lowerCase(domain) : domain) || isWeaklyMarkedHost(name)) {
                if (!version.matches(name))
                    found.push_back({name, Sensitive::Host});
                break;
            }
        }
    }
}

void findByForm(std::string_view text, Sightings& found)
{
    static const std::string host = R"([A-Za-z](?:[A-Za-z\d.-]*[A-Za-z\d])?+)";
    static const std::string uuid = R"([\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12})";
    static const std::string user = R"re([\w][\w.@+-]*+(?![:/]))re";
    static const std::array forms{
        Form{
            Sensitive::Mac,
            Pattern(
                R"((?<![A-Za-z\d])(?<!\b[\da-fA-F]{2}[:-])([\da-fA-F]{2}([:-])(?:[\da-fA-F]{2}\2){4}[\da-fA-F]{2})(?![A-Za-z\d]|\2[\da-fA-F]{2}\b))")},
        Form{
            Sensitive::Email,
            Pattern(
                R"((?<![\w.+-])(?<!:)([\w.+-]++@(?:[A-Za-z\d-]++\.)++[A-Za-z]{2,}+)(?<!\.service|\.slice|\.socket|\.target|\.timer|\.mount|\.scope))")},
        Form{Sensitive::Email, Pattern(R"((?i:mailto|user|email):([\w.+-]++@(?:[A-Za-z\d-]++\.)++[A-Za-z]{2,}+))")},

        Form{Sensitive::ClusterId,
             Pattern(concat(R"re((?i:cluster[-_ ]?(?:id|uuid)|[{,"\s]_id|[?&]id)[\\"':= ]++()re", uuid, ")"))},
        Form{Sensitive::ClusterName, Pattern(R"(kubernetes\.io/cluster/([\w-]++))")},
        Form{
            Sensitive::ClusterName,
            Pattern(
                R"((?:\bapi-int|://api(?=[\w.-]++:6443)|-openshift-[a-z-]++\.apps|oauth-openshift\.apps)\.([a-z\d-]++)\.[a-z\d-]++\.[a-z]{2})")},

        // A kubeconfig's context: "default/api-prod-acme-com:6443/jdoe".
        Form{Sensitive::ClusterName, Pattern(R"(\bapi-([a-z\d]++(?:-[a-z\d]++){2,}+):6443)")},
        Form{Sensitive::User, Pattern(concat(R"(/api-[a-z\d-]++:6443/()", user, ")"))},

        Form{Sensitive::Node, Pattern(concat("system:node:(", host, ")"))},
        Form{
            Sensitive::Node,
            Pattern(concat(
                R"re((?:(?<![\w/.-])[Nn]odes? \\*+"|\b(?:debug|cordon|uncordon|drain) node/|Successfully assigned \S++ to )()re",
                host, ")"))},
        Form{Sensitive::Node,
             Pattern(concat(R"re((?<![\w/.-])[Nn]odes?(?:/| \\*"| )(?=[a-z][a-z.-]*+\d)(?!v\d)()re", host, ")"))},
        Form{
            Sensitive::Node,
            Pattern(
                R"re((?<![\w/.-])[Mm]achines?(?: object| for)?[ /]\\*+"?+([a-z][a-z\d-]*?-(?:master|worker|infra)-[a-z\d-]*[a-z\d]))re")},
        Form{Sensitive::Node, Pattern(R"((?<![A-Za-z\d])(ip(?:-\d{1,3}){4})(?!\d))")},
        Form{Sensitive::Node,
             Pattern(concat(R"((?m)^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d(?:\.\d+)? ()", host, R"() [\w.@-]++[\[:])"))},

        Form{Sensitive::Host,
             Pattern(concat(R"re((?<!unix|file|cri-o|containerd|gce|aws|azure|vsphere)://(?:[^\s/@"']++@)?+()re", host,
                            ")(?![@\\w])"))},
        Form{Sensitive::Host,
             Pattern(concat("(?:lookup|dial (?:tcp|udp)|resolve host:) (", host, R"()(?::\d|: no such| on |;|\n))"))},
        Form{Sensitive::Host,
             Pattern(concat(R"((?<![\w./@:-])()", host, R"()(?::\d{2,5}/[a-z]|(?<=[a-z])(?=/[\w./-]++@sha256:)))"))},
        Form{Sensitive::Host,
             Pattern(R"re([Ii]mage(?:\\*+")?+:?[ =]*+\\*+["']?([a-z][a-z\d-]*+(?:\.[a-z\d-]++)++)/)re")},
        Form{Sensitive::Host, Pattern(concat(R"((?m)^\[?[\w.-]++@()", host, R"()[ :][^\n]{0,60}?[$#] )"))},

        Form{Sensitive::Host, Pattern(concat(R"re(\b(?:ssh|scp|sftp) (?:[^\s@|;]++ ){0,8}?[\w.-]++@()re", host, ")"))},
        // With a port or a repository, any ending will do but that of a source file.
        Form{
            Sensitive::Host,
            Pattern(
                R"re((?<=[\s"'=,])([a-z][a-z\d-]*+(?:\.[a-z\d-]++)++)(?<=[a-z]{2})(?<!\.go|\.py|\.cc|\.js|\.rs|\.rb|\.sh|\.ts|\.cpp|\.log|\.txt|\.yml|\.java|\.json|\.yaml|\.conf))re"
                R"re((?::\d{2,5}+(?![\w.-]|:\d)|(?:/[\w.-]++)++:(?:v?\d++\.\d|latest)))re")},
        // The parts of a directory's name, as in "uid=jdoe,ou=people,dc=acme,dc=com".
        Form{Sensitive::Account, Pattern(R"((?i)\bdc=([a-z][\w-]++)(?=, ?dc=))")},
        Form{Sensitive::User, Pattern(R"((?i)\b(?:uid|cn)=(\w[\w .-]{0,60}+)(?=(?:, ?(?:ou|cn)=[\w .-]++)*+, ?dc=))")},

        Form{
            Sensitive::User,
            Pattern(
                R"re((?:\blogin\b[^\n]{0,200}? (?:-u|--username)[ =]["']?|Logged into "\S+" as "|\b(?:ssh|scp|sftp) (?:[^\s@|;]++ ){0,8}?(?=[\w.-]++@))([\w.-]++)(?!:))re")},
        Form{Sensitive::User, Pattern(concat(R"re(\b[Uu]ser \\*+"()re", user, ")"))},
        Form{Sensitive::User,
             Pattern(concat(R"re(kind[\\"]*+: ?[\\"]*+User[\s\\",]++name[\\"]*+: ?[\\"]*+()re", user, ")"))},
        Form{Sensitive::User, Pattern(R"((?<![\w.])/(?:home|Users)/([\w.-]++))")},
        Form{Sensitive::User, Pattern(R"((?m)^\[?([\w.-]++)@[\w.-]++[ :][^\n]{0,60}?[$#] )")},
        Form{Sensitive::User, Pattern(R"re(://([\w.-]++):[^\s/"']++@)re")},

        Form{Sensitive::Account, Pattern(R"((?i:/subscriptions/)([\da-fA-F-]{36}))")},
        Form{Sensitive::Account,
             Pattern(R"((?:(?i:/resourceGroups/)|gce://|compute/v1/projects/|hostedzone/)([\w.-]++))")},
        // A Route 53 zone.
        Form{Sensitive::Account, Pattern(R"re((?i:id)[\\"':= ]++(Z(?=[A-Z]*+\d)[A-Z\d]{9,31}+)(?!\w))re")},
        // The comment of an SSH key.
        Form{Sensitive::User,
             Pattern(R"((?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-nistp\d++)\s++AAAA\S++\s++([\w.-]++@[\w.-]++))")},
        Form{Sensitive::Account, Pattern(R"(\bprojects/([a-z][a-z\d-]{4,}+)/(?:zones|regions|global|locations)/)")},
        Form{Sensitive::Account, Pattern(R"((?:\b(?:s3a?|gs)://|arn:aws[\w-]*+:s3:::)([a-z\d][a-z\d.-]++))")},
        Form{Sensitive::Account, Pattern(R"(arn:aws[\w-]*+:[\w-]*+:[\w-]*+:(\d{12}))")},
        Form{Sensitive::User, Pattern(R"(arn:aws[\w-]*+:\w*+::\d{12}:user/([\w.@-]++))")},
        Form{Sensitive::Account, Pattern(R"((?<![A-Za-z\d])((?:i|vpc|subnet|sg|vol|eni)-[\da-f]{17})(?![\da-f]))")},
    };
    for (const Form& form : forms) {
        for (const Pattern::Match& match : form.pattern.findAll(text))
            found.push_back({match[1], form.kind});
    }
}

/// The installer names machines "<cluster>-<five letters without vowels>-<role>-". A pasted log may say no more.
void findInMachineNames(std::string_view text, Sightings& found)
{
    static const Pattern machine(
        R"((?<![A-Za-z\d-])(?:etcd-|kube-(?:apiserver|controller-manager|rbac-proxy-crio)-|openshift-kube-scheduler-|(?:installer|revision-pruner)-\d+-(?:retry-\d+-)?)?+(?:guard-)?+)"
        R"(([a-z][a-z\d-]{1,26}?-[bcdfghj-np-tv-xz24-9]{5})-(?:master-\d|worker-[a-z\d]))");
    if (!contains(text, "-master-") && !contains(text, "-worker-"))
        return;
    for (const Pattern::Match& match : machine.findAll(text))
        found.push_back({match[1], Sensitive::ClusterName, true});
}

} // namespace

void findIdentities(std::string_view text, const std::vector<KeyText>& keys, Sightings& found)
{
    findAddresses(text, found);
    findByKey(text, keys, found);
    findInHostLists(text, keys, found);
    findByForm(text, found);
    findInMachineNames(text, found);
    findDottedHosts(text, found);
}

} // namespace gs
