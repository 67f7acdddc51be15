#pragma once

#include "core/cluster/Collector.h"
#include "tests/support/Support.h"

#include <QProcess>

namespace gs::test {

/// A certificate and its key, as files.
struct KeyPair {
    std::string certificate;
    std::string key;
};

/// Made once with `openssl`.
struct TestCertificates {
    KeyPair authority;
    KeyPair otherAuthority;
    KeyPair server; ///< For 127.0.0.1 and api.example.test.
    KeyPair rsaClient; ///< Both clients are in system:masters.
    KeyPair ecClient;

    static const TestCertificates& get();
};

/// Writes a kubeconfig and returns its path. `user` and `cluster` are members of YAML flow maps; with no `cluster`,
/// the test authority is trusted.
std::string writeKubeconfig(const std::string& server, const std::string& user, std::optional<std::string> cluster = {},
                            const std::string& ns = {});
live::ConnectionPtr connectionFor(const std::string& kubeconfig);

/// A run of `gatherscope collect` into a new folder.
struct Collected : Output {
    std::string folder;
};
Collected collectWith(const std::string& kubeconfig, std::vector<std::string> options = {});
/// Collects into `folder` and goes on recording. Throws if that fails.
std::shared_ptr<live::Recorder> startRecording(const live::ConnectionPtr& connection, const std::string& folder);

/// A loopback port on which nothing listens. It is held until the run ends, so that the system gives it to no other
/// program, while a server of the tests can still listen on it.
int freePort();
/// Polls until `condition` holds. False after three minutes.
bool eventually(const std::function<bool()>& condition);
/// The content of all files below a folder, end to end.
std::string everythingIn(const std::string& folder);
/// The English messages of a case's problems, one to a line.
std::string problemsOf(const Snapshot& snapshot);
/// Starts a program that ends with the tests, however those end.
void startChild(QProcess& process, const std::string& program, const std::vector<std::string>& arguments);

} // namespace gs::test
