#include "tests/live/LiveSupport.h"

#include "core/cluster/Kubeconfig.h"

#include <csignal>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gs::test {

namespace {

KeyPair issue(const std::string& subject, const KeyPair* signer, bool rsa = false, const std::string& names = {})
{
    const std::string folder = scratchFolder();
    const KeyPair pair{folder + "/cert.pem", folder + "/key.pem"};
    std::vector<std::string> arguments{"req",
                                       "-x509",
                                       "-nodes",
                                       "-days",
                                       "2",
                                       "-subj",
                                       subject,
                                       "-out",
                                       pair.certificate,
                                       "-keyout",
                                       pair.key,
                                       "-newkey",
                                       rsa ? "rsa:2048" : "ec"};
    if (!rsa)
        arguments.insert(arguments.end(), {"-pkeyopt", "ec_paramgen_curve:prime256v1"});
    if (signer)
        arguments.insert(arguments.end(),
                         {"-CA", signer->certificate, "-CAkey", signer->key, "-addext", "basicConstraints=CA:FALSE"});
    if (!names.empty())
        arguments.insert(arguments.end(), {"-addext", "subjectAltName=" + names});
    if (const Output made = runProgram("openssl", arguments); made.status != 0)
        throw std::runtime_error(made.err);
    return pair;
}

} // namespace

const TestCertificates& TestCertificates::get()
{
    static const TestCertificates certificates = [] {
        const KeyPair authority = issue("/CN=test authority", nullptr);
        return TestCertificates{authority, issue("/CN=other authority", nullptr),
                                issue("/CN=test server", &authority, false, "IP:127.0.0.1,DNS:api.example.test"),
                                issue("/O=system:masters/CN=rsa", &authority, true),
                                issue("/O=system:masters/CN=ec", &authority)};
    }();
    return certificates;
}

std::string writeKubeconfig(const std::string& server, const std::string& user, std::optional<std::string> cluster,
                            const std::string& ns)
{
    if (!cluster)
        cluster = "certificate-authority: " + TestCertificates::get().authority.certificate;
    return writeFile(scratchFolder() + "/config",
                     concat("apiVersion: v1\nkind: Config\ncurrent-context: test\n",
                            "clusters: [{name: c, cluster: {server: '", server, "', ", *cluster, "}}]\n",
                            "users: [{name: u, user: {", user, "}}]\n",
                            "contexts: [{name: test, context: {cluster: c, user: u, namespace: '", ns, "'}}]\n"));
}

live::ConnectionPtr connectionFor(const std::string& kubeconfig)
{
    live::Profile profile = live::Kubeconfig::load(kubeconfig).value().profile().value();
    profile.endpoint.patience = 3min;
    return std::make_shared<live::Connection>(profile);
}

Collected collectWith(const std::string& kubeconfig, std::vector<std::string> options)
{
    const std::string folder = scratchFolder() + "/gather";
    options.insert(options.begin(),
                   {"collect", "--kubeconfig", kubeconfig, "--output", folder, "--request-timeout", "180"});
    return {gatherscope(options), folder};
}

std::shared_ptr<live::Recorder> startRecording(const live::ConnectionPtr& connection, const std::string& folder)
{
    const auto collection = live::collectCluster(connection, {.folder = folder, .record = true}, {});
    if (!collection)
        throw std::runtime_error(collection.error().message.english());
    return collection->recorder;
}

int freePort()
{
    const int holder = ::socket(AF_INET, SOCK_STREAM, 0);
    const int on = 1;
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* const general = reinterpret_cast<sockaddr*>(&address);
    if (::bind(holder, general, size) != 0 || ::getsockname(holder, general, &size) != 0
        || ::setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0)
        throw std::runtime_error("No loopback port is free");
#ifndef Q_OS_LINUX
    ::close(holder); // only Linux lets a server listen beside it
#endif
    return ntohs(address.sin_port);
}

bool eventually(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer deadline(3min); !deadline.hasExpired(); QTest::qWait(100)) {
        if (condition())
            return true;
    }
    return false;
}

std::string everythingIn(const std::string& folder)
{
    std::string text;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            text += readFile(entry.path().string());
    }
    return text;
}

std::string problemsOf(const Snapshot& snapshot)
{
    std::string text;
    for (const Problem& problem : snapshot.problems())
        text += problem.message.english() + '\n';
    return text;
}

void startChild(QProcess& process, const std::string& program, const std::vector<std::string>& arguments)
{
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), toQString);
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    process.start(toQString(program), words);
    if (!process.waitForStarted(-1))
        throw std::runtime_error("Cannot start " + program);
}

} // namespace gs::test
