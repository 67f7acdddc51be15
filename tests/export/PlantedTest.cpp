#include "tests/export/ExportSupport.h"

#include <QUrl>

namespace gs::test::exports {

namespace {

std::string gzipped(std::string_view text)
{
    return runProgram("gzip", {"-n"}, {}, text).out;
}

std::string percent(std::string_view text)
{
    return QUrl::toPercentEncoding(toQString(text)).toStdString();
}

std::string inQuotes(std::string_view text)
{
    return concat("\"", replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"), "\"");
}

/// A case in which each kind of secret and identity stands in each encoding and each place. No value is used twice, so
/// that finding one gives away no other.
class PlantedCase {
public:
    PlantedCase()
    {
        using Encode = std::string (*)(std::string_view);
        const std::array<Encode, 8> encodings{
            [](std::string_view text) { return std::string(text); },
            [](std::string_view text) { return inQuotes(text); },
            [](std::string_view text) { return base64(text); },
            [](std::string_view text) { return base64(base64(text)); },
            [](std::string_view text) { return base64(gzipped(text)); },
            [](std::string_view text) { return "data:," + percent(text); },
            [](std::string_view text) { return "data:text/plain;charset=utf-8;base64," + base64(text); },
            [](std::string_view text) { return "data:;base64," + base64(gzipped(text)); },
        };
        GatherBuilder gather = customerGather();
        std::string log;
        std::string pinNote;
        for (const Encode& encode : encodings) {
            const std::string name = "operator-" + std::to_string(&encode - encodings.data());
            const auto value = [&] { return inQuotes(encode(payload())); };
            gather.object(
                fill(R"({apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, metadata: {name: $name},
                spec: {config: {storage: {files: [{path: /etc/planted, contents: {source: $value}}]}}}})",
                     {{"name", name}, {"value", value()}}));
            gather.object(fill(R"({apiVersion: v1, kind: ConfigMap, metadata: {name: $name, namespace: payments,
                annotations: {kubectl.kubernetes.io/last-applied-configuration: $applied}}, data: {settings: $value}})",
                               {{"name", name},
                                {"applied", inQuotes(concat(R"({"data":{"settings":)", value(), "}}"))},
                                {"value", value()}}));
            gather.object(fill(
                R"({apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: $name}, status: {conditions:
                [{type: Degraded, status: "True", reason: Failed, lastTransitionTime: "2026-03-10T08:00:00Z", message: $value}]}})",
                {{"name", name}, {"value", value()}}));
            log += concat("I0310 11:00:00.000000       1 daemon.go:12] Writing ", encode(payload()), "\n");
            m_notes += encode(payload()) + "\n";
            pinNote += encode(payload()) + "\n";
        }
        // Nothing marks these in the log: they are known from the objects alone.
        const std::string password = word("Pw-");
        const std::string clientSecret = word("Cs-");
        const std::string user = word("u");
        gather.object(fill(R"({apiVersion: v1, kind: Secret, metadata: {name: db, namespace: payments,
            annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"kind":"Secret","stringData":{"a":"$applied"}}'}}, data: {b: $value}})",
                           {{"applied", word("")}, {"value", base64(password)}}));
        gather.object(fill(
            "{apiVersion: oauth.openshift.io/v1, kind: OAuthClient, metadata: {name: console}, secret: $one, additionalSecrets: [$two]}",
            {{"one", clientSecret}, {"two", word("")}}));
        gather.object(
            fill("{apiVersion: user.openshift.io/v1, kind: User, metadata: {name: $name}}", {{"name", user}}));
        log += concat("I0310 11:00:01.000000       1 daemon.go:13] Trying ", password, " and ", clientSecret, " for ",
                      user, " of Okapi Holdings in tokyo7-x9k2m\n");
        gather.log("payments", "teller-heron", "teller", log);

        CaseLoader loader;
        loader.addFiles({.name = "zebrabank-case-0417", .path = "/home/somebody/zebrabank-case-0417"},
                        gather.contents());
        snapshot = loader.snapshot();
        for (const auto& index : snapshot->files())
            m_pins.push_back(pinOn(*snapshot, index->file.id));
        m_pins[0].note = pinNote;
        m_pins[1].title = "Cut at vault9.zebra…";
    }

    ExportChoice choice(ExportFormat format) const
    {
        ExportChoice choice = allFindings(*snapshot, format);
        choice.pins = m_pins;
        choice.notes = m_notes;
        choice.redaction.words = {"Okapi Holdings"};
        return choice;
    }

    SnapshotPtr snapshot;
    std::vector<std::string> values{"zebra",  "tokyo7",       "x9k2m",         "heron", ".dc2.",
                                    "vault9", "172.22.41.17", "7c1e55d2-90ab", "okapi"};

