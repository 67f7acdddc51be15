#include "app/features/live/TokenStore.h"

#include <QSettings>

#include <qt6keychain/keychain.h>

namespace gs {

namespace {

const QString service = QStringLiteral("Gatherscope");
const QString serversKey = QStringLiteral("cluster/serversWithSavedTokens");

void setSaved(const QString& server, bool saved)
{
    QStringList servers = TokenStore::servers();
    servers.removeAll(server);
    if (saved)
        servers << server;
    QSettings().setValue(serversKey, servers);
}

/// A job deletes itself when it has finished.
void start(QKeychain::Job* job, const QString& server, QObject* context, std::function<void()> finished)
{
    job->setKey(server);
    job->setInsecureFallback(false);
    QObject::connect(job, &QKeychain::Job::finished, context, std::move(finished));
    job->start();
}

QString errorOf(const QKeychain::Job& job)
{
    return job.errorString().isEmpty() ? QString::number(job.error()) : job.errorString();
}

} // namespace

QStringList TokenStore::servers()
{
    return QSettings().value(serversKey).toStringList();
}

void TokenStore::save(const QString& server, const QString& token, Done done)
{
    m_memory[server] = token;
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(token);
    start(job, server, &m_context, [job, server, done = std::move(done)] {
        if (job->error() != QKeychain::NoError)
            return done(errorOf(*job));
        setSaved(server, true);
        done({});
    });
}

void TokenStore::load(const QString& server, std::function<void(const QString&)> done)
{
    if (const auto known = m_memory.find(server); known != m_memory.end() || !servers().contains(server))
        return done(known == m_memory.end() ? QString() : known->second);
    auto* job = new QKeychain::ReadPasswordJob(service);
    start(job, server, &m_context, [job, done = std::move(done)] { done(job->textData()); });
}

void TokenStore::forgetAll(Done done)
{
    m_memory.clear();
    const QStringList saved = servers();
    if (saved.isEmpty())
        return done({});
    auto* job = new QKeychain::DeletePasswordJob(service);
    start(job, saved.first(), &m_context, [this, job, done = std::move(done)] {
        if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound)
            return done(errorOf(*job));
        setSaved(job->key(), false);
        forgetAll(done);
    });
}

} // namespace gs
