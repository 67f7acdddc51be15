#pragma once

#include <QObject>

#include <functional>
#include <map>

namespace gs {

/// The tokens of servers that the user has logged in to. They are kept in the system's keychain, or else only in
/// memory; the settings hold no more than the servers' addresses. Answers come later, on the GUI thread.
class TokenStore {
public:
    /// Gets the keychain's words, or nothing if all went well.
    using Done = std::function<void(const QString& error)>;

    /// Those with a token in the keychain, the latest last.
    static QStringList servers();

    void save(const QString& server, const QString& token, Done done);
    /// The token is empty if there is none.
    void load(const QString& server, std::function<void(const QString& token)> done);
    void forgetAll(Done done);

private:
    QObject m_context; // answers are dropped when it goes
    std::map<QString, QString> m_memory;
};

} // namespace gs
