#include "core/cluster/Kubeconfig.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/document/YamlParser.h"

#include <QDir>
#include <QFile>
#include <QUrl>

namespace gs::live {

namespace fs = std::filesystem;

namespace {

std::string resolved(const std::string& folder, std::string_view path)
{
    return (fs::path(folder) / path).string();
}

/// A setting that is either the name of a file or, as `<key>-data`, its content.
Result<std::string> fileOrData(Value entry, const std::string& key, const std::string& folder)
{
    const std::string_view file = entry[key].text();
    const std::string_view data = entry[key + "-data"].text();
    if (!file.empty() && !data.empty())
        return fail(Message::tr("The kubeconfig sets both %1 and %1-data. Remove one.").arg(key));
    if (!file.empty())
        return readSettingsFile(resolved(folder, file));
    std::string packed(data);
    std::erase_if(packed, isSpace);
    if (const auto decoded = packed.empty() ? std::optional(packed) : decodeBase64(packed))
        return *decoded;
    return fail(Message::tr("The kubeconfig's %1-data is not base64.").arg(key));
}

Result<Endpoint> endpointOf(Value cluster, const std::string& folder)
{
    const auto url = serverUrl(cluster["server"].text());
    const auto authority = url.and_then([&](auto&) { return fileOrData(cluster, "certificate-authority", folder); });
    if (!authority)
        return fail(authority.error());
    const Endpoint endpoint{.url = *url,
                            .authorityPem = *authority,
                            .tlsServerName = cluster["tls-server-name"].string(),
                            .skipVerification = cluster["insecure-skip-tls-verify"].isTrue(),
                            .proxyUrl = cluster["proxy-url"].string(),
                            .compress = !cluster["disable-compression"].isTrue()};
    if (endpoint.skipVerification && !authority->empty())
        return fail(
            Message::tr("The kubeconfig sets both a certificate authority and insecure-skip-tls-verify. Remove one."));
    return endpoint;
}

Result<Credentials> credentialsOf(Value user, const std::string& folder)
{
    const auto certificate = fileOrData(user, "client-certificate", folder);
    const auto key = certificate.and_then([&](auto&) { return fileOrData(user, "client-key", folder); });
    if (!key)
        return fail(key.error());
    Credentials credentials{std::string(trimmed(user["token"].text())), user["username"].string(),
                            user["password"].string(), *certificate, *key};
    if (const Value provider = user["auth-provider"]; provider && credentials.token.empty()) {
        credentials.token = provider.at("config.id-token").text();
        if (credentials.token.empty())
            return fail(
                Message::tr(
                    "The kubeconfig uses the auth-provider \"%1\", which is not supported. Use an exec plug-in or a token.")
                    .arg(provider["name"].text()));
    }
    return credentials;
}

ExecPlugin pluginOf(Value exec, Value cluster, const std::string& folder)
{
    ExecPlugin plugin{.command = exec["command"].string(),
                      .apiVersion = exec["apiVersion"].string(),
                      .installHint = exec["installHint"].string(),
                      .needsTerminal = exec["interactiveMode"].text() == "Always",
                      .wantsClusterInfo = exec["provideClusterInfo"].isTrue()};
    // A bare name is looked up in PATH.
    if (contains(plugin.command, "/"))
        plugin.command = resolved(folder, plugin.command);
    for (const Value argument : exec["args"])
        plugin.arguments.push_back(argument.string());
    for (const Value variable : exec["env"])
        plugin.environment[variable["name"].string()] = variable["value"].text();
    if (const Value config = cluster["extensions"].findItem("name", "client.authentication.k8s.io/exec")["extension"])
        plugin.clusterConfigJson = toJson(config, 0);
    return plugin;
}

Headers impersonationOf(Value user)
{
    Headers headers;
    const auto add = [&](const std::string& name, Value value) {
        if (!value.text().empty())
            headers.emplace_back("Impersonate-" + name, value.text());
    };
    add("User", user["as"]);
    add("Uid", user["as-uid"]);
    for (const Value group : user["as-groups"])
        add("Group", group);
    for (const Value extra : user["as-user-extra"]) {
        for (const Value value : extra)
            add("Extra-" + QUrl::toPercentEncoding(toQString(extra.key())).toStdString(), value);
    }
    return headers;
}

} // namespace

Result<std::string> readSettingsFile(const std::string& path)
{
    QFile file(toQString(path));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Message::tr("%1 cannot be read: %2.").arg(path).arg(file.errorString().toStdString()));
    // It may be a pipe, whose size is not known beforehand.
    std::string text;
    for (QByteArray block; !(block = file.read(qint64(limits::mebibyte))).isEmpty();) {
        text += block.toStdString();
        if (text.size() > limits::documentBytes)
            return fail(Message::tr("%1 is too large to hold settings.").arg(path));
    }
    return text;
}

