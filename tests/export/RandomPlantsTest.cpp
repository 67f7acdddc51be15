#include "core/base/Pattern.h"
#include "core/export/bundle/Agreement.h"
#include "tests/export/ExportSupport.h"

#include <QUrl>

#include <random>

namespace gs::test::exports {

namespace {

/// Random values in random sentences, encodings, foldings and places.
class RandomCase {
public:
    explicit RandomCase(unsigned seed)
        : m_random(seed)
    {
        constexpr int operators = 30;
        GatherBuilder gather = customerGather();
        std::vector<NamedContent> files;
        std::string log;
        for (int number = 0; number < operators; ++number) {
            const std::string name = "operator-" + std::to_string(number);
            const std::string yaml
                = concat("apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: ", name,
                         "\n  annotations:\n    note: ", folded(payload()));
            gather.file(
                concat("cluster-scoped-resources/config.openshift.io/clusteroperators/", name, ".yaml"),
                concat(yaml,
                       "\nstatus:\n  conditions:\n  - type: Degraded\n    status: \"True\"\n    reason: Failed\n"
                       "    lastTransitionTime: \"2026-03-10T08:00:00Z\"\n    message: ",
                       folded(payload()), "\n"));
            log += concat("E0310 11:00:00.000000       1 sync.go:12] ", payload(), "\n");
            m_notes += number % 3 == 0 ? payload() + "\n" : "";
        }
        snapshot = gather.log("openshift-dns", "dns-default-x2x4z", "dns", log).snapshot();
    }

    /// Every file is pinned, so that redaction has to do what leaving out otherwise would.
    ExportChoice choice(ExportFormat format) const
    {
        ExportChoice choice = allFindings(*snapshot, format);
        for (const auto& index : snapshot->files())
            choice.pins.push_back(pinOn(*snapshot, index->file.id));
        choice.notes = m_notes;
        return choice;
    }

    SnapshotPtr snapshot;
    /// Of each value, the stretch of letters and digits that makes it unique.
    std::vector<std::string> cores;

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    template <typename List>
    auto anyOf(const List& list)
    {
        return list[below(std::size(list))];
    }
    std::string drawn(std::string_view alphabet, std::size_t length)
    {
        std::string text;
        while (text.size() < length)
            text += anyOf(alphabet);
        return text;
    }
    std::string core(std::string text) { return cores.emplace_back(std::move(text)); }

    std::string name()
    {
        std::string syllables;
        for (int count = 0; count < 4; ++count) {
            syllables += anyOf(std::string_view("bdfgkvz"));
            syllables += anyOf(std::string_view("aeiou"));
        }
        return core(syllables) + anyOf(std::array{"", "", "01", "-prod", "-db2"});
    }

    std::string secret()
    {
        constexpr std::string_view mixed = "abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
        switch (below(5)) {
        case 0:
            return core(drawn(mixed, 10 + below(20)));
        case 1:
            return core("c" + drawn("0123456789abcdef", 31 + 8 * below(2)));
        case 2: {
            std::string first = core(drawn(mixed, 9));
            first += anyOf(std::string_view("!#$%&*+@^"));
            return first + core(drawn(mixed, 9));
        }
        case 3:
            return core("e" + drawn("0123456789abcdef", 7)) + "-1c2d-4e3f-8a4b-5c6d7e8f9a0b";
        default:
            return name();
        }
    }

    /// "§" is a secret, and "¤" a name.
    std::string sentence()
    {
        static constexpr std::array forms{"ipmitool -I lanplus -H ¤ -U ¤ -P § power status",
                                          "auth_pass §",
                                          "LDAP_BINDPW=§",
                                          "the kubeadmin password is §",
                                          "proxy http://¤@¤.com:§@¤.¤.gmbh:3128 refused",
                                          "HTTPS_PROXY=¤:§@¤:8080",
                                          "could not reach ¤ from ¤.¤.group",
                                          "vm '/¤/vm/¤/¤' not found on datastore [¤]",
                                          "the header Authorization: Bearer § was refused",
                                          "GET /v1/items?a=1&¤=§&b=2",
                                          "tool --¤ § -x §",
                                          "Server=¤;Uid=¤;Pwd=§;",
                                          "bind as cn=¤,ou=¤,dc=¤,dc=corp failed",
                                          R"({"¤":"§","list":["§"]})",
                                          "client § has no access to <¤>",
                                          "pulling ¤.¤.energy/¤/¤:1.2 failed",
                                          "§",
                                          "it said (§) and then §.",
                                          "mount ¤:/export/¤ failed"};
        std::string text;
        for (std::string_view form = anyOf(forms); !form.empty();) {
            if (consumePrefix(form, "§")) {
                text += secret();
            } else if (consumePrefix(form, "¤")) {
                text += name();
            } else {
                text += form[0];
                form.remove_prefix(1);
            }
        }
        return text;
    }

