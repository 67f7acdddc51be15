#include "app/features/casefile/RecoveryCopy.h"

#include "core/base/Text.h"
#include "core/casefile/CaseFile.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s};
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString& path)
    : m_path(path.toStdString())
    , m_lock(path + u".lock"_s)
{
    // A lock is stale only when its process has gone, however long a case stays open.
    m_lock.setStaleLockTime(0);
    m_lock.tryLock(0);
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::create()
{
    const QDir folder = recoveryFolder();
    folder.mkpath(u"."_s);
    // Notes and pastes are not redacted.
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return std::unique_ptr<RecoveryCopy>(
        new RecoveryCopy(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + toQString(caseFileSuffix))));
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::claimAbandoned()
{
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({u'*' + toQString(caseFileSuffix)}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(file.filePath()));
        if (copy->m_lock.isLocked())
            return copy;
    }
    return nullptr;
}

void RecoveryCopy::remove() const
{
    QFile::remove(toQString(m_path));
}

} // namespace gs