private:
    std::string plant(std::string value) { return values.emplace_back(std::move(value)); }
    std::string word(std::string_view lead)
    {
        return plant(concat(lead, "zq", std::to_string(1000 + values.size()), "wx"));
    }

    std::string payload()
    {
        const std::size_t n = values.size();
        std::string text;
        // One statement each, so that the values are numbered in order.
        const auto line = [&](const auto&... parts) { text += concat(parts..., "\n"); };
        line("password: ", word(""));
        line("url: https://bot:", word(""), "@quay.io/v2");
        line("API_TOKEN=", word(""));
        line(R"({"auths":{"quay.io":{"auth":")", base64("bot:" + word("")), R"("}}})");
        line("users:\n- name: admin\n  user:\n    token: sha256~", word("Tokentoken"));
        line("    client-key-data: ",
             base64("-----BEGIN EC PRIVATE KEY-----\n" + word("MHcCAQEEIAbCdEfGh")
                    + "\n-----END EC PRIVATE KEY-----\n"));
        line("-----BEGIN RSA PRIVATE KEY-----\n", word("MIIEowIBAAKCAQEAb"), "\n-----END RSA PRIVATE KEY-----");
        line("from ", plant(concat("10.", std::to_string(100 + n / 100), ".", std::to_string(100 + n % 100), ".201")));
        line("or ", plant(QString::asprintf("fd2e:6f44:%zx::c7", 0x1000 + n).toStdString()));
        line("at ", plant(QString::asprintf("52:54:00:9e:%02zx:%02zx", n / 256, n % 256).toStdString()));
        line("mail ", word("m"), "@gmail.com");
        line("username: ", word("u"));
        line("nodeName: ", word("n"));
        line("image: registry.", word("r"), ".com/team/app:1.0");
        line("role arn:aws:iam::", plant(std::to_string(731904000000 + n)), ":role/installer");
        return text;
    }

    std::string m_notes;
    std::vector<Pin> m_pins;
};

const PlantedCase& planted()
{
    static const PlantedCase made;
    return made;
}

std::string everythingIn(const Export& made, ExportFormat format)
{
    if (format != ExportFormat::Zip && format != ExportFormat::TarGz)
        return unfolded(made.bytes);
    return unfolded(unpackedBundle(writeFile(concat(scratchFolder(), "/bundle", extensionOf(format)), made.bytes)));
}

TEST(ExportPlanted, WithoutRedactionTheSearchFindsEveryValue)
{
    ExportChoice choice = planted().choice(ExportFormat::Zip);
    choice.redaction = {.enabled = false};
    const std::string all = everythingIn(exported(*planted().snapshot, choice), choice.format);
    EXPECT_GT(planted().values.size(), 800U);
    EXPECT_THAT(all, HasSubstr("not redacted"));
    for (const std::string& value : planted().values)
        EXPECT_TRUE(contains(all, lowerCase(value))) << value;
}

TEST(ExportPlanted, NoValueIsInAnyOutput)
{
    for (int number = 0; number <= int(ExportFormat::FindingsJira); ++number) {
        const auto format = ExportFormat(number);
        const std::string all = everythingIn(exported(*planted().snapshot, planted().choice(format)), format);
        EXPECT_TRUE(contains(all, "operator-0")) << extensionOf(format);
        for (const std::string& value : planted().values) {
            const std::size_t at = all.find(lowerCase(value));
            EXPECT_EQ(at, all.npos) << value << " in " << extensionOf(format) << ": "
                                    << all.substr(at - std::min<std::size_t>(at, 80), 160);
        }
    }
}

} // namespace

} // namespace gs::test::exports