Result<std::string> serverUrl(std::string_view typed)
{
    typed = trimmed(typed);
    const QUrl url(toQString(contains(typed, "://") ? std::string(typed) : concat("https://", typed)),
                   QUrl::StrictMode);
    // The text is not repeated: it may be a token in the wrong field.
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        return fail(Message::tr("The server's address is not of the form https://api.example.com:6443."));
    std::string text = url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment).toStdString();
    text.erase(text.find_last_not_of('/') + 1);
    return text;
}

Result<Kubeconfig> Kubeconfig::load(const std::string& path)
{
    std::vector<std::string> paths{path};
    if (path.empty()) {
        QStringList wanted = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
        if (wanted.isEmpty())
            wanted << QDir::home().filePath(QStringLiteral(".kube/config"));
        paths.clear();
        for (const QString& candidate : wanted) {
            if (QFile::exists(candidate))
                paths.push_back(candidate.toStdString());
        }
        if (paths.empty())
            return fail(Message::tr("There is no kubeconfig at %1. Log in with oc, or name a kubeconfig file.")
                            .arg(wanted.join(u", ").toStdString()));
    }
    Kubeconfig config;
    for (const std::string& file : paths) {
        if (const auto merged = config.merge(file); !merged)
            return fail(merged.error());
    }
    return config;
}

Result<> Kubeconfig::merge(const std::string& path)
{
    const auto text = readSettingsFile(path);
    if (!text)
        return fail(text.error());
    if (trimmed(*text).empty())
        return {};
    const auto document = parseYaml(*text);
    if (!document || ((*document)->root() && !(*document)->root().isMap()))
        return fail(Message::tr("%1 is not a kubeconfig: %2.")
                        .arg(path)
                        .arg(document ? Message::tr("it holds no settings") : document.error()));
    const Value root = (*document)->root();
    const std::string folder = QFileInfo(toQString(path)).absolutePath().toStdString();
    for (const auto& [key, entries] :
         {std::pair("cluster", &m_clusters), {"user", &m_users}, {"context", &m_contexts}}) {
        // The first file to define a name wins the whole entry.
        for (const Value entry : root[concat(key, "s")])
            entries->emplace(entry["name"].text(), Entry{*document, entry[key], folder});
    }
    if (m_currentContext.empty())
        m_currentContext = root["current-context"].text();
    return {};
}

std::vector<std::string> Kubeconfig::contextNames() const
{
    std::vector<std::string> names;
    for (const auto& entry : m_contexts)
        names.push_back(entry.first);
    return names;
}

Result<Profile> Kubeconfig::profile(std::string context) const
{
    if (context.empty())
        context = m_currentContext;
    if (m_contexts.empty())
        return fail(Message::tr("The kubeconfig has no contexts. Log in with oc, or name another file."));
    const auto chosen = m_contexts.find(context);
    if (chosen == m_contexts.end()) {
        return fail((context.empty() ? Message::tr("The kubeconfig has no current context. Choose one of: %1.")
                                     : Message::tr("The kubeconfig has no context \"%1\". It has: %2.").arg(context))
                        .arg(join(contextNames(), ", ")));
    }
    const Value names = chosen->second.value;
    const auto cluster = m_clusters.find(names["cluster"].text());
    const auto user = m_users.find(names["user"].text());
    if (cluster == m_clusters.end())
        return fail(Message::tr("Context \"%1\" names the cluster \"%2\", which the kubeconfig does not define.")
                        .arg(context)
                        .arg(names["cluster"].text()));
    if (user == m_users.end() && !names["user"].text().empty())
        return fail(Message::tr("Context \"%1\" names the user \"%2\", which the kubeconfig does not define.")
                        .arg(context)
                        .arg(names["user"].text()));

    const Entry account = user == m_users.end() ? Entry() : user->second;
    const auto endpoint = endpointOf(cluster->second.value, cluster->second.folder);
    const auto credentials = endpoint.and_then([&](auto&) { return credentialsOf(account.value, account.folder); });
    if (!credentials)
        return fail(credentials.error());
    Profile profile{.endpoint = *endpoint,
                    .credentials = *credentials,
                    .impersonation = impersonationOf(account.value),
                    .ns = names["namespace"].string()};
    if (const std::string_view file = account.value["tokenFile"].text(); !file.empty())
        profile.tokenFile = resolved(account.folder, file);
    // As in client-go, the plug-in is the last resort.
    if (const Value exec = account.value["exec"]; exec && *credentials == Credentials() && profile.tokenFile.empty())
        profile.exec = pluginOf(exec, cluster->second.value, account.folder);
    return profile;
}

} // namespace gs::live