    /// As Go writes JSON, and now and then with a letter escaped too.
    std::string escaped(std::string_view text)
    {
        std::string out;
        for (const char c : text) {
            if (c == '"' || c == '\\')
                out += {'\\', c};
            else if (c == '&' || c == '<' || c == '>' || (c > 'Z' && !contains(text, "\\") && below(40) == 0))
                out += QString::asprintf("\\u%04x", unsigned(c)).toStdString();
            else
                out += c;
        }
        return out;
    }

    std::string payload()
    {
        std::string text = "the sync failed and was tried again: " + sentence();
        switch (below(7)) {
        case 0:
            return concat(R"(response {"error":")", escaped(text), "\"}");
        case 1:
            return "body " + base64(text);
        case 2:
            return "state " + QUrl::toPercentEncoding(toQString(text)).toStdString();
        default:
            return text;
        }
    }

    /// A YAML scalar in any style, broken wherever that style allows.
    std::string folded(const std::string& text)
    {
        const std::string indent = "\n      ";
        const auto atSpaces = [&](std::string_view whole) {
            std::string out;
            for (const char c : whole)
                out += c == ' ' && below(3) == 0 ? indent : std::string(1, c);
            return out;
        };
        switch (below(5)) {
        case 0:
            return concat("'", atSpaces(replaced(text, "'", "''")), "'");
        case 1:
            return concat(">-", indent, atSpaces(text));
        case 2:
            return concat("|", indent, text);
        case 3:
            return concat("\"", atSpaces(escaped(text)), "\"");
        default:
            std::string out = "\"";
            for (const char c : text) {
                out += below(15) == 0 ? concat("\\", indent, c == ' ' ? "\\" : "") : "";
                out += escaped({&c, 1});
            }
            return out + "\"";
        }
    }

    std::mt19937 m_random;
    std::string m_notes;
};

/// All that a reader can get out of an export, in lower case.
std::string readable(const Export& made)
{
    static const Pattern hidden(R"(\\\n *|\\+u00([\da-f]{2}))");
    std::string all;
    for (const ArchiveMember& file : made.files) {
        std::string plain;
        const char* done = file.bytes.data();
        const bool isText = !file.path.ends_with(".pdf") && !file.path.ends_with(".png");
        for (const Pattern::Match& match : hidden.findAll(isText ? std::string_view(file.bytes) : "")) {
            plain.append(done, match[0].data())
                .append(QByteArray::fromHex(QByteArray(match[1].data(), qsizetype(match[1].size()))).toStdString());
            done = match[0].data() + match[0].size();
        }
        all += concat(file.path, "\n", unfolded(plain.append(done, file.bytes.data() + file.bytes.size())), "\n");
    }
    return all;
}

void expectNone(const RandomCase& planted, const std::string& all)
{
    for (const std::string& core : planted.cores) {
        const std::size_t at = all.find(lowerCase(core));
        EXPECT_EQ(at, all.npos) << core << " in " << all.substr(at - std::min<std::size_t>(at, 80), 160);
    }
}

TEST(ExportRandomPlants, WithoutRedactionTheSearchFindsEveryValue)
{
    const RandomCase planted(1);
    ExportChoice choice = planted.choice(ExportFormat::Zip);
    choice.redaction.enabled = false;
    const std::string all = readable(exported(*planted.snapshot, choice));
    EXPECT_THAT(planted.snapshot->problems(), IsEmpty());
    EXPECT_GT(planted.cores.size(), 200U);
    for (const std::string& core : planted.cores)
        EXPECT_TRUE(contains(all, lowerCase(core))) << core;
}

TEST(ExportRandomPlants, NoValueIsInAnyFormatAndTheEvidenceStaysValid)
{
    for (unsigned seed = 1; seed <= 2 * (unsigned(ExportFormat::FindingsJira) + 1); ++seed) {
        SCOPED_TRACE(seed);
        const RandomCase planted(seed);
        const auto format = ExportFormat(seed % (unsigned(ExportFormat::FindingsJira) + 1));
        const Export made = exported(*planted.snapshot, planted.choice(format));
        expectNone(planted, readable(made));
        if (format > ExportFormat::TarGz)
            continue;
        const SnapshotPtr reopened
            = load({writeFile(concat(scratchFolder(), "/bundle", extensionOf(format)), made.bytes)});
        EXPECT_EQ(causesIn(*reopened).size(), causesIn(*planted.snapshot).size());
        EXPECT_THAT(reopened->problems(), IsEmpty());
    }
}

TEST(ExportWrittenPlants, NoneIsLeft)
{
    const std::string plants = readFile(sourcePath("tests/export/plants.txt"));
    const std::vector<std::string_view> lines = split(trimmed(after(plants, "\n")), "\n");
    EXPECT_GT(lines.size(), 80U);
    for (const std::string_view line : lines)
        expectHidden({replaced(line, "⏎", "\n")});
}

} // namespace

} // namespace gs::test::exports
